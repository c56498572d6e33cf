//! Two shapes as the reader sees them. Features here are in the user's numbering.

use super::{FaintMesh, Picture, Role, Tone};
use crate::geometry::degrees::rotation;
use crate::geometry::space::{Polytope, vector::direction_and_length};
use crate::geometry::{Feature, Shape};
use crate::query::Shapes;
use glam::{DMat3, DVec2, DVec3};

/// Vertices are marked, and named, if they have this many pixels of outline each.
const ROOM_FOR_DOT: f64 = 14.0;
const ROOM_FOR_NAME: f64 = 42.0;
/// The length of an arrow that shows only a direction, in pixels.
const HEADING_LENGTH: f64 = 52.0;

/// A pair of shapes, with the viewing direction and the options that are needed to draw them.
#[derive(Clone, Copy)]
pub(crate) struct Figure<'a> {
    pub shapes: Shapes<'a>,
    pub appearances: [Appearance<'a>; 2],
    /// The rotation from the world's axes to the viewer's: right, up and nearer.
    pub basis: DMat3,
    /// A typical length in the scene, which sizes the marks that have no length of their own.
    pub unit: f64,
    pub shows_vertices: bool,
    pub shows_all_regions: bool,
}

/// What the picture needs to know of one shape, beyond its geometry.
#[derive(Clone, Copy)]
pub(crate) struct Appearance<'a> {
    /// The shape's outline as the viewer sees it. In the plane, that is the shape itself.
    pub silhouette: &'a Shape,
    /// For a curved solid, a polytope that approximates it.
    pub stand_in: Option<&'a Polytope>,
    /// For the hull of a concave mesh, that mesh.
    pub mesh: Option<&'a FaintMesh>,
    /// The centre of a ball that holds the shape.
    pub centre: DVec3,
    /// The radius of that ball.
    pub radius: f64,
    pub is_selected: bool,
    /// The position of the handle that turns the shape, if it is shown.
    pub knob: Option<DVec2>,
}

/// The outline of a convex shape, as its support points in 180 evenly spaced directions.
pub(crate) fn outline_from_support(support: &dyn Fn(DVec2) -> DVec2) -> Vec<DVec2> {
    (0..180).map(|step| support(rotation(f64::from(2 * step)))).collect()
}

/// A shape's vertices in world coordinates, without its radius. A curve has none.
fn world_vertices(shape: &Shape) -> Vec<DVec2> {
    (0..shape.polygon.len()).filter(|_| shape.curve.is_none()).map(|index| shape.world_point(index)).collect()
}

/// A shape's outline in world coordinates: a polygon's vertices, or points along a curved or rounded boundary.
pub(crate) fn outline(shape: &Shape) -> Vec<DVec2> {
    if shape.is_polygon() {
        world_vertices(shape)
    } else {
        outline_from_support(&|direction| shape.world_support(direction))
    }
}

