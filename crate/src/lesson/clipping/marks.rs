//! The picture of contact clipping.

use super::{Clipping, PointPair, Stage};
use crate::lesson::StepCursor;
use crate::lesson::notation::format_number;
use crate::picture::{Picture, Role, Tone};
use crate::query::contact::plane::Clip;
use glam::DVec2;

impl Clipping<'_> {
    /// Draws what the current step has found: the normal, the facing edges, a clipped end, or the contact points.
    pub fn draw(&self, cursor: StepCursor, picture: &mut Picture) {
        let normal = self.normal();
        match self.stage(cursor.step.unwrap_or(usize::MAX)) {
            Stage::Normal => {
                let witness = self.witness();
                draw_named_direction("n", witness.points[usize::from(witness.gap > 0.0)], normal, picture);
                picture.line(Role::Gap, Tone::Ink, witness.points[0], witness.points[1]);
                picture.labelled_points(witness.points, format!("gap {}", format_number(witness.gap)));
            }
            Stage::Edges(clip) => {
                draw_edges(clip, picture);
                draw_named_direction("n", self.witness().points[0], normal, picture);
                for (side, edge) in clip.edges.iter().enumerate() {
                    let ([start, end], name) = (edge.ends, edge.feature(self.shapes[side]).to_string());
                    let (foot, outward) =
                        (start.lerp(end, 0.7), [-1.0, 1.0][side] * (end - start).perp().normalize_or_zero());
                    picture.arrow(Role::Direction, Tone::of(side), foot, foot + outward * 30.0 / picture.camera.scale);
                    picture.label(Role::Label, Tone::of(side), name, start.lerp(end, 0.4), -outward);
                }
            }
            Stage::Cut(clip, end) => self.draw_cut(clip, end, picture),
            Stage::Keep => {
                for (PointPair { points: [on_a, on_b], gap }, is_kept) in self.finalists() {
                    let (line, dot) =
                        if is_kept { (Role::Gap, Role::Witness) } else { (Role::Candidate, Role::Vertex) };
                    picture.line(line, Tone::Ink, on_a, on_b);
                    picture.dot(dot, Tone::A, on_a);
                    picture.dot(dot, Tone::B, on_b);
                    if is_kept {
                        draw_normal(on_a, normal, picture);
                    }
                    let text = format!("{} {}", if is_kept { "gap" } else { "dropped:" }, format_number(gap));
                    picture.label(Role::Measure, Tone::Ink, text, on_a.midpoint(on_b), normal.perp());
                }
            }
        }
    }

    /// Draws where each edge starts or ends along the tangent, and the pair of points at the cut.
    fn draw_cut(&self, clip: &Clip, end: usize, picture: &mut Picture) {
        let (normal, winner, pair) = (self.normal(), usize::from(clip.is_by_b[end]), self.pair_of(&clip.points[end]));
        draw_edges(clip, picture);
        for (side, edge) in clip.edges.iter().enumerate() {
            let (role, vertex) = (if side == winner { Role::Violated } else { Role::OtherBoundary }, edge.ends[end]);
            [normal, -normal].into_iter().for_each(|way| picture.ray(role, Tone::of(side), vertex, way));
            let (place, outward) = (self.without_rounding(edge.places[end]), [-normal, normal][side]);
            let anchor = vertex + outward * 36.0 / picture.camera.scale;
            picture.label(
                Role::Measure,
                Tone::of(side),
                format!("{} along t", format_number(place)),
                anchor,
                [-1.0, 1.0][end] * normal.perp(),
            );
        }
        let middle = DVec2::from(clip.points[0].point_b).midpoint(clip.points[1].point_b.into());
        draw_named_direction("t", middle + normal * 64.0 / picture.camera.scale, normal.perp(), picture);
        picture.line(Role::Gap, Tone::Ink, pair.points[0], pair.points[1]);
        picture.labelled_points(pair.points, format!("gap {}", format_number(pair.gap)));
    }
}

/// Highlights the two facing edges, each in its shape's colour.
fn draw_edges(clip: &Clip, picture: &mut Picture) {
    for (side, edge) in clip.edges.iter().enumerate() {
        picture.line(Role::Feature, Tone::of(side), edge.ends[0], edge.ends[1]);
    }
}

/// Draws the unit vector `direction` as an arrow of a fixed length on screen, with `name` at its tip.
fn draw_named_direction(name: &str, from: DVec2, direction: DVec2, picture: &mut Picture) {
    let tip = draw_normal(from, direction, picture);
    picture.label(Role::Label, Tone::Ink, name.into(), tip, direction);
}

/// Draws a unit normal as an arrow of a fixed length on screen, and returns the arrow's tip.
pub(crate) fn draw_normal(from: DVec2, normal: DVec2, picture: &mut Picture) -> DVec2 {
    let tip = from + normal * 30.0 / picture.camera.scale;
    picture.arrow(Role::Direction, Tone::Ink, from, tip);
    tip
}
