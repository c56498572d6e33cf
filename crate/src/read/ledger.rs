//! Gathers the points, and keeps account of what became of every digit of the text.

use super::faces::weld;
use super::seams::Seams;
use super::words::{cut, is_bracketed_number, may_be_grouped, number, offset, strip};
use super::{Fault, Outcome, Points, ReadShape, Reading};
use crate::error::{Error, Result, error, quoted};
use crate::geometry::limits::{MAX_POINTS, in_range};

pub(super) const NOT_A_NUMBER: &str = "is not a number: correct it or remove it";
pub(super) const INCOMPLETE: &str = "lacks a coordinate: give each point an x and a y, and a z in 3D";
pub(super) const MIXED: &str = "differs from the other points in its count of numbers: give all 2, or all 3";
pub(super) const TOO_MANY: &str = "is past the limit of 1,000,000 points (100,000 in 3D)";
const TOO_MANY_IN_SPACE: &str = "is past the limit of 100,000 points in 3D";
pub(super) const TOO_LARGE: &str = "is over the limit of 1e30 in size";
pub(super) const TOO_DEEP: &str = "is past the limit of 64 nested brackets";
/// The problems of a text that is well formed, but too large.
const LIMITS: [&str; 4] = [TOO_MANY, TOO_MANY_IN_SPACE, TOO_LARGE, TOO_DEEP];
pub(super) const NOT_PART_OF_A_POINT: &str = "is not part of a point: write each like (1, 2), in full";
pub(super) const UNCLEAR_COMMAS: &str =
    "has commas that could be decimal or separate numbers: write points like (1.5, 2), or add a header";

/// The points that a reader has found so far, and what it has done with the text.
#[derive(Default)]
pub(super) struct Ledger<'a> {
    text: &'a str,
    /// For each byte of the text, whether it has been used or ignored.
    is_settled: Vec<bool>,
    /// The kinds of number that were left out, like "faces".
    pub ignored: Vec<&'static str>,
    pub coordinates: Vec<f64>,
    pub dimension: usize,
    pub seams: Seams<'a>,
    /// Whether a last point that repeats the first only closes the outline.
    pub drops_closing_point: bool,
    /// Whether each vertex is listed several times, as in a mesh of separate triangles.
    pub has_repeats: bool,
    /// Whether the points may be the vertices of a mesh, to which the limit on a hull's points does not apply.
    pub may_be_mesh: bool,
    /// Whether the text looks like an export from a country where dots group thousands.
    pub dots_may_group: bool,
    commas: MarkUse<'a>,
    dots: MarkUse<'a>,
}

/// How the coordinates use one of the comma and the dot.
#[derive(Default)]
struct MarkUse<'a> {
    /// Whether a number like `4,5` has shown that the mark is decimal.
    is_decimal: bool,
    /// The first number like `1,234`, in which the mark may group thousands.
    doubtful: Option<&'a str>,
}

