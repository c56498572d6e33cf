//! The working that finds each shape's farthest point in a direction.

use super::notation::{Notation, format_number, vertex_name};
use super::words::{letter, point_name};
use super::working::{Row, Working};
use crate::geometry::Feature;
use crate::geometry::space::vector::direction_and_length;
use crate::query::Side;
use glam::DVec3;

/// A shape with more vertices shows only the winner and its neighbours. On a convex shape, that is proof enough.
const MOST_LISTED: u32 = 8;

/// Writes how two support points are found: A's farthest point along `direction`, and B's against it.
pub(super) struct Supports<'a> {
    pub notation: Notation<'a>,
    /// The direction's name in the markup, and its value.
    pub direction: (&'a str, DVec3),
    pub vertices: [u32; 2],
    /// The support points. They differ from the vertices on a curve, and where a radius has been added.
    pub points: [DVec3; 2],
}

impl<'a> Supports<'a> {
    /// The support points of shapes that have no curve or radius, which are the `vertices` themselves.
    pub fn at_vertices(notation: Notation<'a>, direction: (&'a str, DVec3), vertices: [u32; 2]) -> Self {
        Self { notation, direction, vertices, points: [0, 1].map(|side| notation.shapes.vertex(side, vertices[side])) }
    }

    /// Writes a block with the working for A's support point, and then for B's.
    pub fn write(&self, working: &mut Working) {
        working.block("Support points");
        [Side::A, Side::B].into_iter().for_each(|side| self.write_side(side, working));
    }

    /// Writes a table of the direction's dot product with one shape's vertices, with the winner, any tie and any
    /// radius. A curve has no vertices, so only its support point is given.
    fn write_side(&self, side: Side, working: &mut Working) {
        let (notation, (name, direction), own) = (self.notation, self.direction, side as usize);
        let (shapes, winner) = (notation.shapes, self.vertices[own]);
        let (p, point, count) = (point_name(side), notation.point(self.points[own]), shapes.vertex_count(own));
        if count == 0 {
            working.equation(format!("{p} = {point}"));
            return working.note(format!(
                "At that point, {}'s outward normal is along {}{name}.",
                letter(side),
                ["", "−"][own]
            ));
        }
        let listed: Vec<u32> = if count <= MOST_LISTED {
            (0..count).collect()
        } else {
            working.note(format!("{} is convex, so a vertex that beats its neighbours beats them all.", letter(side)));
            let edges = shapes.neighbours(own, Feature::Vertex(winner)).into_iter().take(MOST_LISTED as usize);
            [winner]
                .into_iter()
                .chain(edges.flat_map(|edge| shapes.corners(own, edge)).filter(|&end| end != winner))
                .collect()
        };
        let at = |vertex: u32| shapes.vertex(own, vertex);
        let row = |&vertex: &u32| {
            let product = format_number(notation.dot_or_zero(at(vertex), direction));
            let cells = [vertex_name(side, vertex), notation.point(at(vertex)), product];
            Row::new(cells, ["largest", "smallest"][own], vertex == winner)
        };
        working.table(&[letter(side), "vertex", &format!("·{name}")], listed.iter().map(row).collect());

        let ties = |vertex: u32| vertex != winner && notation.dot_or_zero(at(vertex) - at(winner), direction) == 0.0;
        let winner_name = vertex_name(side, winner);
        if let Some(&other) = listed.iter().find(|&&vertex| ties(vertex)) {
            working.verdict(format!("{} ties with {winner_name}, and either will do.", vertex_name(side, other)));
        }
        let radius = direction_and_length(self.points[own] - at(winner)).1;
        if radius > 4.0 * notation.rounding {
            let rounding = format!("{} {} {name} ÷ |{name}|", ["+", "−"][own], format_number(radius));
            working.verdict(format!("The radius is added: {p} = {winner_name} {rounding} = {point}."));
        }
    }
}

/// The vector from A's centre to B's, and a line of working that computes it and calls it `name`.
pub(super) fn between_centres(notation: Notation, name: &str) -> (DVec3, String) {
    let [a, b] = [0, 1].map(|side| notation.shapes.centre(side));
    let numbers = format!("{} − {} = {}", notation.point(b), notation.point(a), notation.point(b - a));
    (b - a, format!("{name} = (mean of B's vertices) − (mean of A's) = {numbers}"))
}
