//! One geometry of WKT.
//!
//! The `wkt` crate would not do here: its errors have no place, its recursion has no limit, and it refuses the
//! undeclared z that PostGIS writes.

use super::{is_number, next_token};
use crate::read::features::{Features, Geometry, MAX_DEPTH, Nested, Primitive, coordinate};
use crate::read::ledger::TOO_DEEP;
use crate::read::{Fault, Outcome};

const CURVES: [&str; 5] = ["circularstring", "compoundcurve", "curvepolygon", "multicurve", "multisurface"];
const COLLECTION: &str = "geometrycollection";

/// The start of a geometry, like `POLYGON ZM`.
struct Header<'a> {
    /// The name of the type in lower case, without Z or M.
    name: String,
    has_height: bool,
    has_measure: bool,
    /// The text from the opening bracket or the word EMPTY on.
    body: &'a str,
}

impl<'a> Header<'a> {
    /// The header that starts with `word` and goes on in `rest`, if `word` names a type.
    fn parse(word: &str, rest: &'a str) -> Option<Self> {
        let (name, joined) = word.split_at(word.trim_end_matches(['Z', 'M', 'z', 'm']).len());
        let name = name.to_ascii_lowercase();
        if Primitive::of_type(&name).is_none() && name != COLLECTION && !CURVES.contains(&name.as_str()) {
            return None;
        }
        let body = rest.trim_start_matches(|each: char| each.is_whitespace() || "ZMzm".contains(each));
        let flags = [joined, rest[..rest.len() - body.len()].trim()].concat().to_ascii_lowercase();
        let header = Self { name, has_height: flags.contains('z'), has_measure: flags.contains('m'), body };
        ["", "z", "m", "zm"].contains(&flags.as_str()).then_some(header)
    }
}

/// The text after the word EMPTY, if `text` starts with it.
fn after_empty(text: &str) -> Option<&str> {
    text.split_at_checked(5).filter(|(word, _)| word.eq_ignore_ascii_case("empty")).map(|(_, rest)| rest)
}

/// Whether `word` and the text after it are WKT. Code like `Point(1, 2)` is not, because of the comma, and nor is prose
/// like `triangle (0 0) (4 0) (2 3)`.
pub(super) fn starts_geometry(word: &str, rest: &str) -> bool {
    let Some(Header { name, body, .. }) =
        (word.len() > 2 && !is_number(word)).then(|| Header::parse(word, rest)).flatten()
    else {
        return false;
    };
    if !body.starts_with('(') {
        return body.starts_with("EMPTY");
    }
    let Some(primitive) = Primitive::of_type(&name) else { return true };
    let inside = body.trim_start_matches(|each: char| each == '(' || each.is_whitespace());
    let (position, after) = inside.split_at(inside.find([',', '(', ')']).unwrap_or(inside.len()));
    let has_spaced_numbers =
        is_number(position) && position.split_whitespace().count() > 1 && !position.contains(['/', ';', '|', '*']);
    after_empty(inside).is_some() || (has_spaced_numbers && (primitive == Primitive::Point || !after.starts_with(')')))
}

/// Reads a geometry or a collection into `features`.
pub(super) struct GeometryParser<'a, 'b> {
    rest: &'a str,
    features: &'b mut Features<'a>,
}

impl<'a, 'b> GeometryParser<'a, 'b> {
    /// Reads the geometry that starts with `word` and goes on in `rest`, and returns the text after it.
    pub fn read(word: &'a str, rest: &'a str, features: &'b mut Features<'a>) -> Outcome<'a, &'a str> {
        let mut parser = Self { rest, features };
        parser.geometry(word, None, 0).map(|()| parser.rest)
    }

