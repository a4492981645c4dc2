//! Games as training data: each position with its move, and how the game came out for the mover.

use std::io::Write;

use super::ExportError;
use crate::play::Game;

pub(super) const HEADER: &str = "rules\tfen\tmove\tmargin\n";

/// Writes a game's rows, or returns a note if it has no final margin to learn from.
pub(super) fn write_rows(out: &mut dyn Write, game: &Game) -> Result<Vec<String>, ExportError> {
    let end = game.end().map_err(ExportError::wrong)?;
    if !end.is_over() {
        return Ok(vec![
            "this game was not played to its end, so it has no final margin and is left out".into(),
        ]);
    }
    let (mut position, rules) = (game.start.clone(), end.rules());
    for mv in &game.moves {
        let margin = if position.side() == end.side() { end.lead() } else { -end.lead() };
        writeln!(out, "{rules}\t{}\t{mv}\t{margin}", position.fen())?;
        position.play(mv).map_err(ExportError::wrong)?;
    }
    Ok(Vec::new())
}
