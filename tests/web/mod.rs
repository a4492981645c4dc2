//! `export` and the GUI's server, as far as they can be tested with Rust alone. The pages are tested in a
//! browser by the scripts beside this file.

mod export;
mod faults;
mod games;
mod page;
mod pictures;
mod select;
#[cfg(feature = "gui")]
mod server;
