//! How a conversation with an engine can fail.

/// What went wrong with an engine, in words. Its client has the lines behind it.
#[derive(Debug, thiserror::Error)]
pub(crate) enum EngineError {
    #[error("it was stopped")]
    Stopped,
    #[error("{0}")]
    Late(String),
    #[error("{0}")]
    Ended(String),
    #[error("{0}")]
    Illegal(String),
    /// It will not take the rules, or an option that it must.
    #[error("{0}")]
    Refused(String),
}
