//! The picture of conservative advancement.

use super::{Bound, FRAME_TIMES, ImpactRecording, Verdict};
use crate::lesson::notation::format_number;
use crate::lesson::{StepCursor, Walkthrough};
use crate::numbers::format_rounded;
use crate::picture::{Figure, Picture, Role, Tone, outline, outline_from_support};
use crate::query::impact::plane::{Mover, Velocity};
use crate::query::impact::{Advance, MovingShape};
use glam::{DVec2, DVec3};

/// The most advances whose outlines are drawn. Later outlines would lie on top of these.
const MAX_GHOSTS: usize = 12;

impl ImpactRecording {
    /// Draws the shapes, their velocities, and the current step. The velocities' arrows end at `tips`.
    pub fn draw(
        &self,
        movers: [Mover; 2],
        tips: [DVec2; 2],
        figure: &Figure,
        cursor: StepCursor,
        picture: &mut Picture,
    ) {
        let step = cursor.step.unwrap_or(self.step_count() - 1);
        let round = self.round_at(step);
        figure.draw_bodies(None, picture);
        if round.is_some_and(|(round, _)| round.time > 0.0) {
            draw_movers_at(movers, 0.0, Role::Veil, picture);
        }
        for (side, tip) in tips.into_iter().enumerate() {
            let (centre, along) = (figure.centre(side), (tip - figure.centre(side)).normalize_or_zero());
            if movers[side].velocity.linear == [0.0; 2] {
                let text = if movers[side].velocity.spin == 0.0 { "at rest" } else { "only spins" };
                picture.label(Role::MinorLabel, Tone::of(side), text.into(), tip, DVec2::NEG_X);
            } else if round.is_some() {
                picture.arrow(Role::Axis, Tone::of(side), centre, tip - along * 7.0 / picture.camera.scale);
            } else {
                picture.arrow(Role::Direction, Tone::of(side), centre, tip - along * 7.0 / picture.camera.scale);
                picture.label(Role::Label, Tone::of(side), "velocity".into(), tip, along.perp());
            }
        }
        if let Some((round, verdict)) = round {
            return draw_round(movers, round, verdict, picture);
        }

        FRAME_TIMES[1..].iter().for_each(|&time| draw_movers_at(movers, time, Role::Ghost, picture));
        for Advance { time, safe, .. } in self.rounds.iter().take(step.min(MAX_GHOSTS)) {
            draw_movers_at(movers, (time + safe.length).min(1.0), Role::Member, picture);
        }
        if let Some((time, point)) = self.contact().filter(|_| self.is_answer(step)) {
            draw_movers_at(movers, time, Role::Body, picture);
            picture.dot(Role::Tested, Tone::Ink, point);
            picture.dot(Role::Witness, Tone::Ink, point);
            picture.label(Role::Measure, Tone::Ink, format!("{} s", format_rounded(time)), point, DVec2::Y);
        }
    }
}

/// Draws the shapes at a round's time, the gap that bounds its step, and where that step takes them.
fn draw_round(movers: [Mover; 2], round: &Advance, verdict: Verdict, picture: &mut Picture) {
    let &Advance { time, gap, normal, points, safe } = round;
    let (normal, points, next) = (normal.truncate(), points.map(DVec3::truncate), (time + safe.length).min(1.0));
    draw_movers_at(movers, next, Role::Boundary, picture);
    draw_movers_at(movers, time, Role::Body, picture);
    if let Some(side) = (0..2).rfind(|&side| movers[side].velocity != Velocity::default()) {
        let text = if verdict == Verdict::Misses { "at the end" } else { "after Δt" };
        let foot = movers[side].support_at(next, DVec3::NEG_Y).truncate();
        picture.label(Role::Label, Tone::of(side), text.into(), foot, DVec2::NEG_Y);
    }
    let mut ends = points;
    if Bound::of(&safe) == Bound::Circles {
        for (side, mover) in movers.iter().enumerate() {
            let (centre, radius) = (mover.pivot_at(time).truncate(), mover.core_radius + mover.shape.radius);
            picture.polygon(Role::Wall, Tone::of(side), &outline_from_support(&|way| centre + radius * way));
            ends[side] = centre + [radius, -radius][side] * normal;
        }
        let room = safe.between_pivots - safe.full_reach;
        let start = ends[1] - room * normal;
        picture.line(Role::Gap, Tone::Ink, start, ends[1]);
        picture.label(
            Role::Measure,
            Tone::Ink,
            format!("circles' gap {}", format_number(room)),
            start.midpoint(ends[1]),
            -normal.perp(),
        );
    } else {
        picture.line(Role::Gap, Tone::Ink, points[0], points[1]);
        picture.labelled_points(points, format!("gap {}", format_number(gap)));
    }
    for (side, end) in ends.into_iter().enumerate() {
        picture.whole_line(Role::OtherBoundary, Tone::of(side), end, normal.perp());
    }
}

/// Draws the outline of each shape that moves, as it is at `time`.
pub(crate) fn draw_movers_at(movers: [Mover; 2], time: f64, role: Role, picture: &mut Picture) {
    for (side, mover) in movers.into_iter().enumerate().filter(|(_, mover)| mover.velocity != Velocity::default()) {
        picture.polygon(role, Tone::of(side), &outline(&mover.at(time)));
    }
}
