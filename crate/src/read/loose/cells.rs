//! Cuts lines into cells.

use crate::read::words::{
    DIGITS, bare, count_numbers, cut, has, is_among, is_integer, is_number, may_be_grouped, opens_with, strip,
};

/// Cuts at each of `marks` that is outside double quotes. Empty cells stay.
pub(super) fn split<'a>(text: &'a str, marks: &str) -> Vec<&'a str> {
    let mut in_quotes = false;
    let is_cut = |each: char| {
        in_quotes ^= each == '"';
        !in_quotes && each.is_ascii() && is_among(each as u8, marks)
    };
    text.split(is_cut).map(str::trim_ascii).collect()
}

/// Cuts like [`split`], and drops the empty cells.
pub(super) fn nonempty_cells<'a>(text: &'a str, marks: &str) -> Vec<&'a str> {
    without_empty(split(text, marks))
}

pub(super) fn without_empty(mut cells: Vec<&str>) -> Vec<&str> {
    cells.retain(|cell| !bare(cell).is_empty());
    cells
}

/// The marks between cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Separator(pub &'static str);

impl Separator {
    pub const SEMICOLON: Self = Self(";");
    pub const TAB: Self = Self("\t");
    pub const SPACE: Self = Self(" \t");
    pub const COMMA: Self = Self(",");
    const SPACE_OR_COMMA: Self = Self(" \t,");
    const RANKED: [Self; 5] = [Self::SEMICOLON, Self("|"), Self::TAB, Self::SPACE, Self::COMMA];

    /// The first separator in rank that finds two numbers on some line, or else spaces and commas together. It holds
    /// for all the lines, so that `4,5` among `1,5;2` and `3;4` is seen to lack a coordinate.
    pub fn of_table(lines: &[&str]) -> Self {
        let fits = |separator: &Self, line: &str| {
            if !has(line, separator.0) || (*separator == Self::SPACE && !line.contains(',')) {
                return false;
            }
            let mut cells = separator.cells(line);
            cells.retain(|cell| is_number(cell) || (!has(separator.0, " ,") && may_be_grouped(cell)));
            // Spaces outrank commas only where the commas are decimal.
            cells.len() > 1
                && (*separator != Self::SPACE || (cells.iter().any(|cell| cell.contains(',')) && !line.contains('/')))
        };
        Self::RANKED.into_iter().find(|each| lines.iter().any(|line| fits(each, line))).unwrap_or(Self::SPACE_OR_COMMA)
    }

    /// The separator of a line of names, which may differ from that of the rows.
    pub fn of_header(line: &str) -> Self {
        Self::RANKED.into_iter().find(|&each| each != Self::SPACE && has(line, each.0)).unwrap_or(Self::SPACE)
    }

    /// Whether this line's cells have only spaces between them, so that an empty one leaves no trace.
    pub fn is_spaces(self, line: &str) -> bool {
        self.0.starts_with(' ') || (opens_with(self.0, ",\t") && !has(line, self.0))
    }

    /// Cuts a line into cells. A label before a colon or an equals sign is a cell.
    /// A list's bullet or number is not.
    pub fn cells(self, line: &str) -> Vec<&str> {
        let is_spaces = self.is_spaces(line);
        let mut line = without_bullet(line, is_spaces);
        if is_spaces || self == Self::COMMA {
            line = strip(line, if is_spaces { " \t;," } else { " ;" });
        }
        let (name, after) = cut(line, ":=,;|\t\"");
        let is_label = opens_with(after, ":=") && !(opens_with(name, DIGITS) && opens_with(&after[1..], DIGITS));
        let (label, rest) = line.split_at(if is_label { name.len() + 1 } else { 0 });
        let mut cells = match is_spaces {
            true => nonempty_cells(rest, if self == Self::SPACE_OR_COMMA { self.0 } else { Self::SPACE.0 }),
            false => split(if is_label { rest.trim_ascii() } else { rest }, self.0),
        };
        if is_label {
            cells.insert(0, label);
        }
        cells
    }
}

/// The line without a list's bullet or number, like `-`, `2)` or `2.`.
fn without_bullet(line: &str, is_spaces: bool) -> &str {
    let (mark, after) = cut(line.trim_ascii(), " \t");
    let is_bullet = matches!(mark, "-" | "*" | ">") && after.starts_with(' ');
    let is_item = mark.ends_with(')') && mark.len() < 6 && !has(mark, ",;|");
    // NumPy prints 1.0 as "1.", so that numbers an item only if two numbers follow, and neither is written so.
    let is_ordinal = mark.strip_suffix('.').is_some_and(is_integer) && {
        let cells = nonempty_cells(after, " \t,;");
        count_numbers(&cells) > 1 && !(is_spaces && cells.iter().any(|cell| cell.ends_with('.')))
    };
    if is_bullet || is_item || is_ordinal { after.trim_ascii() } else { line }
}
