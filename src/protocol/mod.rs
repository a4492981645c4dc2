//! The engine's text protocol.

pub(crate) mod lines;
