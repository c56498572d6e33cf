//! The points, lines and polygons that WKT and GeoJSON share, and how they are sorted into shapes.

use super::area::has_area;
use super::drawing::{DrawnElement, FillRule};
use super::ledger::{MIXED, NOT_A_NUMBER, TOO_LARGE, explain};
use super::seams::surplus;
use super::{Fault, Outcome, Points, ReadShape, Reading};
use crate::error::{Result, error};
use crate::geometry::limits::{check_points, in_range};

/// How deeply brackets may nest. It keeps the readers' recursion far from the end of the stack.
pub(super) const MAX_DEPTH: usize = 64;

/// What becomes of the members of a FeatureCollection or a GEOMETRYCOLLECTION.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Collections {
    /// A second polygon or a label starts another shape, as it does outside a collection.
    Split,
    /// They make one shape.
    United,
}

/// A value as its own slice of the text: a number, a string, or brackets round other values.
pub(super) struct Nested<'a> {
    /// The value's key, without quotes, if it is a field of an object.
    pub key: &'a str,
    pub text: &'a str,
    /// `None` for a number or a string.
    pub members: Option<Vec<Nested<'a>>>,
}

impl<'a> Nested<'a> {
    pub fn members(&self) -> &[Self] {
        self.members.as_deref().unwrap_or_default()
    }

    /// The levels of brackets round the first number, or `usize::MAX` if the brackets hold none. A position has one
    /// level, and a ring two.
    pub fn depth(&self) -> usize {
        let first_filled = self.members().iter().map(Self::depth).find(|&depth| depth != usize::MAX);
        if self.members.is_none() { 0 } else { first_filled.map_or(usize::MAX, |depth| depth + 1) }
    }
}

/// What a geometry is made of. A geometry such as MultiPolygon has several of its kind.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Primitive {
    Point,
    Line,
    Polygon,
}

impl Primitive {
    /// The primitive of the geometry type called `name`, in either case.
    pub fn of_type(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "point" | "multipoint" => Some(Self::Point),
            "linestring" | "multilinestring" | "linearring" => Some(Self::Line),
            "polygon" | "multipolygon" | "triangle" | "tin" | "polyhedralsurface" => Some(Self::Polygon),
            _ => None,
        }
    }
}

/// One geometry of the text, which is not a collection.
pub(super) struct Geometry<'a> {
    /// The name of its type, as written. Errors about the whole geometry point here.
    pub type_name: &'a str,
    pub primitive: Primitive,
    /// What the text calls it, or an empty string.
    pub label: &'a str,
    /// Whether it follows another member of the same outermost collection.
    pub continues_collection: bool,
    coordinates: Vec<f64>,
    /// 0 until the first position has been read.
    dimension: usize,
    /// What it covers, seen from above.
    elements: Vec<DrawnElement>,
}

