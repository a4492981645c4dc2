//! Finds the empty squares that a diagram leaves blank, as a spreadsheet does.

use super::marks::{content, is_delimiter, is_spacing, is_square};

/// How many of some marks stand before the first square of a line, between each two, and after the last.
fn gaps(line: &str, counts: fn(char) -> bool) -> Vec<usize> {
    line.split('#').next().unwrap_or(line).split(is_square).map(|gap| gap.matches(counts).count()).collect()
}

/// The gaps between squares, without those at the ends.
fn inner(gaps: &[usize]) -> &[usize] {
    gaps.get(1..gaps.len() - 1).unwrap_or_default()
}

/// The first row, from 1, that seems to leave an empty square blank, which would slide its frogs along.
pub(super) fn row_with_blank(rows: &[&str], is_square_board: bool) -> Option<usize> {
    let delimiters = Vec::from_iter(rows.iter().map(|row| gaps(row, is_delimiter)));
    let doubled = |row: &Vec<usize>| inner(row).contains(&1) && inner(row).iter().any(|&gap| gap > 1);
    let has_dots = rows.iter().any(|row| content(row).contains('.'));
    let found = delimiters.iter().position(doubled).or_else(|| {
        if has_dots {
            return None;
        }
        // A spreadsheet gives every row as many cells, so a blank first one shows as a further indent.
        let is_table =
            delimiters.windows(2).all(|pair| pair[0].iter().sum::<usize>() == pair[1].iter().sum::<usize>());
        let least = delimiters.iter().map(|row| row[0]).min()?;
        let indented =
            delimiters.iter().position(|row| is_table && inner(row).contains(&1) && row[0] > least);
        indented.or_else(|| if is_square_board { None } else { oddly_spaced(rows) })
    });
    found.map(|index| index + 1)
}

/// The first row that ends in a comma, or that has uneven spaces where most rows have, and each its own.
fn oddly_spaced(rows: &[&str]) -> Option<usize> {
    let spaces = Vec::from_iter(rows.iter().map(|row| inner(&gaps(row, is_spacing)).to_vec()));
    let is_uneven = |row: &Vec<usize>| row.windows(2).any(|pair| pair[0] != pair[1]);
    let is_habit = 2 * spaces.iter().filter(|row| is_uneven(row)).count() > rows.len()
        && spaces.windows(2).any(|pair| pair[0] != pair[1]);
    let uneven = spaces.iter().position(|row| is_habit && is_uneven(row));
    uneven.or_else(|| rows.iter().position(|row| row.trim_end().ends_with([',', ';'])))
}
