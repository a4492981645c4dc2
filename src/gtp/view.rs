//! The game as GoGui draws it and as a person reads it, in GTP's colours and columns.

use super::clicks::Stage;
use super::parse::{Click, column};
use crate::game::{Frog, Side, Square, Verdict};
use crate::text::spaced;

/// For each of [`Frog::ALL`]. They are strong, as GoGui blends them with the wood of its board.
const FROG_COLOURS: [&str; 4] = ["#00b030", "#ffff00", "#ff1020", "#1080ff"];
const WATER: &str = "#ffffff";
const BANK: &str = "#000000";

pub(super) fn colour(side: Side) -> &'static str {
    ["Black", "White"][side as usize]
}

/// GoGui loses the shape of a board that is not square, so an oblong one is shown in a square's corner.
pub(super) fn side(stage: &Stage) -> u8 {
    let size = stage.position.board().size();
    size.width().max(size.height())
}

/// A board without stones. GoGui asks for the points only if it is given one.
pub(super) fn stones(stage: &Stage) -> String {
    vec![".".repeat(side(stage).into()); side(stage).into()].join("\n")
}

/// Each frog is its colour with its points. The marks are for the move being entered, or else for the last one.
pub(super) fn drawing(stage: &Stage) -> String {
    let (shown, side) = (stage.shown(), side(stage));
    let board = shown.board();
    let all = || (0..side).flat_map(|rank| (0..side).map(move |file| Square::at(file, rank)));
    let holding = |frog| Vec::from_iter(board.size().squares().filter(|&square| board.get(square) == frog));
    let mut shapes = vec![
        (format!("COLOR {BANK}"), Vec::from_iter(all().filter(|&square| !board.size().contains(square)))),
        (format!("COLOR {WATER}"), holding(None)),
    ];
    let colours = Frog::ALL.into_iter().zip(FROG_COLOURS);
    shapes.extend(colours.map(|(frog, colour)| (format!("COLOR {colour}"), holding(Some(frog)))));
    match (stage.entered.last(), &stage.last_move) {
        (Some(&frog), _) => {
            shapes.extend([("CIRCLE".into(), vec![frog]), ("MARK".into(), stage.next_squares())])
        }
        (None, Some(last_move)) => shapes.push(("SQUARE".into(), last_move.squares().to_vec())),
        (None, None) => {}
    }
    let shapes = shapes.into_iter().filter(|(_, squares)| !squares.is_empty());
    let mut lines = vec!["CLEAR".to_owned()];
    lines.extend(
        shapes.map(|(shape, squares)| format!("{shape} {}", spaced(squares.into_iter().map(Click::On)))),
    );
    let labels = board.frogs().map(|(square, frog)| format!("{} {}", Click::On(square), frog.points()));
    lines.extend([format!("LABEL {}", spaced(labels)), format!("TEXT {}", result(stage))]);
    lines.join("\n")
}

pub(super) fn diagram(stage: &Stage) -> String {
    let shown = stage.shown();
    let board = shown.board();
    let size = shown.board().size();
    let row = |rank: u8| {
        let frogs = (0..size.width()).map(|file| board.get(Square::at(file, rank)).map_or('.', Frog::letter));
        format!("\n{:2} {}", rank + 1, spaced(frogs))
    };
    let rows = String::from_iter((0..size.height()).rev().map(row));
    format!("{}{rows}\n   {}", result(stage), spaced((0..size.width()).map(column)))
}

pub(super) fn result(stage: &Stage) -> String {
    let [first, second] = stage.shown().score();
    let state = match stage.position.verdict() {
        Some(Verdict::Win(side)) => format!("{} wins", colour(side)),
        Some(Verdict::Draw) => "A draw".into(),
        None => format!("{} to move", colour(stage.position.side())),
    };
    format!("{state}: Black {first}, White {second}")
}

/// `B+3`, `W+1` or `0`, if the game ended here.
pub(super) fn final_score(stage: &Stage) -> String {
    let shown = stage.shown();
    match if shown.side() == Side::White { shown.lead() } else { -shown.lead() } {
        0 => "0".into(),
        lead @ 1.. => format!("B+{lead}"),
        lead => format!("W+{}", -lead),
    }
}
