//! A flat list of marks in canvas pixels. Each has a role and a tone, which the page's painter maps to its theme.

mod camera;
mod clip;
mod features;
mod figure;
mod grid;
mod handles;
mod labels;
mod legend;
mod measures;
mod mesh;
mod role;
mod solids;
mod terms;

pub(crate) use camera::{Camera, View};
pub(crate) use figure::{Appearance, Figure, outline, outline_from_support};
pub(crate) use legend::Legend;
pub(crate) use mesh::FaintMesh;
pub(crate) use role::{Role, Tone};
pub(crate) use solids::polytope_from_support;
pub(crate) use terms::Term;

use crate::geometry::vector::box_corners;
use glam::DVec2;
use handles::Handles;
use labels::Labels;

/// The geometric form of a mark. The painter knows each by its number.
#[derive(Clone, Copy)]
enum MarkKind {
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

    /// Appends one mark, whose `points` are in pixels. A mark with no points is dropped.
    fn push(&mut self, kind: MarkKind, role: Role, tone: Tone, points: &[DVec2]) {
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
    handles: Handles,
    heading: Option<String>,
    /// The index in the marks' numbers at which the next shading is inserted, so that it lies under the grid.
    underlay_end: usize,
}

impl<'a> Picture<'a> {
    /// Starts a new pane in `marks`, to which all that is drawn next is clipped.
    pub fn new(marks: &'a mut Marks, camera: Camera) -> Self {
        marks.push(MarkKind::Pane, Role::Grid, Tone::Ink, &[camera.low, camera.high]);
        let underlay_end = marks.numbers.len();
        Self { marks, camera, labels: Labels::default(), handles: Handles::default(), heading: None, underlay_end }
    }

    /// Draws a dot, if it is in the pane, and keeps labels off it. Handles keep off a closest point.
    pub fn dot(&mut self, role: Role, tone: Tone, point: DVec2) {
        let pixel = self.camera.screen(point);
        if clip::is_near_pane(pixel, &self.camera) {
            self.marks.push(MarkKind::Dot, role, tone, &[pixel]);
            self.labels.avoid_dot(pixel, role.dot_radius());
            self.handles.kept_clear.extend((role == Role::Witness).then_some((role, pixel)));
        }
    }

    /// Draws the segment from `from` to `to`.
    pub fn line(&mut self, role: Role, tone: Tone, from: DVec2, to: DVec2) {
        self.stroke(MarkKind::Line, role, tone, [self.camera.screen(from), self.camera.screen(to)]);
    }

    /// Draws an arrow whose head is at `to`.
    pub fn arrow(&mut self, role: Role, tone: Tone, from: DVec2, to: DVec2) {
        self.stroke(MarkKind::Arrow, role, tone, [self.camera.screen(from), self.camera.screen(to)]);
    }

    /// Draws a line from `from` along the unit vector `direction` to the edge of the pane.
    pub fn ray(&mut self, role: Role, tone: Tone, from: DVec2, direction: DVec2) {
        let start = self.camera.screen(from);
        let length = start.distance(self.camera.low) + self.camera.low.distance(self.camera.high);
        self.stroke(MarkKind::Line, role, tone, [start, start + Camera::screen_direction(direction) * length]);
    }

    /// Draws the line through `point` along the unit vector `direction`, both ways to the edge of the pane.
    pub fn whole_line(&mut self, role: Role, tone: Tone, point: DVec2, direction: DVec2) {
        self.ray(role, tone, point, direction);
        self.ray(role, tone, point, -direction);
    }

    /// Clips a line or an arrow, given in pixels, and draws what is left. Labels avoid it if its role asks for that.
    fn stroke(&mut self, kind: MarkKind, role: Role, tone: Tone, ends: [DVec2; 2]) {
        if let Some(ends) = clip::segment(ends, &self.camera) {
            self.marks.push(kind, role, tone, &ends);
            if role.repels_labels() {
                self.labels.avoid_line(ends);
            }
        }
    }

    /// Draws an open line through `points`, with one mark for each stretch of it that is in the pane.
    pub fn path(&mut self, role: Role, tone: Tone, points: &[DVec2]) {
        let pixels = self.distinct_pixels(points);
        let segments: Vec<_> =
            pixels.windows(2).filter_map(|ends| clip::segment([ends[0], ends[1]], &self.camera)).collect();
        for stretch in segments.chunk_by(|before, next| before[1].distance_squared(next[0]) < 1.0) {
            let corners: Vec<_> = [stretch[0][0]].into_iter().chain(stretch.iter().map(|ends| ends[1])).collect();
            self.marks.push(MarkKind::Line, role, tone, &corners);
        }
    }

