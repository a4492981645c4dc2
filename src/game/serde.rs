//! Serde for the types that have a written form: each is stored as that text, and checked when it is read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Board, Move, Position, Rules, Size, Square};
use crate::text::quoted;

fn read<'de, D: Deserializer<'de>, T, E: std::fmt::Display>(
    deserializer: D,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    parse(&String::deserialize(deserializer)?).map_err(D::Error::custom)
}

macro_rules! as_text {
    ($type:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$write(self))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                read(deserializer, $read)
            }
        }
    };
}

as_text!(Square, Square::to_string, str::parse);
as_text!(Move, Move::to_string, str::parse);
as_text!(Rules, Rules::to_string, str::parse);
as_text!(Size, Size::to_string, size);
as_text!(Board, Board::fen_rows, board);

fn size(text: &str) -> Result<Size, String> {
    let sides = text.split_once('x').and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    let (width, height) =
        sides.ok_or_else(|| format!("expected a size such as 12x12, found {}", quoted(text)))?;
    Size::new(width, height).map_err(|cause| cause.to_string())
}

fn board(rows: &str) -> Result<Board, String> {
    if rows.split_ascii_whitespace().nth(1).is_some() {
        return Err(format!("expected only the rows of a FEN, found {}", quoted(rows)));
    }
    Position::from_fen(Rules::default(), rows)
        .map(|position| position.board)
        .map_err(|cause| cause.to_string())
}

/// The keys that a record has for a position.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Position")]
struct Written {
    #[serde(default)]
    rules: Rules,
    fen: String,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Written { rules: self.rules, fen: self.fen() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Written { rules, fen } = Written::deserialize(deserializer)?;
        Position::from_fen(rules, &fen).map_err(D::Error::custom)
    }
}
