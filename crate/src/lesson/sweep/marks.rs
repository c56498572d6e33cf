//! The picture of sweep and prune.

use super::{MAX_STEPPED, SweepStep, SweepWalkthrough};
use crate::geometry::vector::box_corners;
use crate::lesson::notation::format_number;
use crate::lesson::{StepCursor, Walkthrough};
use crate::picture::{Legend, Picture, Role, Tone};
use crate::query::crowd::NearPair;
use crate::query::crowd::sweep::SweptBox;
use glam::DVec2;

pub(crate) const LEGEND: Legend = Legend(&[
    (Role::Interval, Tone::A, "A body's interval"),
    (Role::Candidate, Tone::Ink, "Candidate: AABBs meet"),
    (Role::Contact, Tone::B, "Near: within the margin"),
]);

/// The legend before the last step, where the colours tell each body's part in the sweep.
pub(crate) const STEP_LEGEND: Legend = Legend(&[
    (Role::Interval, Tone::B, "Being swept"),
    (Role::Interval, Tone::A, "Begins before it ends"),
    (Role::Interval, Tone::Ink, "Begins too late"),
]);

/// Intervals are stacked in this many rows beside the box.
const LANES: usize = 10;
/// Of a larger crowd, only a sample of the intervals is drawn.
const MAX_INTERVALS: usize = 300;
/// A larger crowd is drawn without its candidates, and in lines that are quick to paint.
const MAX_DETAILED: usize = 1_000;
/// A step numbers at most this many bodies.
const MAX_NUMBERED: usize = 16;

/// The width of the strip beside the bodies' box in which their intervals are drawn.
pub(crate) fn gutter(arena: DVec2) -> f64 {
    0.3 * arena.y + 1.0
}

impl SweepStep<'_> {
    /// The colour of a body that takes part in this step, or `None` for one that does not.
    fn tone_of(&self, body: &SweptBox) -> Option<Tone> {
        let is_body = |other: &SweptBox| other.shape == body.shape;
        match () {
            _ if is_body(self.this) => Some(Tone::B),
            _ if self.met.iter().any(is_body) => Some(Tone::A),
            _ => self.beyond.is_some_and(is_body).then_some(Tone::Ink),
        }
    }
}

