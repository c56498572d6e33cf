//! What editing adds to the picture and the panel.

use crate::numbers::{decade, exact, list, rounded};
use crate::picture::{Picture, Role, Tone};
use crate::world::fields::MAX_LINK_BYTES;
use crate::world::pair::Pair;
use crate::world::pair::body::{MAX_VERTICES, Outline};
use crate::world::pair::solid::Solid;
use crate::world::{Control, Display, Editor, Hand, Setup};
use glam::DVec2;

/// More crosses than this would bury the shape.
const MAX_DROPPED_SHOWN: usize = 2_000;

impl Pair {
    pub(in crate::world) fn draw_editing(&self, hand: &Hand, picture: &mut Picture) {
        for side in 0..2 {
            let tone = Tone::of(side);
            for (index, point) in self.vertex_handles(side, hand).into_iter().enumerate() {
                if side == hand.selected && hand.vertex == Some(index) {
                    picture.dot(Role::Selection, tone, point);
                    let coordinates = point.to_array().map(|value| rounded(value, picture.camera.precision() - 1));
                    let text = format!("({})", list(&coordinates, ", "));
                    picture.label(Role::Measure, tone, text, point, point - self.setup.centre(side));
                }
                picture.dot(Role::Grip, tone, point);
            }
            for &point in self.setup.dropped(side).iter().take(MAX_DROPPED_SHOWN) {
                let (point, arm) = (self.silhouette(side).pose.apply(point), DVec2::splat(5.5 / picture.camera.scale));
                picture.line(Role::Dropped, tone, point - arm, point + arm);
                picture.line(Role::Dropped, tone, point - arm.perp(), point + arm.perp());
            }
        }
        for (_, middle) in self.gaps(hand, &picture.camera) {
            let (tone, arm) = (Tone::of(hand.selected), DVec2::X * 3.0 / picture.camera.scale);
            picture.dot(Role::Adder, tone, middle);
            picture.line(Role::Dropped, tone, middle - arm, middle + arm);
            picture.line(Role::Dropped, tone, middle - arm.perp(), middle + arm.perp());
        }
    }

    /// The part of the panel that any world with two bodies to edit has.
    pub(in crate::world) fn editing_display(&self, hand: &Hand) -> Display {
        let count = |name, label, side| {
            Control::count(name, label, self.shapes().vertex_count(side), [self.fewest_vertices(), MAX_VERTICES])
        };
        Display {
            tools: vec!["editor"],
            options: vec![
                count("count-a", "Vertices of A", 0),
                count("count-b", "Vertices of B", 1),
                Control::Button { name: "new-shapes", label: "New shapes" },
            ],
            is_in_space: self.setup.is_in_space(),
            notice: self.hull_notice(hand),
            editor: self.editor(hand),
            ..Display::default()
        }
    }

    fn editor(&self, hand: &Hand) -> Option<Editor> {
        let side = hand.selected;
        hand.is_editing.then(|| {
            let (placement, exponent) = (self.setup.tidy_placement(side), decade(self.setup.unit()) - 2);
            let tidy = |point: DVec2| list(&point.to_array().map(|value| rounded(value, exponent)), ", ");
            let body = &self.setup.bodies[side];
            let radii = match body.outline {
                Outline::Ellipse(radii) => vec![radii.x, radii.y],
                Outline::Solid(Solid::Named(_, ref sizes)) if !sizes.is_empty() => sizes.clone(),
                _ => Vec::from_iter(Some(body.rounding).filter(|&rounding| rounding > 0.0)),
            };
            Editor {
                side: ["a", "b"][side],
                pose: placement.numbers(body.is_solid()).into_iter().map(exact).collect(),
                points: self.vertex_handles(side, hand).into_iter().map(tidy).collect(),
                vertex: hand.vertex,
                kind: body.kind(),
                is_too_large: self.setup.bodies.iter().map(|body| body.text.len()).sum::<usize>() > MAX_LINK_BYTES,
                radii: radii.into_iter().map(exact).collect(),
            }
        })
    }

    /// Tells of points that a hull has left out.
    fn hull_notice(&self, hand: &Hand) -> Option<String> {
        let side = [hand.selected, 1 - hand.selected].into_iter().find(|&side| !self.setup.dropped(side).is_empty())?;
        let (name, count) = (["A", "B"][side], self.setup.dropped(side).len());
        let points = if count == 1 { "point" } else { "points" };
        Some(format!("{name} is the hull of its points: {count} {points} dropped (×)."))
    }
}