impl<'a> Ledger<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, is_settled: vec![false; text.len()], ..Self::default() }
    }

    /// The number of points so far.
    pub fn count(&self) -> usize {
        self.coordinates.len() / self.dimension.max(1)
    }

    /// Leaves out the numbers in `part` that have not been used. `kind` tells the user what they are.
    pub fn ignore(&mut self, part: &'a str, kind: &'static str) {
        let settled = &mut self.is_settled[offset(self.text, part)..][..part.len()];
        if part.bytes().zip(&*settled).any(|(byte, is_settled)| byte.is_ascii_digit() && !is_settled)
            && !self.ignored.contains(&kind)
        {
            self.ignored.push(kind);
        }
        settled.fill(true);
    }

    /// Marks `part` as used, so that its digits are neither refused nor reported as left out.
    pub fn settle(&mut self, part: &'a str) {
        self.is_settled[offset(self.text, part)..][..part.len()].fill(true);
    }

    /// Adds the point whose coordinates are `cells`. An error about the whole point quotes `place`.
    pub fn add(&mut self, place: &'a str, cells: &[&'a str]) -> Outcome<'a> {
        for cell in cells {
            if cell.is_empty() {
                return Err(Fault(place, INCOMPLETE));
            }
            self.add_coordinate(cell)?;
        }
        if self.dimension == 0 {
            self.dimension = cells.len();
        }
        let problem = match cells.len() {
            0 | 1 => INCOMPLETE,
            4.. => "has more than 3 numbers: write one point on each line, or name the columns x and y in a header",
            length if length != self.dimension => MIXED,
            2 if self.count() > MAX_POINTS => TOO_MANY,
            3 if self.count() > MAX_POINTS / 10 && !self.has_repeats && !self.may_be_mesh => TOO_MANY_IN_SPACE,
            _ => return Ok(()),
        };
        Err(Fault(place, problem))
    }

    /// Adds the points whose x, y and perhaps z are listed apart.
    pub fn add_columns(&mut self, columns: &[Vec<&'a str>; 3]) -> Outcome<'a> {
        let dimension = if columns[2].is_empty() { 2 } else { 3 };
        for index in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            let cells: Vec<&str> = columns.iter().filter_map(|column| column.get(index).copied()).collect();
            if cells.len() < dimension {
                return Err(Fault(cells[0], INCOMPLETE));
            }
            self.add(cells[0], &cells)?;
        }
        Ok(())
    }

    /// Adds the number in `cell` and marks the cell as used, or refuses it if it is no number or is out of range. Notes
    /// what its comma or dot may mean, for [`Self::check_grouping`].
    fn add_coordinate(&mut self, cell: &'a str) -> Outcome<'a> {
        let value = number(cell).ok_or_else(|| not_a_number(cell))?;
        if !in_range(value) {
            return Err(Fault(cell, TOO_LARGE));
        }
        for (mark, usage) in [(',', &mut self.commas), ('.', &mut self.dots)] {
            if cell.contains(mark) && may_be_grouped(cell) {
                usage.doubtful.get_or_insert(cell);
            } else {
                usage.is_decimal |= cell.contains(mark);
            }
        }
        self.settle(cell);
        self.coordinates.push(value);
        Ok(())
    }

    /// Checks the finished work of a reader, whose `outcome` is the format's name, and divides the points into shapes.
    pub fn into_reading(self, outcome: Outcome<'a, &'static str>, most_shapes: usize) -> Result<Reading> {
        let explain = |fault| explain(self.text, fault);
        let format = outcome
            .and_then(|format| self.check_grouping().and(self.check_all_digits_settled()).map(|()| format))
            .map_err(explain)?;
        if self.coordinates.is_empty() {
            return Err(error!(Unreadable: "there are no points in the text: write one on each line, like 4.5 -2"));
        }
        let shapes = self.seams.split(&self.coordinates, self.dimension, most_shapes).map_err(explain)?;
        let shapes =
            shapes.iter().map(|shape| ReadShape { side: shape.side, ..self.points(&shape.coordinates).into() });
        Ok(Reading::new(format, shapes.collect(), self.ignored.clone()))
    }

    /// Refuses a number like `1,234`, unless another shows that commas are decimal. Refuses one like `1.234` only if
    /// commas are decimal, or if `dots_may_group` and no other number shows that dots are decimal.
    pub fn check_grouping(&self) -> Outcome<'a> {
        let dots_are_in_doubt = self.commas.is_decimal || (self.dots_may_group && !self.dots.is_decimal);
        let comma = self.commas.doubtful.filter(|_| !self.commas.is_decimal);
        match comma.or(self.dots.doubtful.filter(|_| dots_are_in_doubt)) {
            Some(cell) => Err(Fault(cell, "could be thousands or a decimal: write numbers like 1234 or 1.2340")),
            None => Ok(()),
        }
    }

    /// Refuses the first number that was neither used nor knowingly left out.
    fn check_all_digits_settled(&self) -> Outcome<'a> {
        let stray =
            self.text.bytes().zip(&self.is_settled).position(|(byte, is_settled)| byte.is_ascii_digit() && !is_settled);
        stray.map_or(Ok(()), |place| Err(Fault(cut(&self.text[place..], " \t\r\n").0, NOT_PART_OF_A_POINT)))
    }

    /// One shape's points, without the repeats that its format adds.
    fn points(&self, coordinates: &[f64]) -> Points {
        let (open, last) = coordinates.split_at(coordinates.len() - self.dimension);
        match Points::new(coordinates, self.dimension) {
            Points::Space(points) if self.has_repeats => Points::Space(weld(&points).0),
            _ if self.drops_closing_point && open.len() >= 3 * self.dimension && open.starts_with(last) => {
                Points::new(open, self.dimension)
            }
            points => points,
        }
    }
}

/// Refuses a cell that should have been a coordinate.
pub(super) fn not_a_number(cell: &str) -> Fault<'_> {
    let bracketed = "is in brackets, which may mean that it is negative: write it like -2 or 2";
    Fault(cell, if is_bracketed_number(cell) { bracketed } else { NOT_A_NUMBER })
}

/// The line, from 1, on which `part` of `text` starts.
pub(super) fn line_number(text: &str, part: &str) -> usize {
    1 + text[..offset(text, part)].matches(if text.contains('\n') { '\n' } else { '\r' }).count()
}

/// The error for a fault in `text`, with its line.
pub(super) fn explain(text: &str, Fault(value, problem): Fault) -> Error {
    let line = line_number(text, value);
    let value = quoted(cut(strip(value, " \t\r\n\""), "\n").0);
    match LIMITS.contains(&problem) {
        true => error!(Limit: "line {line}: {value} {problem}"),
        false => error!(Unreadable: "line {line}: {value} {problem}"),
    }
}
