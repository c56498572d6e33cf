//! Small figures that each show one idea, with points to drag and a caption that follows them.

mod basics;
mod difference;
mod outlines;
mod simplex;
mod support;
mod tunnelling;

use super::notation::format_number;
use super::{LessonScript, Narration, Progress, Walkthrough, Working};
use crate::numbers::round_to_decimal_place;
use crate::picture::{Camera, Marks, Picture, Role, Tone, View};
use glam::DVec2;

/// Every idea. Each name is also the id of a preset.
pub(crate) const IDEAS: [&Idea; 16] = [
    &basics::CONVEX,
    &basics::RUBBER_BAND,
    &basics::SHADOW,
    &basics::SIDE,
    &basics::CROSS,
    &basics::BOUNDARY,
    &support::POLYGON,
    &support::CURVE,
    &difference::SUM,
    &difference::DIFFERENCE,
    &difference::ORIGIN,
    &difference::PUSH,
    &simplex::KEEP,
    &simplex::BOUNDS,
    &simplex::WEIGHTS,
    &tunnelling::TUNNELLING,
];

/// One small figure.
#[derive(Debug)]
pub(crate) struct Idea {
    pub name: &'static str,
    /// The centre of the view, and then its width and height.
    view: [f64; 4],
    /// Where the points that can be dragged start.
    pub start: &'static [[f64; 2]],
    /// Moves the point of this number to the nearest place where the figure allows it to be.
    confine: fn(usize, DVec2) -> DVec2,
    /// Draws the figure for these points, and says what it shows. One function does both, so that the two agree.
    show: fn(&[DVec2], &mut Picture) -> Caption,
}

impl Idea {
    pub fn view(&self) -> View {
        let [x, y, width, height] = self.view;
        View { centre: DVec2::new(x, y), size: DVec2::new(width, height) }
    }

    /// Where the point of this number ends up if it is put at `place`: inside the view, and where the figure allows.
    pub fn settle(&self, number: usize, place: DVec2) -> DVec2 {
        let View { centre, size } = self.view();
        let room = size / 2.0 - 0.4;
        (self.confine)(number, place.clamp(centre - room, centre + room))
    }

    /// Draws the figure for points that have settled.
    pub fn draw(&self, points: &[DVec2], picture: &mut Picture) {
        (self.show)(points, picture);
    }

    /// What the figure says of points that have settled.
    pub fn caption(&self, points: &[DVec2]) -> Caption {
        let camera = Camera::new(self.view(), [DVec2::ZERO, DVec2::ONE]);
        (self.show)(points, &mut Picture::new(&mut Marks::default(), camera))
    }
}

/// A figure's sentence, and the one equation behind it. The equation is empty for a figure with no arithmetic.
pub(crate) struct Caption {
    sentence: String,
    equation: String,
}

/// A figure is a run of one step, so that it has a step's sentence and deciding line.
impl Walkthrough for Caption {
    fn script(&self, _step: usize) -> &'static LessonScript {
        &LessonScript { heading: "One idea", lines: &[], columns: &["Step"] }
    }

    fn step_count(&self) -> usize {
        1
    }

    fn tell(&self, _step: usize) -> Narration {
        Narration { line: "", sentence: self.conclusion(), cells: Vec::new() }
    }

    fn working(&self, _step: usize) -> Working {
        let mut working = Working::default();
        if !self.equation.is_empty() {
            working.block("In numbers");
            working.deciding_equation(&self.equation);
        }
        working
    }

    fn conclusion(&self) -> String {
        self.sentence.clone()
    }

    fn progress(&self, _step: usize, _is_asking: bool) -> Progress {
        Progress::default()
    }
}

/// The `confine` of a figure whose points may go anywhere.
fn anywhere(_number: usize, place: DVec2) -> DVec2 {
    place
}

/// Removes the rounding error from a value. Points are dragged in tenths, which binary fractions cannot hold, and a
/// product that is 0 by pencil must be 0 here too.
fn without_rounding(value: f64) -> f64 {
    round_to_decimal_place(value, -9)
}

/// A vector's coordinates, such as "(3, −1.5)".
fn tuple(vector: DVec2) -> String {
    format!("({}, {})", format_number(without_rounding(vector.x)), format_number(without_rounding(vector.y)))
}

/// Picks the first, second or third choice for a value that is below, at or above zero.
fn by_sign<T>(value: f64, [below, at, above]: [T; 3]) -> T {
    match value {
        0.0 => at,
        ..0.0 => below,
        _ => above,
    }
}

impl Picture<'_> {
    /// Draws a convex shape with its name in the middle.
    fn named_shape(&mut self, tone: Tone, name: &str, outline: &[DVec2]) {
        self.polygon(if tone == Tone::Difference { Role::Difference } else { Role::Body }, tone, outline);
        self.label(Role::Name, tone, name.into(), outlines::middle(outline), DVec2::ZERO);
    }

    /// Draws a dot with its name on the side of `away`.
    fn named_point(&mut self, tone: Tone, name: &str, point: DVec2, away: DVec2) {
        self.dot(Role::Witness, tone, point);
        self.label(Role::Label, tone, name.into(), point, away);
    }

    /// Draws an arrow that stops short of `to`, so that the ring or the dot there does not hide its head.
    fn arrow_to_ring(&mut self, tone: Tone, from: DVec2, to: DVec2) {
        self.arrow(Role::Direction, tone, from, to.move_towards(from, 9.0 / self.camera.scale));
    }

    /// Draws an arrow with its name beside the shaft.
    fn named_arrow(&mut self, tone: Tone, name: &str, from: DVec2, to: DVec2) {
        self.arrow_to_ring(tone, from, to);
        self.label(Role::Label, tone, name.into(), from.lerp(to, 0.6), (to - from).perp());
    }

    /// Draws the whole line through `point` that is at right angles to `normal`.
    fn line_across(&mut self, role: Role, tone: Tone, point: DVec2, normal: DVec2) {
        let reach = 100.0 * normal.perp().normalize_or_zero();
        self.line(role, tone, point - reach, point + reach);
    }
}
