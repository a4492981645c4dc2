//! A board as SVG elements, laid out as shared/drawing.js lays it out in a browser.

use std::fmt::{self, Display, Formatter};

use crate::game::{Position, Size, Square};

const CELL: i32 = 100;
const LABELLED_MARGIN: i32 = 48;
const PLAIN_MARGIN: i32 = 16;
/// How far along its arrow a jump's number stands.
const STEP_OFFSET: i32 = 44;

/// A board with a move drawn on it as numbered arrows. The frogs that take no part in it fade.
pub(super) struct Diagram<'a> {
    pub(super) position: &'a Position,
    /// The squares of the move, if there is one.
    pub(super) route: &'a [Square],
    /// How far from the left it stands, and how far from the top.
    pub(super) place: (i32, i32),
}

struct Jump {
    from: Square,
    over: Square,
    to: Square,
}

/// The width and height of a diagram, coordinates included.
pub(super) fn extent(size: Size) -> (i32, i32) {
    let along = |squares: u8| i32::from(squares) * CELL + LABELLED_MARGIN + PLAIN_MARGIN;
    (along(size.width()), along(size.height()))
}

impl Display for Diagram<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (x, y) = self.place;
        let (width, height) = extent(self.size());
        let outline = format!(r#"width="{width}" height="{height}""#);
        let (left, top) = (-LABELLED_MARGIN, -PLAIN_MARGIN);
        // An element of its own clips the arrows that leave the board.
        writeln!(
            f,
            r#"<svg class="board" x="{x}" y="{y}" {outline} viewBox="{left} {top} {width} {height}">"#
        )?;
        writeln!(f, r#"<rect class="bank" x="{left}" y="{top}" {outline} rx="16"/>"#)?;
        let jumps = self.jumps();
        self.squares(f)?;
        self.frogs(f, &jumps)?;
        jumps.iter().try_for_each(|jump| self.arrow(f, jump))?;
        if jumps.len() > 1 {
            jumps.iter().zip(1..).try_for_each(|(jump, number)| self.step(f, jump, number))?;
        }
        writeln!(f, "</svg>")
    }
}

impl Diagram<'_> {
    fn size(&self) -> Size {
        self.position.board().size()
    }

    fn jumps(&self) -> Vec<Jump> {
        let between = |from: Square, to: Square| {
            let jump = self.size().jumps(from, self.position.rules().wrap()).find(|jump| jump.to == to)?;
            Some(Jump { from, over: jump.over, to })
        };
        self.route.windows(2).filter_map(|ends| between(ends[0], ends[1])).collect()
    }

    fn centre(&self, square: Square) -> (i32, i32) {
        let row = self.size().height() - 1 - square.rank();
        (i32::from(square.file()) * CELL + CELL / 2, i32::from(row) * CELL + CELL / 2)
    }

    /// Which way a jump heads in the picture. A longer span than two squares is the other way, across the edge.
    fn heading(&self, jump: &Jump) -> (i32, i32) {
        let along = |span: i32| if span.abs() > 2 * CELL { -span.signum() } else { span.signum() };
        let (start, end) = (self.centre(jump.from), self.centre(jump.to));
        (along(end.0 - start.0), along(end.1 - start.1))
    }

    fn tile(&self, f: &mut Formatter, square: Square, class: &str) -> fmt::Result {
        let (x, y) = self.centre(square);
        let (left, top) = (x - CELL / 2, y - CELL / 2);
        writeln!(f, r#"<rect class="{class}" x="{left}" y="{top}" width="{CELL}" height="{CELL}"/>"#)
    }

    fn squares(&self, f: &mut Formatter) -> fmt::Result {
        for square in self.size().squares() {
            let (x, y) = self.centre(square);
            self.tile(f, square, ["square odd", "square"][usize::from((square.file() + square.rank()) % 2)])?;
            if square.rank() == 0 {
                writeln!(
                    f,
                    r#"<text class="coordinate" x="{x}" y="{}">{}</text>"#,
                    y + 83,
                    square.file_letter()
                )?;
            }
            if square.file() == 0 {
                writeln!(
                    f,
                    r#"<text class="coordinate" x="-24" y="{}">{}</text>"#,
                    y + 10,
                    square.rank() + 1
                )?;
            }
        }
        self.route.first().map_or(Ok(()), |&start| self.tile(f, start, "origin"))
    }

    fn frogs(&self, f: &mut Formatter, jumps: &[Jump]) -> fmt::Result {
        let takes_part =
            |square: Square| self.route.contains(&square) || jumps.iter().any(|jump| jump.over == square);
        self.position.board().frogs().try_for_each(|(square, frog)| {
            let (x, y) = self.centre(square);
            let class = if self.route.is_empty() || takes_part(square) { "" } else { r#" class="faded""# };
            writeln!(f, r##"<use href="#frog-{}" x="{x}" y="{y}"{class}/>"##, frog.letter())
        })
    }

    /// A jump across an edge is drawn leaving and arriving.
    fn arrow(&self, f: &mut Formatter, jump: &Jump) -> fmt::Result {
        let (dx, dy) = self.heading(jump);
        let start = self.centre(jump.from);
        let end = self.centre(jump.to);
        let mut middles =
            vec![(start.0 + dx * CELL, start.1 + dy * CELL), (end.0 - dx * CELL, end.1 - dy * CELL)];
        middles.dedup();
        middles.into_iter().try_for_each(|(x, y)| {
            let transform = format!("matrix({dx} {dy} {} {dx} {x} {y})", -dy);
            writeln!(f, r##"<use href="#jump" class="jump" transform="{transform}"/>"##)
        })
    }

    fn step(&self, f: &mut Formatter, jump: &Jump, number: usize) -> fmt::Result {
        let (dx, dy) = self.heading(jump);
        let start = self.centre(jump.from);
        let (x, y) = (start.0 + dx * STEP_OFFSET, start.1 + dy * STEP_OFFSET);
        write!(f, r#"<g class="step" transform="translate({x} {y})">"#)?;
        // Two digits must fit the disc in any font.
        let fit = if number > 9 { r#" textLength="29" lengthAdjust="spacingAndGlyphs""# } else { "" };
        writeln!(f, r#"<circle r="21"/><text y="9.5"{fit}>{number}</text></g>"#)
    }
}
