//! The board in the browser. Its page is in `src/web/board`, and it knows no rules: those are in [`calls`], which the
//! server and the WebAssembly module both answer.

pub(crate) mod calls;
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
pub(crate) mod document;
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
pub(crate) mod server;
