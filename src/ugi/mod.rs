//! What the engine and its clients both need to speak the protocol.

pub(crate) mod lines;
pub(crate) mod options;

/// The engine's name and version, as `id name` and game records give it.
pub(crate) const ENGINE_NAME: &str = concat!("froglet ", env!("CARGO_PKG_VERSION"));