    /// Reads the geometry whose type is `word`, inside `depth` brackets. It takes Z and M from the header of its
    /// `collection` if it has none of its own.
    fn geometry(&mut self, word: &'a str, collection: Option<&Header>, depth: usize) -> Outcome<'a> {
        let mut header = Header::parse(word, self.rest)
            .ok_or(Fault(word, "is not a type of WKT geometry: use POLYGON, LINESTRING or POINT"))?;
        if let Some(outer) = collection.filter(|_| !header.has_height && !header.has_measure) {
            (header.has_height, header.has_measure) = (outer.has_height, outer.has_measure);
        }
        self.rest = header.body;
        if let Some(primitive) = Primitive::of_type(&header.name) {
            let lists = self.list(&header, depth)?;
            self.features.geometries.push(Geometry::new(word, primitive, &lists)?);
            return Ok(());
        }
        if header.name != COLLECTION {
            return Err(Fault(word, "is a curve, which is not read: turn its arcs into lines, as ST_CurveToLine does"));
        }
        self.each_in_brackets(depth, &mut |parser| {
            let (word, rest) = next_token(parser.rest).unwrap_or((parser.rest, parser.rest));
            parser.rest = rest;
            parser.geometry(word, Some(&header), depth + 1)
        })
    }

    /// Consumes the word EMPTY, or brackets in which `read_member` consumes each of the members between the commas.
    fn each_in_brackets(&mut self, depth: usize, read_member: &mut dyn FnMut(&mut Self) -> Outcome<'a>) -> Outcome<'a> {
        let start = self.rest;
        if let Some(rest) = after_empty(start) {
            self.rest = rest;
            return Ok(());
        }
        if depth == MAX_DEPTH {
            return Err(Fault(start, TOO_DEEP));
        }
        let mut member = start.strip_prefix('(').ok_or(Fault(start, "should start with a bracket: add it"))?;
        loop {
            self.rest = member.trim_start();
            read_member(self)?;
            match self.rest.trim_start().split_at_checked(1) {
                Some((",", rest)) => member = rest,
                Some((")", rest)) => {
                    self.rest = rest;
                    return Ok(());
                }
                _ if self.rest.trim().is_empty() => {
                    return Err(Fault(start, "starts with an unmatched bracket: add its partner"));
                }
                _ => return Err(Fault(self.rest.trim_start(), "should follow a comma or a closing bracket: add it")),
            }
        }
    }

    /// Consumes a list of positions, or a list of such lists.
    fn list(&mut self, header: &Header, depth: usize) -> Outcome<'a, Nested<'a>> {
        let (start, mut members) = (self.rest, Vec::new());
        self.each_in_brackets(depth, &mut |parser| {
            let is_list = parser.rest.starts_with('(') || after_empty(parser.rest).is_some();
            members.push(if is_list { parser.list(header, depth + 1) } else { parser.position(header) }?);
            Ok(())
        })?;
        Ok(Nested { key: "", text: &start[..start.len() - self.rest.len()], members: Some(members) })
    }

    /// Consumes the numbers of one position, and leaves out its measure. With no Z or M in the header, a third number
    /// is a height and a fourth a measure, as in PostGIS.
    fn position(&mut self, header: &Header) -> Outcome<'a, Nested<'a>> {
        let text;
        (text, self.rest) = self.rest.split_at(self.rest.find([',', '(', ')']).unwrap_or(self.rest.len()));
        let mut numbers: Vec<_> = text.split_whitespace().collect();
        let declared = 2 + usize::from(header.has_height) + usize::from(header.has_measure);
        if declared > 2 && numbers.len() != declared {
            return Err(Fault(text, "does not have the numbers that Z or M declares: give each point all of them"));
        }
        if let Some(measure) = (header.has_measure || numbers.len() == 4).then(|| numbers.pop()).flatten() {
            if !measure.eq_ignore_ascii_case("nan") {
                coordinate(measure)?;
            }
            self.features.ignore(measure, "measures");
        }
        let members = numbers.into_iter().map(|text| Nested { key: "", text, members: None }).collect();
        Ok(Nested { key: "", text, members: Some(members) })
    }
}