impl SweepWalkthrough<'_> {
    /// The two closest points of a near pair, or if it has none, the two bodies' centres.
    pub fn span(&self, pair: &NearPair) -> [DVec2; 2] {
        pair.points.map_or(self.centres(pair.indices), |points| points.map(DVec2::from))
    }

    fn centres(&self, pair: [u32; 2]) -> [DVec2; 2] {
        pair.map(|index| self.shapes[index as usize].pose.position)
    }

    /// The point that is this far along the sweep's axis and across it.
    fn in_world(&self, along: f64, across: f64) -> DVec2 {
        if self.search.sweep.axis == 0 { DVec2::new(along, across) } else { DVec2::new(across, along) }
    }

    /// Draws the bodies, their intervals, the current step's test, and at the answer the candidates and the near pairs.
    pub fn draw(&self, cursor: StepCursor, picture: &mut Picture) {
        let (sweep, count) = (&self.search.sweep, self.shapes.len());
        let step = cursor.step.unwrap_or(self.step_count() - 1);
        let shown = self.sweep_step_at(step);
        let tone_of = |body| shown.as_ref().map_or(Some(Tone::A), |shown| shown.tone_of(body));
        let numbered = match (&shown, cursor.step) {
            (Some(_), _) => MAX_NUMBERED,
            (None, Some(_)) if count > MAX_NUMBERED => 0,
            _ if count > MAX_STEPPED => 0,
            _ => count,
        };

        let thin = if count > MAX_DETAILED { Role::Hair } else { Role::Interval };
        let (mut corners, is_roomy) = (Vec::new(), picture.camera.scale > 7.0);
        for body in &sweep.sorted {
            let shape = &self.shapes[body.shape as usize];
            corners.clear();
            corners.extend((0..shape.polygon.len()).map(|index| shape.world_point(index)));
            let role = if is_roomy { Role::Member } else { Role::Speck };
            picture.polygon(
                tone_of(body).map_or(Role::OtherBoundary, |_| role),
                tone_of(body).unwrap_or(Tone::Ink),
                &corners,
            );
        }
        for (body, tone) in sweep.sorted.iter().filter_map(|body| Some((body, tone_of(body)?))).take(numbered) {
            let role = if shown.is_some() { Role::Label } else { Role::MinorLabel };
            picture.label(
                role,
                tone,
                body.shape.to_string(),
                self.shapes[body.shape as usize].pose.position,
                DVec2::ZERO,
            );
        }
        for (row, body) in sweep.sorted.iter().step_by(count.div_ceil(MAX_INTERVALS)).enumerate() {
            let lane =
                -self.arena[1 - sweep.axis] - 1.0 - gutter(self.arena) * (1 + row % LANES) as f64 / (LANES + 1) as f64;
            let (role, tone) = tone_of(body).map_or((Role::Axis, Tone::Ink), |tone| (thin, tone));
            picture.line(role, tone, self.in_world(body.low.x, lane), self.in_world(body.high.x, lane));
        }
        if let Some(shown) = &shown {
            self.draw_test(shown, picture);
        }
        if step + 1 < self.step_count() {
            return;
        }
        for [from, to] in sweep.found.iter().filter(|_| count <= MAX_DETAILED).map(|&pair| self.centres(pair)) {
            picture.line(Role::Candidate, Tone::Ink, from, to);
        }
        for pair in &self.search.pairs {
            // From far away a gap is less than a pixel long, so the line joins the two centres instead.
            let [from, to] = if is_roomy { self.span(pair) } else { self.centres(pair.indices) };
            let is_bold = if is_roomy { pair.points.is_some() } else { count <= MAX_DETAILED };
            picture.line(if is_bold { Role::Contact } else { thin }, Tone::B, from, to);
        }
    }

    /// Draws the band that a step's interval covers, the boxes that it tests, and the overlap or the gap that decides it.
    fn draw_test(&self, shown: &SweepStep, picture: &mut Picture) {
        let (this, along, across) = (shown.this, self.in_world(1.0, 0.0), self.in_world(0.0, 1.0));
        picture.region(Role::Region, Tone::B, &[(along * this.low.x, along), (along * this.high.x, -along)]);
        for body in [this].into_iter().chain(shown.met).chain(shown.beyond) {
            let corners = box_corners([body.low, body.high]).map(|corner| self.in_world(corner.x, corner.y));
            picture.polygon(Role::Gap, shown.tone_of(body).unwrap_or(Tone::Ink), &corners);
        }
        for [from, to] in shown.earlier.iter().chain(shown.added).map(|&pair| self.centres(pair)) {
            picture.line(Role::Candidate, Tone::Ink, from, to);
        }
        if let Some(other) = shown.featured() {
            let [start, end] = shown.overlap_across(other);
            let [from, to] = [start, end].map(|height| self.in_world(other.low.x, height));
            picture.line(Role::Violated, Tone::Ink, from, to);
            picture.label(Role::Measure, Tone::Ink, format_number(end - start), from.midpoint(to), -along);
        } else if let Some(next) = shown.beyond {
            for (tone, place, height, side) in
                [(Tone::B, this.high.x, this.high.y, -along), (Tone::Ink, next.low.x, next.high.y, along)]
            {
                let corner = self.in_world(place, height);
                [across, -across].into_iter().for_each(|way| picture.ray(Role::Boundary, tone, corner, way));
                picture.label(
                    Role::Measure,
                    tone,
                    format_number(place),
                    corner + across * 14.0 / picture.camera.scale,
                    side,
                );
            }
        }
    }
}
