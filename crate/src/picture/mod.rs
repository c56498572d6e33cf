//! A flat list of marks in canvas pixels. Each has a role and a tone, which the page's painter maps to its theme.

mod camera;
mod clip;
mod features;
mod figure;
mod grid;
mod labels;
mod legend;
mod measures;
mod role;
mod solids;
mod terms;

pub(crate) use camera::{Camera, View};
pub(crate) use figure::{Figure, Look, by_support, outline};
pub(crate) use legend::Legend;
pub(crate) use role::{Role, Tone};
pub(crate) use solids::sampled;
pub(crate) use terms::Term;

use crate::geometry::vector::box_corners;
use glam::DVec2;
use labels::Labels;

#[derive(Clone, Copy)]
enum Kind {
    Dot,
    Line,
    Polygon,
    Arrow,
    Label,
    /// Later marks are clipped to this box.
    Pane,
}

/// Each mark is its kind, role, tone and number of points, then the points. Labels take their text in order.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Marks {
    pub numbers: Vec<f32>,
    pub texts: Vec<String>,
}

impl Marks {
    /// The names of the roles, in the order of their numbers.
    pub const ROLES: &[&str] = Role::NAMES;

    fn push(&mut self, kind: Kind, role: Role, tone: Tone, points: &[DVec2]) {
        if !points.is_empty() {
            self.numbers.extend([kind as usize, role as usize, tone as usize, points.len()].map(|code| code as f32));
            self.numbers.extend(points.iter().flat_map(|point| [point.x as f32, point.y as f32]));
        }
    }
}

/// Draws on one pane of the canvas, in world coordinates.
pub(crate) struct Picture<'a> {
    marks: &'a mut Marks,
    pub camera: Camera,
    labels: Labels,
    /// Where in the marks the next shading goes, so that it lies under the grid.
    floor: usize,
}

impl<'a> Picture<'a> {
    pub fn new(marks: &'a mut Marks, camera: Camera) -> Self {
        marks.push(Kind::Pane, Role::Grid, Tone::Ink, &[camera.low, camera.high]);
        Self { floor: marks.numbers.len(), marks, camera, labels: Labels::default() }
    }

    pub fn dot(&mut self, role: Role, tone: Tone, point: DVec2) {
        let pixel = self.camera.screen(point);
        if clip::is_near_pane(pixel, &self.camera) {
            self.marks.push(Kind::Dot, role, tone, &[pixel]);
            self.labels.avoid_dot(pixel, role.dot_radius());
        }
    }

    pub fn line(&mut self, role: Role, tone: Tone, from: DVec2, to: DVec2) {
        self.stroke(Kind::Line, role, tone, [self.camera.screen(from), self.camera.screen(to)]);
    }

    pub fn arrow(&mut self, role: Role, tone: Tone, from: DVec2, to: DVec2) {
        self.stroke(Kind::Arrow, role, tone, [self.camera.screen(from), self.camera.screen(to)]);
    }

    /// Runs from `from` along the unit vector `direction` to the edge of the pane.
    pub fn ray(&mut self, role: Role, tone: Tone, from: DVec2, direction: DVec2) {
        let start = self.camera.screen(from);
        let length = start.distance(self.camera.low) + self.camera.low.distance(self.camera.high);
        self.stroke(Kind::Line, role, tone, [start, start + Camera::heading(direction) * length]);
    }

    fn stroke(&mut self, kind: Kind, role: Role, tone: Tone, ends: [DVec2; 2]) {
        if let Some(ends) = clip::segment(ends, &self.camera) {
            self.marks.push(kind, role, tone, &ends);
            if role.repels_labels() {
                self.labels.avoid_line(ends);
            }
        }
    }

    /// An open line through these points.
    pub fn path(&mut self, role: Role, tone: Tone, points: &[DVec2]) {
        let pixels = points.iter().map(|&point| self.camera.screen(point));
        let mut pixels: Vec<DVec2> = pixels.filter(|&pixel| clip::is_near_pane(pixel, &self.camera)).collect();
        pixels.dedup_by(|next, kept| next.distance_squared(*kept) < 1.0);
        self.marks.push(Kind::Line, role, tone, &pixels);
    }

