//! GeoJSON, also as Python prints it or as JavaScript writes it.
//!
//! A JSON library takes neither of those, so the brackets are parsed here.

use super::features::{Collections, Features, Geometry, MAX_DEPTH, Nested, Primitive, side_named};
use super::ledger::explain;
use super::{Fault, Outcome, Reading};
use crate::error::Result;
use crate::read::ledger::TOO_DEEP;

const QUOTES: [char; 2] = ['"', '\''];

/// Reads the shapes in GeoJSON. Returns `None` if the text is not GeoJSON.
pub(super) fn read(text: &str, most_shapes: usize, collections: Collections) -> Option<Result<Reading>> {
    is_geojson(text).then(|| {
        let features = read_values(text).map_err(|fault| explain(text, fault))?;
        features.into_reading(text, "GeoJSON", most_shapes, collections)
    })
}

/// Whether the text has a `type` field that names one of GeoJSON's types, and a field that such a type needs.
fn is_geojson(text: &str) -> bool {
    let values_of = |key: &'static str| {
        text.split(key).skip(1).filter_map(|rest| rest.trim_start_matches(QUOTES).trim_start().strip_prefix(':'))
    };
    let names_type = |value: &str| {
        let name = value.trim_start().split(QUOTES).nth(1).unwrap_or_default();
        Primitive::of_type(name).is_some() || ["FeatureCollection", "GeometryCollection", "Topology"].contains(&name)
    };
    let has_lists = |key| values_of(key).any(|value| value.trim_start().starts_with(['[', '(']));
    text.contains('{')
        && !text.contains("<svg")
        && ["coordinates", "features", "geometries", "arcs"].into_iter().any(has_lists)
        && values_of("type").any(names_type)
}

/// Reads each outermost value. Words may stand between them, as in `const b = {…};`.
fn read_values(text: &str) -> Outcome<'_, Features<'_>> {
    let (mut parser, mut features, mut label) = (LiteralParser { rest: text }, Features::default(), "");
    while let Some(next) = parser.peek() {
        if "{[".contains(next) {
            let (value, first) = (parser.value(0)?, features.geometries.len());
            add_value(&value, &mut features)?;
            features.collect_from(first, std::mem::take(&mut label));
        } else if "=:;,()`\"'\u{1e}".contains(next) {
            parser.take(next.len_utf8());
        } else {
            label = parser.scalar()?;
            if !label.starts_with(|first: char| first.is_alphabetic() || "_$".contains(first)) {
                return Err(Fault(label, "is outside the GeoJSON: remove it"));
            }
            features.ignore(label, "labels");
        }
    }
    Ok(features)
}

/// Adds the geometries in a GeoJSON object, or in a list or an object that holds some.
fn add_value<'a>(value: &Nested<'a>, features: &mut Features<'a>) -> Outcome<'a> {
    let first = features.geometries.len();
    let Some(content) = content_of(value)? else {
        for member in value.members() {
            if member.key.is_empty() && member.members.is_none() && !is_null(member) {
                return Err(Fault(member.text, "is not part of a GeoJSON geometry: put it in one, or remove it"));
            }
            let first = features.geometries.len();
            if member.members.is_none() || member.key == "bbox" {
                features.ignore(member.text, "other fields");
            } else {
                add_value(member, features)?;
            }
            features.collect_from(first, member.key);
        }
        return Ok(());
    };
    let type_name = field(value, "type")?.map_or(value.text, unquoted);
    if content.key.eq_ignore_ascii_case("coordinates") {
        let primitive = Primitive::of_type(type_name)
            .ok_or(Fault(type_name, "is not a type of GeoJSON geometry: use Polygon, LineString or Point"))?;
        if !is_null(content) {
            features.geometries.push(Geometry::new(type_name, primitive, content)?);
        }
    } else if content.members.is_some() {
        add_value(content, features)?;
    } else if !is_null(content) {
        return Err(Fault(content.text, "is not a GeoJSON geometry: correct it or remove it"));
    }
    for other in value.members().iter().filter(|member| member.key != content.key) {
        features.ignore(other.text, "other fields");
    }
    features.collect_from(first, side_label(value).unwrap_or_default());
    Ok(())
}