    /// Points as pixels, without those that are within a pixel of the last, which would only cost time to paint.
    fn distinct_pixels(&self, points: &[DVec2]) -> Vec<DVec2> {
        let mut pixels: Vec<DVec2> = points.iter().map(|&point| self.camera.screen(point)).collect();
        pixels.dedup_by(|next, kept| next.distance_squared(*kept) < 1.0);
        pixels
    }

    /// A polygon's vertices as distinct pixels, clipped to the pane.
    fn clipped_pixels(&self, points: &[DVec2]) -> Vec<DVec2> {
        clip::polygon(self.distinct_pixels(points), &self.camera)
    }

    /// Draws a closed polygon, clipped to the pane.
    pub fn polygon(&mut self, role: Role, tone: Tone, points: &[DVec2]) {
        let pixels = self.clipped_pixels(points);
        self.marks.push(MarkKind::Polygon, role, tone, &pixels);
        if role.repels_labels() && pixels.len() <= 24 {
            (0..pixels.len())
                .for_each(|index| self.labels.avoid_line([pixels[index], pixels[(index + 1) % pixels.len()]]));
        }
    }

    /// Shades the part of the pane inside all of these half-planes, each given as a point and an inward normal.
    pub fn region(&mut self, role: Role, tone: Tone, half_planes: &[(DVec2, DVec2)]) {
        let mut pixels = box_corners([self.camera.low, self.camera.high]).to_vec();
        for &(point, inward) in half_planes {
            pixels = clip::by_half_plane(&pixels, self.camera.screen(point), Camera::screen_direction(inward));
        }
        self.underlay(role, tone, &pixels);
    }

    /// Erases the shading that has been drawn so far from the inside of a convex polygon.
    pub fn clear_regions(&mut self, points: &[DVec2]) {
        let pixels = self.clipped_pixels(points);
        self.underlay(Role::Blank, Tone::Ink, &pixels);
    }

    /// Inserts a polygon, given in pixels, above the pane's earlier shading but under all its other marks.
    fn underlay(&mut self, role: Role, tone: Tone, pixels: &[DVec2]) {
        let above = self.marks.numbers.split_off(self.underlay_end);
        self.marks.push(MarkKind::Polygon, role, tone, pixels);
        self.underlay_end = self.marks.numbers.len();
        self.marks.numbers.extend(above);
    }

    /// Queues a label near `anchor`, on the side of `direction` if there is room. A zero direction prefers the anchor
    /// itself.
    pub fn label(&mut self, role: Role, tone: Tone, text: String, anchor: DVec2, direction: DVec2) {
        self.labels.add(role, tone, text, self.camera.screen(anchor), Camera::screen_direction(direction));
    }

    /// Gives the pane a line of text, which goes in its upper left corner unless it would cover a dot there.
    pub fn heading(&mut self, text: String) {
        self.heading = Some(text);
    }

    /// Covers what lies under the pane, and draws a border round it.
    pub fn draw_inset_background(&mut self) {
        let corners = box_corners([self.camera.low + 0.5, self.camera.high - 0.5]);
        self.underlay(Role::Blank, Tone::Ink, &corners);
        self.marks.push(MarkKind::Polygon, Role::Crease, Tone::Ink, &corners);
    }

    /// Keeps labels out of another pane that will cover part of this one.
    pub fn keep_labels_out_of(&mut self, other: &Camera) {
        self.labels.avoid_box(other.low, other.high);
    }

    /// Draws the line that divides this pane from the one to its left or above it.
    pub fn draw_divider(&mut self) {
        let Camera { low, high, .. } = self.camera;
        let end = if low.x > 0.0 { DVec2::new(low.x, high.y) } else { DVec2::new(high.x, low.y) };
        self.marks.push(MarkKind::Line, Role::Axis, Tone::Ink, &[low + 0.5, end + 0.5]);
    }

    /// Places the queued handles, heading and labels, and draws them on top of all else.
    pub fn finish(mut self) {
        self.draw_handles();
        if let Some(text) = self.heading
            && let Some(start) = self.labels.place_heading(&text, &self.camera)
        {
            self.marks.push(MarkKind::Label, Role::Heading, Tone::Difference, &[start]);
            self.marks.texts.push(text);
        }
        for (label, centre) in self.labels.place(&self.camera) {
            self.marks.push(MarkKind::Label, label.role, label.tone, &[centre]);
            self.marks.texts.push(label.text);
        }
    }
}
