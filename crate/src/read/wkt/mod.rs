//! Well-known text (WKT), alone or within SQL, code or a table.

mod geometry;

use super::features::{Collections, Features, coordinate, side_named};
use super::ledger::explain;
use super::{Fault, Outcome, Reading};
use crate::error::Result;
use geometry::{GeometryParser, starts_geometry};

const OUTSIDE: &str = "is outside the WKT: put it in a geometry, like POINT (1 2), or remove it";

/// Reads the WKT geometries in a text, and any search direction beside them. Returns `None` if the text holds no WKT.
pub(super) fn read(text: &str, most_shapes: usize, collections: Collections) -> Option<Result<Reading>> {
    let mut rests = std::iter::successors(next_token(text), |(_, rest)| next_token(rest));
    let has_geometry = !text.contains("<svg") && rests.any(|(token, rest)| starts_geometry(token, rest));
    has_geometry.then(|| {
        let mut scan = Scan::default();
        scan.read(text).map_err(|fault| explain(text, fault))?;
        let reading = scan.features.into_reading(text, "WKT", most_shapes, collections)?;
        Ok(Reading { direction: scan.direction, ..reading })
    })
}

/// The next word, number, sign, line break or comment, and the text after it.
fn next_token(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(|each: char| each.is_whitespace() && each != '\n');
    let is_in_word = |each: char| each.is_alphanumeric() || "_.+-−".contains(each);
    let length = match text.chars().next()? {
        _ if is_comment(text) => text.find('\n'),
        first if is_in_word(first) => text.find(|each| !is_in_word(each)),
        first => Some(first.len_utf8()),
    };
    Some(text.split_at(length.unwrap_or(text.len())))
}

/// Whether a comment starts here. A `#` must have a space after it, so that a colour in a table hides no geometry.
fn is_comment(text: &str) -> bool {
    ["# ", "// ", "-- ", "% ", "comment "].iter().any(|mark| text.starts_with(mark))
}

/// Whether the token starts like a number, with a digit after any signs or dots. The rest of it is not checked.
fn is_number(token: &str) -> bool {
    token.trim_start_matches(['+', '-', '−', '.']).starts_with(|first: char| first.is_ascii_digit())
}

/// A bracket that is open in the text round the geometries.
struct OpenBracket<'a> {
    /// Whether numbers beside a geometry in this bracket leave it unchanged, as an id or an SRID does.
    allows_numbers: bool,
    geometries_before: usize,
    first_number: Option<&'a str>,
}

/// A pass over the text, which reads each geometry and checks that no number round them could be a coordinate.
#[derive(Default)]
struct Scan<'a> {
    features: Features<'a>,
    direction: Option<Vec<f64>>,
    brackets: Vec<OpenBracket<'a>>,
    /// The latest word since the last geometry or line that names shape A or B.
    label: &'a str,
    /// How many geometries came before this line.
    geometries_before_line: usize,
    /// The first number on this line that is outside all brackets.
    number_on_line: Option<&'a str>,
    /// Whether a header or quotes show that the geometries are cells of a table, which may have other columns.
    is_table: bool,
}

