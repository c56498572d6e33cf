//! The picture of a ray cast.

use super::{Ending, RayCast, Stage};
use crate::lesson::StepCursor;
use crate::lesson::notation::format_number;
use crate::picture::{Figure, Picture, Role, Tone};
use crate::query::ray::RayRound;
use glam::{DVec2, DVec3};

/// The most past rounds whose lines are drawn. Later lines would lie on top of these.
const MAX_PAST_LINES: usize = 5;
/// How far along a line its normal is drawn from the nearest point, in pixels. That leaves room for the gap's label.
const NORMAL_OFFSET: f64 = 84.0;
/// The length of a normal's arrow, in pixels.
const NORMAL_LENGTH: f64 = 32.0;

impl RayCast<'_> {
    /// Draws the shape, the ray and the current step. If the ray `has_rings`, they mark the two ends of its arrow.
    pub fn draw(&self, figure: &Figure, cursor: StepCursor, has_rings: bool, picture: &mut Picture) {
        let step = cursor.step.unwrap_or(self.last_step());
        let (stage, origin, direction) = (self.stage(step), self.place(0.0), self.ray.direction.truncate());
        figure.draw_one_body(0, picture);
        picture.ray(Role::Crease, Tone::B, origin, direction);
        let tip = origin + self.arrow;
        picture.arrow(Role::Direction, Tone::B, origin, tip.move_towards(origin, 8.0 / picture.camera.scale));
        if let Stage::Jump(round) = stage {
            // A jump can pass through a ring, which must stay on top.
            picture.arrow(Role::Push, Tone::Ink, self.place(round.travelled), self.place(round.landing()));
        }
        if figure.appearances[1].is_selected {
            picture.dot(Role::Tested, Tone::B, origin);
        }
        for end in [origin, tip] {
            picture.dot(if has_rings { Role::Draggable } else { Role::Vertex }, Tone::B, end);
        }

        let past_count = if let Stage::Answer = stage { self.jump_count() } else { step.saturating_sub(1) / 2 };
        for round in self.rounds.iter().take(past_count.min(MAX_PAST_LINES)) {
            let (nearest, landing) = (round.nearest.truncate(), self.place(round.landing()));
            picture.line(Role::Candidate, Tone::Ink, self.place(round.travelled), nearest);
            picture.line(Role::OtherBoundary, Tone::A, nearest, landing);
            picture.dot(Role::Vertex, Tone::B, landing);
        }
        match (stage, self.ending) {
            (Stage::Start, _) => {
                picture.dot(Role::Witness, Tone::B, origin);
                picture.label(Role::Label, Tone::B, "pB".into(), origin, -direction.perp());
            }
            (Stage::Measure(round), _) => self.draw_round(round, Role::Boundary, picture),
            (Stage::Jump(round), _) => {
                self.draw_round(round, Role::Boundary, picture);
                let (from, to) = (self.place(round.travelled), self.place(round.landing()));
                let away_from_shape = round.normal.truncate().reject_from_normalized(direction);
                let text = format!("jump {}", format_number(round.jump));
                picture.label(Role::Label, Tone::Ink, text, from.lerp(to, 0.7), away_from_shape);
            }
            (Stage::Answer, Ending::Hit(hit)) => {
                let point = self.place(hit.distance);
                if hit.distance > 0.0 {
                    draw_normal(point, DVec3::from(hit.normal).truncate(), picture);
                }
                picture.dot(Role::Tested, Tone::Ink, point);
                picture.dot(Role::Witness, Tone::B, point);
                picture.label(
                    Role::Measure,
                    Tone::Ink,
                    format!("hit at {}", format_number(hit.distance)),
                    point,
                    direction + direction.perp(),
                );
            }
            (Stage::Answer, Ending::HeadsAway(last) | Ending::OutOfRange(last)) => {
                self.draw_round(&last, Role::Violated, picture);
            }
            (Stage::Answer, Ending::Unsettled) => {}
        }
        picture.label(Role::Label, Tone::B, "d".into(), origin.lerp(tip, 0.6), -direction.perp());
    }

    /// The point that is `distance` along the ray.
    fn place(&self, distance: f64) -> DVec2 {
        self.ray.at(distance).truncate()
    }

    /// Draws a round's gap, and in the role `line` the line through its nearest point, with its normal and the shape's
    /// side shaded. If the ray's point has left the pane, an arrow at the edge points to it.
    fn draw_round(&self, round: &RayRound, line: Role, picture: &mut Picture) {
        let (points, normal) = ([round.nearest.truncate(), self.place(round.travelled)], round.normal.truncate());
        let along = normal.perp();
        picture.region(Role::OtherRegion, Tone::A, &[(points[0], -normal)]);
        picture.whole_line(line, Tone::A, points[0], along);
        let away_from_ray = along * -along.dot(self.ray.direction.truncate()).signum();
        let foot = points[0] + away_from_ray * NORMAL_OFFSET / picture.camera.scale;
        draw_normal(foot, normal, picture);
        picture.line(Role::Gap, Tone::Ink, points[0], points[1]);
        picture.labelled_points(points, format!("gap {}", format_number(round.gap)));
        // A ray that misses often jumps out of the picture, which would leave the sentence naming a point that is not there.
        let in_view = picture.camera.distance_to_edge(self.place(0.0), self.ray.direction.truncate(), 12.0);
        if in_view < round.travelled && !picture.camera.shows(points[1]) {
            let (from, to) = (self.place(in_view - NORMAL_LENGTH / picture.camera.scale), self.place(in_view));
            picture.arrow(Role::Direction, Tone::B, from, to);
            picture.label(Role::Label, Tone::B, "to pB".into(), to, -normal);
        }
    }
}

/// Draws the unit vector `normal` as a short arrow named n.
fn draw_normal(from: DVec2, normal: DVec2, picture: &mut Picture) {
    let tip = from + normal * NORMAL_LENGTH / picture.camera.scale;
    picture.arrow(Role::Direction, Tone::Ink, from, tip);
    picture.label(Role::Label, Tone::Ink, "n".into(), tip, normal);
}