/// The field that holds a GeoJSON object's coordinates or members, or `None` for any other value. Fails if the object
/// lacks the field that its type needs, or is TopoJSON.
fn content_of<'a, 'b>(value: &'b Nested<'a>) -> Outcome<'a, Option<&'b Nested<'a>>> {
    let type_name = field(value, "type")?.map(unquoted);
    let key = match type_name.map(str::to_ascii_lowercase).as_deref() {
        Some("topology") => return Err(Fault(type_name.unwrap_or(value.text), "is TopoJSON: convert it to GeoJSON")),
        Some("featurecollection") => "features",
        Some("geometrycollection") => "geometries",
        Some("feature") => "geometry",
        Some(name) if Primitive::of_type(name).is_some() => "coordinates",
        _ => return Ok(field(value, "geometry")?.or(field(value, "coordinates")?)),
    };
    field(value, key)?.ok_or(Fault(value.text, "lacks its coordinates, geometry or features: add them")).map(Some)
}

/// The field of `object` that is called `key`. Fails if there are two, because one would be lost.
fn field<'a, 'b>(object: &'b Nested<'a>, key: &str) -> Outcome<'a, Option<&'b Nested<'a>>> {
    let mut matches = object.members().iter().filter(|member| member.key.eq_ignore_ascii_case(key));
    let first = matches.next();
    matches.next().map_or(Ok(first), |second| Err(Fault(second.key, "is given twice in one object: remove one")))
}

/// The object's name or id, or that among its properties, if it names shape A or B.
fn side_label<'a>(object: &Nested<'a>) -> Option<&'a str> {
    let properties = object.members().iter().filter(|member| member.key == "properties").flat_map(Nested::members);
    let is_name = |member: &&Nested| ["name", "id"].iter().any(|key| member.key.eq_ignore_ascii_case(key));
    properties.chain(object.members()).filter(is_name).map(unquoted).find(|label| side_named(label).is_some())
}

fn unquoted<'a>(value: &Nested<'a>) -> &'a str {
    value.text.trim_matches(QUOTES)
}

fn is_null(value: &Nested) -> bool {
    ["null", "None"].contains(&value.text)
}

/// Parses JSON, and the single quotes, bare keys, tuples, last commas and comments of Python and JavaScript.
struct LiteralParser<'a> {
    rest: &'a str,
}

impl<'a> LiteralParser<'a> {
    /// Consumes the next `length` bytes, and returns them.
    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    /// Skips spaces and comments, and returns the next character without consuming it.
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('#') || self.rest.starts_with("//") {
            self.rest = self.rest.trim_start_matches(|each| each != '\n').trim_start();
        }
        self.rest.chars().next()
    }

    /// Consumes `sign` if it comes next, and returns whether it did.
    fn accept(&mut self, sign: char) -> bool {
        self.peek() == Some(sign) && !self.take(1).is_empty()
    }

    /// Consumes a string with its quotes, a number or a word.
    fn scalar(&mut self) -> Outcome<'a, &'a str> {
        let length = match self.peek() {
            Some(quote @ ('"' | '\'')) => {
                let mut is_escaped = false;
                let closes = |each: char| {
                    let was_escaped = is_escaped;
                    is_escaped = each == '\\' && !was_escaped;
                    each == quote && !was_escaped
                };
                self.rest[1..].find(closes).ok_or(Fault(self.rest, "lacks its closing quote: add it"))? + 2
            }
            _ => self
                .rest
                .find(|each: char| each.is_whitespace() || "{}[](),:;=".contains(each))
                .unwrap_or(self.rest.len()),
        };
        if length == 0 {
            return Err(Fault(self.rest, "is not valid GeoJSON here: check the commas and brackets"));
        }
        Ok(self.take(length))
    }

    /// Consumes a value that lies inside `depth` levels of brackets.
    fn value(&mut self, depth: usize) -> Outcome<'a, Nested<'a>> {
        let closer = match self.peek() {
            Some('{') => '}',
            Some('[') => ']',
            Some('(') => ')',
            _ => return self.scalar().map(|text| Nested { key: "", text, members: None }),
        };
        if depth == MAX_DEPTH {
            return Err(Fault(self.rest, TOO_DEEP));
        }
        let (start, mut members) = (self.rest, Vec::new());
        self.take(1);
        while !self.accept(closer) {
            if self.rest.is_empty() {
                return Err(Fault(start, "starts with an unmatched bracket: add its partner"));
            }
            let key = if closer == '}' { self.scalar()?.trim_matches(QUOTES) } else { "" };
            if closer == '}' && !self.accept(':') {
                return Err(Fault(key, "lacks a colon and a value: add them"));
            }
            members.push(Nested { key, ..self.value(depth + 1)? });
            if !self.accept(',') && self.peek().is_some_and(|next| next != closer) {
                return Err(Fault(self.rest, "is not valid GeoJSON here: check the commas and brackets"));
            }
        }
        Ok(Nested { key: "", text: &start[..start.len() - self.rest.len()], members: Some(members) })
    }
}