impl<'a> Scan<'a> {
    /// Reads every geometry in `text` with its label, and any direction. Fails on a number that could be a lost
    /// coordinate.
    fn read(&mut self, mut text: &'a str) -> Outcome<'a> {
        let mut previous = "";
        while let Some((token, rest)) = next_token(text) {
            text = rest;
            match token {
                _ if starts_geometry(token, rest) => {
                    self.is_table |= ["\"", "'"].contains(&previous);
                    let first = self.features.geometries.len();
                    text = GeometryParser::read(token, rest, &mut self.features)?;
                    self.features.collect_from(first, std::mem::take(&mut self.label));
                }
                _ if is_number(token) => self.note_number(token)?,
                "\n" => self.end_line(previous)?,
                "(" | "[" | "{" => self.open_bracket(token, previous),
                ")" | "]" | "}" => self.close_bracket(token)?,
                // A notebook numbers its cells like `Out[3]:`.
                "In" | "Out" if rest.starts_with('[') => {
                    text = rest[1..].trim_start_matches(|each: char| each.is_ascii_digit() || each == ']');
                }
                "d" if rest.trim_start().starts_with('=') => text = self.read_direction(rest)?,
                _ if token.eq_ignore_ascii_case("srid") && rest.starts_with('=') => {
                    text = rest[1..].trim_start_matches(|each: char| each.is_ascii_digit());
                    self.features.ignore(&rest[..rest.len() - text.len()], "the SRID");
                }
                _ => {
                    self.note_label(token, rest);
                    self.features.ignore(token, "labels and prose");
                }
            }
            previous = token;
        }
        if let Some(number) = self.brackets.iter().find_map(|bracket| bracket.first_number) {
            return Err(Fault(number, OUTSIDE));
        }
        self.end_line(previous)
    }

    /// Takes `token` as a label if it names a side. It labels the next geometry, or in a table the one on its row.
    fn note_label(&mut self, token: &'a str, rest: &str) {
        // In "a POLYGON (…)" the letter is an article.
        let is_article = token == "a" && rest.trim_start_matches(' ').starts_with(char::is_alphabetic);
        if side_named(token).is_some() && !is_article {
            self.label = token;
        }
    }

    /// Leaves out a number that is outside all geometries, and remembers it to be checked when its bracket or line
    /// ends. Refuses it at once if it follows a geometry on its line, outside any bracket or table.
    fn note_number(&mut self, number: &'a str) -> Outcome<'a> {
        self.features.ignore(number, "other fields");
        let follows_geometry = self.features.geometries.len() > self.geometries_before_line;
        match self.brackets.last_mut() {
            Some(bracket) => bracket.first_number = bracket.first_number.or(Some(number)),
            None if follows_geometry && !self.is_table => return Err(Fault(number, OUTSIDE)),
            None => self.number_on_line = self.number_on_line.or(Some(number)),
        }
        Ok(())
    }

    /// Refuses a line that has a number but no geometry, and gives a label at the end of a row to the row's geometry. A
    /// line of words above the first geometry is taken for the header of a table.
    fn end_line(&mut self, last_token: &str) -> Outcome<'a> {
        let count = self.features.geometries.len();
        let first = std::mem::replace(&mut self.geometries_before_line, count);
        match self.number_on_line.take() {
            Some(number) if count == first => return Err(Fault(number, OUTSIDE)),
            _ if count == 0 => self.is_table |= !["", "\n"].contains(&last_token) && !is_comment(last_token),
            _ if count > first && !self.label.is_empty() && !["=", ":"].contains(&last_token) => {
                self.features.collect_from(first, std::mem::take(&mut self.label));
            }
            _ => {}
        }
        Ok(())
    }

    /// Opens `bracket`, which comes after the token `previous`. That token may name a function, and one such as
    /// `ST_Buffer` uses its numbers to change the geometry.
    fn open_bracket(&mut self, bracket: &str, previous: &str) {
        let name = previous.to_ascii_lowercase();
        let allows_numbers = bracket != "("
            || !name.starts_with(char::is_alphabetic)
            || ["values", "text", "wkt", "srid", "geometry"].iter().any(|ending| name.ends_with(ending));
        let geometries_before = self.features.geometries.len();
        self.brackets.push(OpenBracket { allows_numbers, geometries_before, first_number: None });
    }

    /// Closes a bracket. Fails if it holds a number that is not merely a field beside a geometry.
    fn close_bracket(&mut self, bracket: &'a str) -> Outcome<'a> {
        let open = self.brackets.pop().ok_or(Fault(bracket, "is an unmatched bracket: remove it"))?;
        let has_fields = open.allows_numbers && self.features.geometries.len() > open.geometries_before;
        open.first_number.filter(|_| !has_fields).map_or(Ok(()), |number| Err(Fault(number, OUTSIDE)))
    }

    /// Reads the `= (1, 0)` that follows a `d`, and returns the text after it. Any other text is returned unread.
    fn read_direction(&mut self, text: &'a str) -> Outcome<'a, &'a str> {
        let opened = text.trim_start()[1..].trim_start().strip_prefix('(');
        let Some(opened) = opened.filter(|opened| is_number(opened.trim_start())) else { return Ok(text) };
        let (inside, rest) = opened.split_once(')').ok_or(Fault(opened, "lacks its closing bracket: add it"))?;
        let components = inside.split(',').map(|cell| coordinate(cell.trim())).collect::<Outcome<Vec<_>>>()?;
        if !(2..=3).contains(&components.len()) || self.direction.replace(components).is_some() {
            return Err(Fault(inside, "is not the one direction: write it once, like d = (1, 0)"));
        }
        Ok(rest)
    }
}
