//! What every parser must do, whatever it is given.

use std::fmt::{Debug, Display};
use std::str::FromStr;

/// The parsed value, which must read back from its own text. A refusal must be a fit message.
pub fn parse<T>(text: &str) -> Option<T>
where
    T: FromStr<Err: Display + Debug> + Display + Debug + PartialEq,
{
    let value = accepted(text.parse::<T>())?;
    assert_eq!(value.to_string().parse::<T>().unwrap(), value);
    Some(value)
}

/// The value, if there is one. A refusal must be one short line that cannot upset a terminal.
pub fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    result
        .map_err(|error| {
            let message = error.to_string();
            assert!(!message.is_empty() && message.chars().count() < 1000, "{message:?}");
            assert!(!message.contains(char::is_control), "{message:?}");
        })
        .ok()
}