impl<'a> Geometry<'a> {
    /// Reads the geometry whose positions are in `lists`.
    pub fn new(type_name: &'a str, primitive: Primitive, lists: &Nested<'a>) -> Outcome<'a, Self> {
        let (coordinates, elements) = (Vec::new(), Vec::new());
        let mut geometry =
            Self { type_name, primitive, label: "", continues_collection: false, coordinates, dimension: 0, elements };
        geometry.add_primitives(lists).map(|()| geometry)
    }

    /// Adds the one primitive that `lists` holds, or each of several.
    fn add_primitives(&mut self, lists: &Nested<'a>) -> Outcome<'a> {
        let element = match (self.primitive, lists.depth()) {
            (_, usize::MAX) => return Ok(()),
            (Primitive::Point, 0 | 1) => DrawnElement::Line(self.add_positions(std::slice::from_ref(lists), false)?),
            (_, 0 | 1) => return Err(Fault(lists.text, "is not a list of points: check the brackets")),
            (Primitive::Line, 2) => DrawnElement::Line(self.add_positions(lists.members(), false)?),
            (Primitive::Polygon, 2) => self.add_polygon(std::slice::from_ref(lists))?,
            (Primitive::Polygon, 3) => self.add_polygon(lists.members())?,
            _ => return lists.members().iter().try_for_each(|member| self.add_primitives(member)),
        };
        self.elements.push(element);
        Ok(())
    }

    /// Adds the points of a polygon's rings, and returns what it covers. A flat polygon covers a line.
    fn add_polygon(&mut self, lists: &[Nested<'a>]) -> Outcome<'a, DrawnElement> {
        let add_ring = |ring: &Nested<'a>| match &ring.members {
            Some(positions) => self.add_positions(positions, true),
            None => Err(Fault(ring.text, "is not a ring of points: check the brackets")),
        };
        let mut rings = lists.iter().map(add_ring).collect::<Outcome<Vec<_>>>()?;
        Ok(if rings.len() == 1 && !has_area(&rings[0]) {
            DrawnElement::Line(rings.remove(0))
        } else {
            DrawnElement::Area { rings, rule: FillRule::OutlineThenHoles }
        })
    }

    /// Adds the positions, but for one that only closes a ring, and returns their x and y.
    fn add_positions(&mut self, positions: &[Nested<'a>], is_ring: bool) -> Outcome<'a, Vec<[f64; 2]>> {
        let start = self.coordinates.len();
        for position in positions {
            let count = position.members().len();
            if !(2..=3).contains(&count) {
                return Err(Fault(position.text, "is not a point: give each an x and a y, and a z in 3D"));
            }
            if ![0, count].contains(&std::mem::replace(&mut self.dimension, count)) {
                return Err(Fault(position.text, MIXED));
            }
            for value in position.members() {
                self.coordinates.push(coordinate(value.text)?);
            }
        }
        let added = &self.coordinates[start..];
        if is_ring && positions.len() > 1 && added.ends_with(&added[..self.dimension]) {
            self.coordinates.truncate(self.coordinates.len() - self.dimension);
        }
        Ok(self.coordinates[start..].chunks(self.dimension.max(2)).map(|point| [point[0], point[1]]).collect())
    }

    fn is_single_point(&self) -> bool {
        self.coordinates.len() == self.dimension
    }
}

/// The value of a number, which may be in quotes or have a typographic minus sign.
pub(super) fn coordinate(text: &str) -> Outcome<'_, f64> {
    match text.trim_matches(['"', '\'']).replace('−', "-").parse() {
        Ok(value) if in_range(value) => Ok(value),
        Ok(_) if text.contains(|each: char| each.is_ascii_digit()) => Err(Fault(text, TOO_LARGE)),
        _ => Err(Fault(text, NOT_A_NUMBER)),
    }
}

/// The shape that a label like `B` or `shape_b` names: 0 for A and 1 for B.
pub(super) fn side_named(label: &str) -> Option<usize> {
    let label = label.to_ascii_lowercase();
    let letter = ["shape", "polygon", "poly", "body"].iter().find_map(|word| label.strip_prefix(word));
    ["a", "b"].iter().position(|&side| side == letter.unwrap_or(&label).trim_matches([' ', '_']))
}

/// All that a reader has found in a text.
#[derive(Default)]
pub(super) struct Features<'a> {
    pub geometries: Vec<Geometry<'a>>,
    ignored: Vec<&'static str>,
}

impl<'a> Features<'a> {
    /// Notes that any numbers in `part` were left out. `what` they are is the reason.
    pub fn ignore(&mut self, part: &str, what: &'static str) {
        if !self.ignored.contains(&what) && part.contains(|each: char| each.is_ascii_digit()) {
            self.ignored.push(what);
        }
    }

    /// Makes one collection of the geometries from index `first` on. All of them take `label` if it names shape A or B,
    /// and otherwise only those that have no label.
    pub fn collect_from(&mut self, first: usize, label: &'a str) {
        for (rank, geometry) in self.geometries[first..].iter_mut().enumerate() {
            geometry.continues_collection = rank > 0;
            if side_named(label).is_some() || geometry.label.is_empty() {
                geometry.label = label;
            }
        }
    }

    /// Sorts the geometries of `text` into at most `most_shapes` shapes.
    pub fn into_reading(
        self,
        text: &str,
        format: &'static str,
        most_shapes: usize,
        collections: Collections,
    ) -> Result<Reading> {
        let groups = group_by_shape(self.geometries, most_shapes, collections).map_err(|fault| explain(text, fault))?;
        if groups.is_empty() {
            return Err(error!(Unreadable: "there are no points in this {format}: its geometry is empty"));
        }
        let shapes = groups.into_iter().map(ShapeGroup::into_shape).collect::<Result<_>>()?;
        Ok(Reading::new(format, shapes, self.ignored))
    }
}

/// The geometries that make one shape. They all have the same dimension.
#[derive(Default)]
struct ShapeGroup<'a> {
    side: Option<usize>,
    has_polygon: bool,
    geometries: Vec<Geometry<'a>>,
}

