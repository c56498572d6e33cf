//! Runs of bare numbers: a point, or several with a second separator between them.

use super::cells::{Separator, nonempty_cells, split};
use crate::read::ledger::{Ledger, UNCLEAR_COMMAS};
use crate::read::words::{count_numbers, has, is_number, is_numeric, may_be_grouped, opens_with, strip};
use crate::read::{Fault, Outcome};

/// Cuts a point into its coordinates at commas, which are not taken as decimal, or at spaces if no comma divides it.
fn coordinates_of(point: &str) -> Vec<&str> {
    let mut cells = cells_between(point, ",");
    if let [only] = cells[..] {
        cells = nonempty_cells(only, " \t\n");
    }
    cells
}

/// Cuts at `marks`, and allows one at the end. Any other empty cell is a missing coordinate, and stays to be refused.
fn cells_between<'a>(text: &'a str, marks: &str) -> Vec<&'a str> {
    let mut cells = split(text, marks);
    cells.pop_if(|cell| cell.is_empty());
    cells
}

/// Cuts text like `0,0 4,0`, `0 0, 4 0` or `0 0; 4 0` into its points. Returns `None` if it is not several points.
pub(super) fn split_points(text: &str) -> Option<Vec<&str>> {
    let needs_strong_mark = has(strip(text, " \t\n;|"), ";|") || check_comma_spacing(text).is_err();
    let marks = [";\n", "|", " \t", ","].into_iter().take(if needs_strong_mark { 2 } else { 4 });
    marks.map(|marks| nonempty_cells(text, marks)).find(|parts| {
        parts.len() > 1 && {
            let cells = coordinates_of(parts[0]);
            cells.len() > 1 && count_numbers(&cells) == cells.len()
        }
    })
}

/// Whether each of `parts` could be one number, like `4,5`, or else has too few numbers to be a point.
pub(super) fn may_be_numbers(parts: &[&str]) -> bool {
    parts.iter().all(|part| is_number(part) || may_be_grouped(part) || count_numbers(&coordinates_of(part)) < 2)
}

/// Whether `text` has too many `parts` to be one point with decimal commas, as the SVG triangle `0,0 4,0 2,3` has.
pub(super) fn is_long_list(text: &str, parts: &[&str]) -> bool {
    parts.len() > if has(text, ";|\t") { 3 } else { 2 }
}

/// Adds the point, or the several points, in each of `parts`.
pub(super) fn add_points<'a>(parts: &[&'a str], ledger: &mut Ledger<'a>) -> Outcome<'a> {
    for &part in parts {
        // A list may wrap onto several lines, with several points on each.
        for point in split_points(part).unwrap_or(vec![part]) {
            check_comma_spacing(point)?;
            ledger.add(point, &coordinates_of(point))?;
        }
    }
    Ok(())
}

/// Refuses `1,5, 2`: the spacing hints that the first comma is no separator.
pub(super) fn check_comma_spacing(row: &str) -> Outcome<'_> {
    let (mut is_tight, mut is_loose, mut in_number) = (false, false, true);
    for (index, mark) in row.bytes().enumerate() {
        if mark == b',' && in_number && row[..index].ends_with(|last: char| last.is_ascii_digit()) {
            is_tight |= matches!(row.as_bytes()[index + 1..], [b'0'..=b'9', ..]);
            is_loose |= matches!(row.as_bytes()[index + 1..], [b' ', b'0'..=b'9' | b'-', ..]);
        }
        in_number = matches!(mark, b',' | b' ') || (in_number && !mark.is_ascii_alphabetic());
    }
    if is_tight && is_loose { Err(Fault(row, UNCLEAR_COMMAS)) } else { Ok(()) }
}

/// Adds the point or the points between a pair of innermost brackets. In a matrix, semicolons always end rows.
pub(super) fn add_bracketed<'a>(inside: &'a str, is_matrix: bool, ledger: &mut Ledger<'a>) -> Outcome<'a> {
    if let Some(parts) = split_points(inside)
        && (is_matrix || is_long_list(inside, &parts) || !may_be_numbers(&parts))
    {
        return add_points(&parts, ledger);
    }
    let cells = cells_between(inside, ";|");
    if cells.len() > 1 && is_matrix && !is_number(cells[0]) {
        return add_points(&nonempty_cells(inside, ";|"), ledger);
    }
    let mut cells = match cells.len() {
        2.. => cells,
        _ if Separator::of_table(&[inside]) == Separator::SPACE && check_comma_spacing(inside).is_ok() => {
            nonempty_cells(inside, " \t\n")
        }
        _ => check_comma_spacing(inside).map(|()| coordinates_of(inside))?,
    };
    if cells.len() > 2 && opens_with(cells[0], "\"'") && !is_numeric(cells[0]) {
        ledger.seams.label_point(ledger.count(), cells[0]);
        ledger.ignore(cells.remove(0), "labels");
    }
    ledger.add(inside, &cells)
}
