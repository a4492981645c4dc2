//! Accounts for the columns of a diagram that hold no square. They may be empty squares that were left blank, as a
//! spreadsheet leaves them, or the space between two boards.

use super::ParseError;
use super::marks::{content, is_delimiter, is_spacing, is_square};
use crate::game::Size;

/// How many of some marks stand before the first square of a line, between each two, and after the last.
fn gaps(line: &str, counts: fn(char) -> bool) -> Vec<usize> {
    line.split('#').next().unwrap_or(line).split(is_square).map(|gap| gap.matches(counts).count()).collect()
}

/// The gaps between squares, without those at the ends.
fn inner(gaps: &[usize]) -> &[usize] {
    gaps.get(1..gaps.len() - 1).unwrap_or_default()
}

/// Refuses rows whose frogs would slide along if their gaps were closed.
pub(super) fn check_gaps(rows: &[&str]) -> Result<(), ParseError> {
    let delimiters = Vec::from_iter(rows.iter().map(|row| gaps(row, is_delimiter)));
    let has_dots = rows.iter().any(|row| content(row).contains('.'));
    let is_square_board = delimiters.iter().all(|row| row.len() == rows.len() + 1);
    let blank = |index: Option<usize>| index.map_or(Ok(()), |index| Err(ParseError::Blank(index + 1)));
    if delimiters.iter().any(|row| !inner(row).is_empty() && !inner(row).contains(&0)) {
        let doubled = |row: &Vec<usize>| inner(row).contains(&1) && inner(row).iter().any(|&gap| gap > 1);
        blank(delimiters.iter().position(doubled))?;
    } else {
        check_spaces(rows, is_square_board, has_dots)?;
    }
    if has_dots {
        return Ok(());
    }
    // A spreadsheet gives every row as many cells, so a blank first one shows as a further indent.
    let is_table =
        delimiters.windows(2).all(|pair| pair[0].iter().sum::<usize>() == pair[1].iter().sum::<usize>());
    let least = delimiters.iter().map(|row| row[0]).min().unwrap_or(0);
    blank(delimiters.iter().position(|row| is_table && inner(row).contains(&1) && row[0] > least))?;
    blank(rows.iter().position(|row| !is_square_board && row.trim_end().ends_with([',', ';'])))
}

fn check_spaces(rows: &[&str], is_square_board: bool, has_dots: bool) -> Result<(), ParseError> {
    let all = Vec::from_iter(rows.iter().map(|row| inner(&gaps(row, is_spacing)).to_vec()));
    let Some(usual) = all.iter().flatten().copied().min() else { return Ok(()) };
    let width = all[0].len() + 1;
    // A gutter is a wider gap that runs through all the rows.
    let gutters = Vec::from_iter(
        (1..width).filter(|&at| all.iter().all(|row| row.get(at - 1).is_some_and(|&gap| gap > usual))),
    );
    let edges = [&[0][..], &gutters, &[width]].concat();
    let parts = Vec::from_iter(edges.windows(2).map(|pair| pair[1] - pair[0]));
    let is_thin = usual == 0 && gutters.iter().all(|&at| all[0][at - 1] == 1);
    let could_be_boards = parts.len() > 1 && parts.iter().all(|&part| part >= usize::from(Size::MIN_SIDE));
    if could_be_boards && !is_square_board && (!is_thin || parts.contains(&rows.len())) {
        return Err(ParseError::SideBySide);
    }
    // People group the squares of a wide board evenly, to count them.
    let is_even = parts[1..].iter().rev().skip(usize::from(parts.len() > 2)).all(|&part| part == parts[0])
        && parts[parts.len() - 1] <= parts[0];
    let is_grouping =
        is_even && (parts.len() > 2 || (is_thin && parts[0] > 2) || (is_square_board && parts[0] > 4));
    // Where nothing shows that empty squares are drawn at all, any wider gap may be one.
    let room = if has_dots || is_square_board { 2 * usual + 1 } else { usual + 1 };
    let has_room = |row: &&str| {
        let spaces = gaps(row, char::is_whitespace).into_iter().zip(gaps(row, is_delimiter));
        let spaces = Vec::from_iter(spaces.map(|(spaces, bars)| spaces / (bars + 1)));
        (1..).zip(inner(&spaces)).any(|(at, &gap)| gap >= room && !(is_grouping && gutters.contains(&at)))
    };
    // One untidy row is harmless: with a blank, it would be shorter than the others.
    let first = rows
        .iter()
        .position(has_room)
        .filter(|_| 2 * rows.iter().copied().filter(has_room).count() > rows.len());
    first.map_or(Ok(()), |index| Err(ParseError::Blank(index + 1)))
}