impl Figure<'_> {
    /// Where a point or a vector of the world falls in the plane of the picture.
    pub fn project(&self, point: DVec3) -> DVec2 {
        (self.basis * point).truncate()
    }

    /// Where the centre of `side`'s shape falls in the plane of the picture.
    pub fn centre(&self, side: usize) -> DVec2 {
        self.project(self.appearances[side].centre)
    }

    /// The points of a stretch of `side`'s polygon, which runs counter-clockwise from vertex `first` for `edges` edges.
    pub fn arc(&self, side: usize, first: u32, edges: u32) -> Vec<DVec2> {
        let shape = self.appearances[side].silhouette;
        let first = shape.polygon.renumber(Feature::Vertex(first)).index();
        (0..=edges).map(|offset| shape.world_point(shape.polygon.wrap_index(first + offset))).collect()
    }

    /// Roughly how many pixels of outline each vertex of `side`'s polygon has, or 0 if vertices are hidden.
    pub(super) fn pixels_per_vertex(&self, side: usize, picture: &Picture) -> f64 {
        match self.appearances[side].silhouette.polygon.len() {
            _ if !self.shows_vertices => 0.0,
            1 => f64::INFINITY,
            count => 6.0 * self.appearances[side].radius * picture.camera.scale / f64::from(count),
        }
    }

    /// Draws both shapes with their names, vertices and handles. The `tracked` features are left for the caller to
    /// label.
    pub fn draw_bodies(&self, tracked: Option<[Feature; 2]>, picture: &mut Picture) {
        let outlines = self.appearances.each_ref().map(|appearance| outline(appearance.silhouette));
        match self.shapes {
            Shapes::Space(solids) => self.draw_solids(solids, picture),
            Shapes::Plane(_) => (0..2).for_each(|side| picture.polygon(Role::Body, Tone::of(side), &outlines[side])),
        }
        for (side, outline) in outlines.iter().enumerate() {
            self.annotate(side, outline, tracked.map(|pair| pair[side]), picture);
        }
    }

    /// Draws only `side`'s shape, which must be 2D, with its name, vertices and handle.
    pub fn draw_one_body(&self, side: usize, picture: &mut Picture) {
        let outline = outline(self.appearances[side].silhouette);
        picture.polygon(Role::Body, Tone::of(side), &outline);
        self.annotate(side, &outline, None, picture);
    }

    /// Adds any selection and knob to a shape that has been drawn with this `outline`. A shape in the plane also gets
    /// its name and its vertices.
    fn annotate(&self, side: usize, outline: &[DVec2], tracked: Option<Feature>, picture: &mut Picture) {
        if self.appearances[side].is_selected {
            picture.polygon(Role::Selection, Tone::of(side), outline);
        }
        if let Some(knob) = self.appearances[side].knob {
            picture.handle(Role::Handle, Tone::of(side), knob);
        }
        if let Shapes::Plane(shapes) = self.shapes {
            self.draw_name_and_vertices(side, shapes[side], tracked, picture);
        }
    }

    /// Marks one of `side`'s vertices, and names it in small type.
    pub fn name_vertex(&self, side: usize, index: u32, picture: &mut Picture) {
        let (tone, point) = (Tone::of(side), self.project(self.shapes.vertex(side, index)));
        picture.dot(Role::Vertex, tone, point);
        picture.label(Role::MinorLabel, tone, Feature::Vertex(index).to_string(), point, self.centre(side) - point);
    }

    /// Draws `vector` as a named arrow from the point `from`.
    pub fn draw_vector(&self, name: String, from: DVec3, vector: DVec3, picture: &mut Picture) {
        let (from, vector) = (self.project(from), self.project(vector));
        picture.arrow(Role::Direction, Tone::Ink, from, from + vector);
        picture.label(Role::Measure, Tone::Ink, name, from + 0.7 * vector, vector.perp());
    }

    /// Draws a named arrow of a fixed length on screen, for a vector of which only the direction matters.
    pub fn draw_heading(&self, name: String, from: DVec3, vector: DVec3, picture: &mut Picture) {
        self.draw_vector(name, from, direction_and_length(vector).0 * HEADING_LENGTH / picture.camera.scale, picture);
    }

    /// Labels a shape in the plane with its letter, outlines its core if it is rounded, and marks and names its
    /// vertices if there is room. A `tracked` vertex gets no name here.
    fn draw_name_and_vertices(&self, side: usize, shape: &Shape, tracked: Option<Feature>, picture: &mut Picture) {
        let (tone, centre) = (Tone::of(side), self.centre(side));
        picture.label(Role::Name, tone, ["A", "B"][side].into(), centre, DVec2::ZERO);

        let (room, corners) = (self.pixels_per_vertex(side, picture), world_vertices(shape));
        if shape.radius > 0.0 && corners.len() > 1 {
            picture.polygon(Role::OtherBoundary, tone, &corners);
        }
        for (index, point) in (0..).zip(corners).take_while(|_| room >= ROOM_FOR_DOT) {
            let vertex = shape.polygon.renumber(Feature::Vertex(index));
            picture.dot(Role::Vertex, tone, point);
            if room >= ROOM_FOR_NAME && tracked != Some(vertex) {
                picture.label(Role::MinorLabel, tone, vertex.to_string(), point, centre - point);
            }
        }
    }
}
