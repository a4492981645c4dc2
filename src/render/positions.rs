//! Games as training data: each position with its move, and how the game came out for the mover.

use std::io::{self, Write};

use super::ExportError;
use crate::play::Game;

const HEADER: &str = "rules\tfen\tmove\tmargin\tgame\tply\tpoints\n";

/// Games and plies are numbered from 1, as `analyse` numbers them.
#[derive(Default)]
pub(super) struct Rows {
    games: u64,
}

impl Rows {
    /// Writes a game's rows, or returns a note if it has no final margin to learn from.
    pub(super) fn add(&mut self, out: &mut dyn Write, game: &Game) -> Result<Vec<String>, ExportError> {
        self.write_header(out)?;
        self.games += 1;
        let end = game.end().map_err(ExportError::wrong)?;
        if !end.is_over() {
            return Ok(vec![
                "this game was not played to its end, so it has no final margin and is left out".into(),
            ]);
        }
        let mut position = game.start.clone();
        for (ply, mv) in (1..).zip(&game.moves) {
            let margin = if position.side() == end.side() { end.lead() } else { -end.lead() };
            let fen = position.fen();
            let points = position.play(mv).map_err(ExportError::wrong)?;
            writeln!(out, "{}\t{fen}\t{mv}\t{margin}\t{}\t{ply}\t{points}", end.rules(), self.games)?;
        }
        Ok(Vec::new())
    }

    /// Unless a game has brought it already.
    pub(super) fn write_header(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.games == 0 { out.write_all(HEADER.as_bytes()) } else { Ok(()) }
    }
}
