//! Places each label where it covers no other label or dot. A label with no such place is left out.

use super::Camera;
use super::{Role, Tone};
use glam::DVec2;

/// Cosine and sine of 45°.
const EIGHTH_TURN: DVec2 = DVec2::splat(std::f64::consts::FRAC_1_SQRT_2);

/// A text to be placed near the pixel `anchor`, on the side of `direction` if there is room.
pub(super) struct Label {
    pub role: Role,
    pub tone: Tone,
    pub text: String,
    anchor: DVec2,
    direction: DVec2,
}

/// An upright rectangle on the canvas, given by its centre and half its size in pixels.
#[derive(Clone, Copy)]
struct LabelBox {
    centre: DVec2,
    half: DVec2,
}

impl LabelBox {
    /// Whether the two rectangles overlap.
    fn overlaps(&self, other: &Self) -> bool {
        (self.centre - other.centre).abs().cmplt(self.half + other.half).all()
    }

    /// Whether the segment from `from` to `to` passes through the rectangle.
    fn is_crossed_by(&self, [from, to]: [DVec2; 2]) -> bool {
        let across = (to - from).perp();
        self.overlaps(&Self { centre: (from + to) / 2.0, half: (to - from).abs() / 2.0 })
            && (self.centre - from).dot(across).abs() < self.half.dot(across.abs())
    }
}

/// The labels of one pane that are waiting for a place, and the marks that they must avoid.
#[derive(Default)]
pub(super) struct Labels {
    waiting: Vec<Label>,
    taken: Vec<LabelBox>,
    dots: Vec<DVec2>,
    lines: Vec<[DVec2; 2]>,
}

impl Labels {
    /// Queues a label to be placed later. Labels of earlier roles are placed first, and so get the better places.
    pub fn add(&mut self, role: Role, tone: Tone, text: String, anchor: DVec2, direction: DVec2) {
        let place = self.waiting.partition_point(|label| label.role as u8 <= role as u8);
        self.waiting.insert(place, Label { role, tone, text, anchor, direction: direction.normalize_or_zero() });
    }

    /// Keeps labels off a dot of this `radius`, in pixels. A radius of 0 reserves nothing.
    pub fn avoid_dot(&mut self, centre: DVec2, radius: f64) {
        if radius > 0.0 {
            self.taken.push(LabelBox { centre, half: DVec2::splat(radius) });
            self.dots.push(centre);
        }
    }

    /// Keeps labels out of the rectangle with these corners, in pixels.
    pub fn avoid_box(&mut self, low: DVec2, high: DVec2) {
        self.taken.push(LabelBox { centre: (low + high) / 2.0, half: (high - low) / 2.0 });
    }

    /// The pixel that the queued label with this `text` points at, if there is one.
    pub fn anchor_of(&self, text: &str) -> Option<DVec2> {
        self.waiting.iter().find(|label| label.text == text).map(|label| label.anchor)
    }

    /// Discourages labels from crossing a segment. A label still may, if it has no better place.
    pub fn avoid_line(&mut self, ends: [DVec2; 2]) {
        self.lines.push(ends);
    }

    /// Takes the first corner of the pane that has room for a heading, and returns the pixel at which the text starts.
    pub fn place_heading(&mut self, text: &str, camera: &Camera) -> Option<DVec2> {
        let half = DVec2::new(4.0 * text.chars().count() as f64, 8.0);
        let inset = half + DVec2::new(10.0, 6.0);
        let (first, last) = (camera.low + inset, (camera.high - inset).max(camera.low + inset));
        let corners = [first, first.with_x(last.x), first.with_y(last.y), last].map(|centre| LabelBox { centre, half });
        let area = corners.into_iter().find(|area| !self.taken.iter().any(|other| other.overlaps(area)))?;
        self.taken.push(area);
        Some(area.centre - half * DVec2::X)
    }

    /// Places the queued labels in turn, and returns those that fit, each with the pixel at its centre. A label with
    /// the same text and anchor as one already placed is left out.
    pub fn place(mut self, camera: &Camera) -> Vec<(Label, DVec2)> {
        let mut placed = Vec::new();
        for label in std::mem::take(&mut self.waiting) {
            let repeats =
                |(earlier, _): &(Label, DVec2)| (&earlier.text, earlier.anchor) == (&label.text, label.anchor);
            if let Some(area) = self.best_place(&label, camera).filter(|_| !placed.iter().any(repeats)) {
                self.taken.push(area);
                placed.push((label, area.centre));
            }
        }
        placed
    }

    /// The free rectangle near a label's anchor that best keeps to its preferred side, crosses few lines and is not
    /// nearer to another dot. It is `None` if no place in the pane is free.
    fn best_place(&self, label: &Label, camera: &Camera) -> Option<LabelBox> {
        let height = label.role.text_height();
        let half = DVec2::new(0.33 * height * label.text.chars().count() as f64 + 1.0, height / 2.0);
        let mut best = (f64::INFINITY, None);
        let mut consider = |centre: DVec2, cost: f64| {
            let area = LabelBox { centre, half };
            let is_in_pane = (centre - half).cmpge(camera.low).all() && (centre + half).cmple(camera.high).all();
            if cost < best.0 && is_in_pane && !self.taken.iter().any(|other| other.overlaps(&area)) {
                // A name that is nearer to another point than to its own would be misread.
                let is_misleading = matches!(label.role, Role::Label | Role::MinorLabel)
                    && self.dots.iter().any(|dot| dot.distance(centre) + 1.0 < label.anchor.distance(centre));
                let crossings = self.lines.iter().filter(|&&line| area.is_crossed_by(line)).count();
                let cost = cost + 1.5 * crossings as f64 + if is_misleading { 6.0 } else { 0.0 };
                if cost < best.0 {
                    best = (cost, Some(area));
                }
            }
        };

        let mut direction = label.direction;
        if direction == DVec2::ZERO {
            consider(label.anchor, -4.0);
            direction = DVec2::Y;
        }
        // A minor label that strayed far could be taken for another point's.
        let gaps: &[f64] = if matches!(label.role, Role::MinorLabel | Role::Tick) { &[6.5] } else { &[8.0, 18.0] };
        for eighth in 0..if label.role == Role::Tick { 1 } else { 8 } {
            for (ring, gap) in gaps.iter().enumerate() {
                let cost = 0.5 * f64::from(eighth.min(8 - eighth)) + 3.0 * ring as f64;
                consider(label.anchor + direction * (gap + half.dot(direction.abs())), cost);
                // A long text at a slant would straddle an upright line through its anchor, unless it starts there.
                if label.role == Role::Measure {
                    consider(label.anchor + direction * *gap + half * direction.signum(), cost + 1.0);
                }
            }
            direction = EIGHTH_TURN.rotate(direction);
        }
        best.1
    }
}
