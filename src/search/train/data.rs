//! Training data as text, so that it outlives a change to the network. A line has four fields between tabs:
//! the rules, a FEN, the points that the mover will still gain, and each nearly best move as `move:loss`.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use crate::game::{Move, Position};

#[derive(Debug, PartialEq)]
pub(super) struct Labelled {
    pub position: Position,
    pub value: f32,
    /// The moves that are nearly best, with the points that each loses.
    pub close: Vec<(Move, f32)>,
}

impl Display for Labelled {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let close = Vec::from_iter(self.close.iter().map(|(mv, loss)| format!("{mv}:{loss}"))).join(" ");
        write!(f, "{}\t{}\t{:.3}\t{close}", self.position.rules(), self.position.fen(), self.value)
    }
}

impl FromStr for Labelled {
    type Err = Box<dyn std::error::Error + Send + Sync>;

    fn from_str(line: &str) -> Result<Labelled, Self::Err> {
        let [rules, fen, value, close] = Vec::from_iter(line.split('\t'))[..] else {
            return Err("expected four fields between tabs".into());
        };
        let points = |text: &str| text.parse().ok().filter(|points: &f32| points.is_finite());
        let close = close.split_whitespace().map(|word| {
            let (mv, loss) = word.split_once(':')?;
            Some((mv.parse().ok()?, points(loss)?))
        });
        Ok(Labelled {
            position: Position::from_fen(rules.parse()?, fen)?,
            value: points(value).ok_or("the value is not a number")?,
            close: close.collect::<Option<_>>().ok_or("expected moves as move:loss")?,
        })
    }
}
