//! The one way out: stdout, or a file that is replaced only once its successor is complete.

mod encoding;
mod partial;
mod resume;
mod sink;

pub(super) use self::encoding::Encoding;
pub(super) use self::resume::{Run, RunArgs};
pub(super) use self::sink::{Output, OutputArg, create_log, no_colour};