    fn clipped(&self, points: &[DVec2]) -> Vec<DVec2> {
        let mut pixels: Vec<DVec2> = points.iter().map(|&point| self.camera.screen(point)).collect();
        // Vertices closer than a pixel cannot be told apart, and cost time to paint.
        pixels.dedup_by(|next, kept| next.distance_squared(*kept) < 1.0);
        clip::polygon(pixels, &self.camera)
    }

    /// A convex polygon.
    pub fn polygon(&mut self, role: Role, tone: Tone, points: &[DVec2]) {
        let pixels = self.clipped(points);
        self.marks.push(Kind::Polygon, role, tone, &pixels);
        if role.repels_labels() && pixels.len() <= 24 {
            (0..pixels.len())
                .for_each(|index| self.labels.avoid_line([pixels[index], pixels[(index + 1) % pixels.len()]]));
        }
    }

    /// The part of the pane inside all of these half-planes, each a point and an inward direction.
    pub fn region(&mut self, role: Role, tone: Tone, half_planes: &[(DVec2, DVec2)]) {
        let mut pixels = box_corners([self.camera.low, self.camera.high]).to_vec();
        for &(point, inward) in half_planes {
            pixels = clip::by_half_plane(&pixels, self.camera.screen(point), Camera::heading(inward));
        }
        self.underlay(role, tone, &pixels);
    }

    /// Wipes the regions so far from a convex polygon.
    pub fn clear_regions(&mut self, points: &[DVec2]) {
        let pixels = self.clipped(points);
        self.underlay(Role::Blank, Tone::Ink, &pixels);
    }

    fn underlay(&mut self, role: Role, tone: Tone, pixels: &[DVec2]) {
        let above = self.marks.numbers.split_off(self.floor);
        self.marks.push(Kind::Polygon, role, tone, pixels);
        self.floor = self.marks.numbers.len();
        self.marks.numbers.extend(above);
    }

    /// Text near `anchor`, on the side of `direction` if there is room. A zero direction prefers the anchor itself.
    pub fn label(&mut self, role: Role, tone: Tone, text: String, anchor: DVec2, direction: DVec2) {
        self.labels.add(role, tone, text, self.camera.screen(anchor), Camera::heading(direction));
    }

    /// A line of text that starts in the pane's upper left corner.
    pub fn heading(&mut self, text: String) {
        let start = DVec2::new(self.camera.low.x + 10.0, self.camera.low.y + 14.0);
        self.labels.avoid_box(start - 8.0, start + DVec2::new(7.0 * text.chars().count() as f64, 8.0));
        self.marks.push(Kind::Label, Role::Heading, Tone::Difference, &[start]);
        self.marks.texts.push(text);
    }

    /// Covers what lies under the pane, and outlines it.
    pub fn inset(&mut self) {
        let corners = box_corners([self.camera.low + 0.5, self.camera.high - 0.5]);
        self.underlay(Role::Blank, Tone::Ink, &corners);
        self.marks.push(Kind::Polygon, Role::Crease, Tone::Ink, &corners);
    }

    /// Keeps labels out of another pane that will cover part of this one.
    pub fn make_way(&mut self, other: &Camera) {
        self.labels.avoid_box(other.low, other.high);
    }

    /// Marks the pane off from the one before it.
    pub fn frame(&mut self) {
        let Camera { low, high, .. } = self.camera;
        let end = if low.x > 0.0 { DVec2::new(low.x, high.y) } else { DVec2::new(high.x, low.y) };
        self.marks.push(Kind::Line, Role::Axis, Tone::Ink, &[low + 0.5, end + 0.5]);
    }

    /// Places the labels, on top of all else.
    pub fn finish(self) {
        for (label, centre) in self.labels.place(&self.camera) {
            self.marks.push(Kind::Label, label.role, label.tone, &[centre]);
            self.marks.texts.push(label.text);
        }
    }
}