/// Sorts the geometries into at most `most` shapes, by a label that says A or B or else by their order. Consecutive
/// single points make one shape, and so does a collection, which `Collections::Split` divides at a second polygon.
fn group_by_shape(geometries: Vec<Geometry>, most: usize, collections: Collections) -> Outcome<Vec<ShapeGroup>> {
    // Points called A, B and C are the vertices of one shape.
    let labels_name_vertices = geometries.iter().all(Geometry::is_single_point)
        && geometries.iter().any(|geometry| side_named(geometry.label).is_none());
    let (mut groups, mut latest): (Vec<ShapeGroup>, _) = (Vec::new(), None);
    let (mut shares_collection, mut follows_point) = (false, false);
    for geometry in geometries {
        shares_collection &= geometry.continues_collection;
        if geometry.coordinates.is_empty() {
            continue;
        }
        let side = side_named(geometry.label).filter(|_| !labels_name_vertices);
        let is_polygon = geometry.primitive == Primitive::Polygon;
        let joined = match side {
            _ if shares_collection && collections == Collections::United => latest,
            Some(_) => groups.iter().position(|group| group.side == side),
            None if shares_collection => latest.filter(|&index: &usize| !(is_polygon && groups[index].has_polygon)),
            None => latest.filter(|_| follows_point && geometry.is_single_point()),
        };
        let index = joined.unwrap_or(groups.len());
        if index == most {
            return Err(surplus(geometry.type_name, most));
        }
        if joined.is_none() {
            groups.push(ShapeGroup { side, ..ShapeGroup::default() });
        }
        let group = &mut groups[index];
        if group.geometries.first().is_some_and(|first| first.dimension != geometry.dimension) {
            return Err(Fault(geometry.type_name, MIXED));
        }
        group.has_polygon |= is_polygon;
        (latest, shares_collection, follows_point) = (Some(index), true, geometry.is_single_point());
        group.geometries.push(geometry);
    }
    Ok(groups)
}

impl ShapeGroup<'_> {
    /// Joins the geometries. A shape whose heights differ is a solid, and so has no elements.
    fn into_shape(self) -> Result<ReadShape> {
        let coordinates: Vec<f64> = self.geometries.iter().flat_map(|each| &each.coordinates).copied().collect();
        let points = Points::new(&coordinates, self.geometries[0].dimension);
        let is_level = match &points {
            Points::Plane(points) => check_points(points).map(|()| true),
            Points::Space(points) => check_points(points).map(|()| points.iter().all(|point| point[2] == points[0][2])),
        }?;
        let elements = self.geometries.into_iter().flat_map(|each| each.elements).filter(|_| is_level).collect();
        Ok(ReadShape { side: self.side, elements, ..points.into() })
    }
}

#[cfg(test)]
mod tests {
    use crate::read::{Points, read};

    #[test]
    fn a_label_decides_the_side() {
        let feature = |fields: &str, x: u8| {
            format!("{{'type': 'Feature', {fields}, 'geometry': {{'type': 'Point', 'coordinates': [{x}, 0]}}}}")
        };
        let features = [feature("'id': 'B'", 1), feature("'properties': {'name': 'A'}", 2)].join(",");
        for text in [
            "B = POINT (1 0) and A = POINT (2 0)",
            "Shape B:\nPOINT (1 0)\nShape A:\nPOINT (2 0)",
            "wkt,name\nPOINT (1 0),B\nPOINT (2 0),A",
            &format!("{{'type': 'FeatureCollection', 'features': [{features}]}}"),
        ] {
            let shapes = read(text.as_bytes(), 2).unwrap().shapes.into_iter();
            let found: Vec<_> = shapes.map(|shape| (shape.side, shape.points)).collect();
            assert_eq!(
                found,
                [(1, 1.0), (0, 2.0)].map(|(side, x)| (Some(side), Points::Plane(vec![[x, 0.0]]))),
                "{text}"
            );
        }
    }

    #[test]
    fn named_vertices_and_a_direction_are_not_shapes() {
        let reading = read(b"A = POINT (0 0)\nB = POINT (4 0)\nC = POINT (2 3)\nd = (1, 0)", 2).unwrap();
        assert_eq!((reading.shapes.len(), reading.shapes[0].side, reading.direction), (1, None, Some(vec![1.0, 0.0])));
    }
}
