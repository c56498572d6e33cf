//! What editing adds to the picture and the panel.

use crate::numbers::{decimal_exponent, format_exact, format_list, round_to_decimal_place};
use crate::picture::{Picture, Role, Tone};
use crate::world::fields::MAX_LINK_BYTES;
use crate::world::pair::PairWorld;
use crate::world::pair::body::{BodyOutline, MAX_VERTICES};
use crate::world::pair::mesh::ConcaveMesh;
use crate::world::pair::solid::SolidOutline;
use crate::world::{Control, Editor, Interaction, Setup, WorldPanel};
use glam::DVec2;

/// More crosses than this would bury the shape.
const MAX_DROPPED_SHOWN: usize = 2_000;

impl PairWorld {
    /// Draws the handles on vertices, the selected vertex's coordinates, the crosses on dropped points, and the plus
    /// signs that add a vertex.
    pub(in crate::world) fn draw_editing(&self, interaction: &Interaction, picture: &mut Picture) {
        for side in 0..2 {
            let tone = Tone::of(side);
            for (index, point) in self.vertex_handles(side, interaction).into_iter().enumerate() {
                if side == interaction.selected && interaction.vertex == Some(index) {
                    picture.dot(Role::Selection, tone, point);
                    let coordinates =
                        point.to_array().map(|value| round_to_decimal_place(value, picture.camera.precision() - 1));
                    let text = format!("({})", format_list(&coordinates, ", "));
                    picture.label(Role::Measure, tone, text, point, point - self.setup.centre(side));
                }
                picture.handle(Role::Grip, tone, point);
            }
            for &point in self.dropped(side).iter().take(MAX_DROPPED_SHOWN) {
                let (point, arm) =
                    (self.silhouette(side).pose.point_to_world(point), DVec2::splat(5.5 / picture.camera.scale));
                picture.line(Role::Dropped, tone, point - arm, point + arm);
                picture.line(Role::Dropped, tone, point - arm.perp(), point + arm.perp());
            }
        }
        for (_, middle) in self.edge_middles(interaction, &picture.camera) {
            picture.handle(Role::Adder, Tone::of(interaction.selected), middle);
        }
    }

    /// The part of the panel that any world with two bodies to edit has.
    pub(in crate::world) fn editing_panel(&self, interaction: &Interaction) -> WorldPanel {
        let count = |name, label, side| {
            Control::count(name, label, self.shapes().vertex_count(side), [self.fewest_vertices(), MAX_VERTICES])
        };
        WorldPanel {
            tools: Vec::from_iter((!interaction.lock.covers(0) || !interaction.lock.covers(1)).then_some("editor")),
            options: vec![
                count("count-a", "Vertices of A", 0),
                count("count-b", "Vertices of B", 1),
                Control::Button { name: "new-shapes", label: "New shapes" },
            ],
            is_in_space: self.setup.is_in_space(),
            notice: self.mesh_notice().or_else(|| self.hull_notice(interaction)),
            editor: self.editor(interaction),
            ..WorldPanel::default()
        }
    }

    /// The selected body's values for the editor, or `None` while the editor is closed.
    fn editor(&self, interaction: &Interaction) -> Option<Editor> {
        let side = interaction.selected;
        interaction.is_editing.then(|| {
            let (placement, exponent) = (self.setup.rounded_placement(side), decimal_exponent(self.setup.unit()) - 2);
            let tidy = |point: DVec2| {
                format_list(&point.to_array().map(|value| round_to_decimal_place(value, exponent)), ", ")
            };
            let body = &self.setup.bodies[side];
            let radii = match body.outline {
                BodyOutline::Ellipse(radii) => vec![radii.x, radii.y],
                BodyOutline::Solid(SolidOutline::Named(_, ref sizes)) if !sizes.is_empty() => sizes.clone(),
                _ => Vec::from_iter(Some(body.rounding).filter(|&rounding| rounding > 0.0)),
            };
            Editor {
                side: ["a", "b"][side],
                pose: placement.numbers(body.is_solid()).into_iter().map(format_exact).collect(),
                points: self.vertex_handles(side, interaction).into_iter().map(tidy).collect(),
                vertex: interaction.vertex,
                kind: if self.setup.is_ray_origin(side) { "ray" } else { body.kind() },
                takes_solids: self.setup.takes_solids,
                is_too_large: self.setup.bodies.iter().map(|body| body.text.len()).sum::<usize>() > MAX_LINK_BYTES,
                radii: radii.into_iter().map(format_exact).collect(),
            }
        })
    }

    /// Sentences that say which bodies stand for concave meshes, and whether those meshes are drawn.
    fn mesh_notice(&self) -> Option<String> {
        let meshes = self.setup.bodies.each_ref().map(|body| body.mesh.as_ref());
        let measured =
            |name| format!("{name} is concave. The lab measures its convex hull, which the mesh does not fill.");
        let mut notice = match meshes {
            [None, None] => return None,
            [Some(_), None] => measured("A's mesh"),
            [None, Some(_)] => measured("B's mesh"),
            _ => "Both meshes are concave. The lab measures their convex hulls, which they do not fill.".into(),
        };
        for (name, mesh) in ["A", "B"].into_iter().zip(meshes) {
            if mesh == Some(&ConcaveMesh::TooLargeToDraw) {
                notice += &format!(" {name}'s mesh has too many triangles to draw.");
            }
        }
        Some(notice)
    }

    /// A sentence that says how many points a body's hull has dropped, or else that it fills the body's gaps. It is
    /// about the selected body if both qualify, and is `None` if neither does.
    fn hull_notice(&self, interaction: &Interaction) -> Option<String> {
        let side = [interaction.selected, 1 - interaction.selected].into_iter().find(|&side| {
            !self.dropped(side).is_empty() || (self.compounds.is_none() && self.setup.bodies[side].is_concave)
        })?;
        let (name, count) = (["A", "B"][side], self.dropped(side).len());
        Some(match count {
            0 => format!("{name} is the hull of its points, which fills the gaps between them."),
            1 => format!("{name} is the hull of its points: 1 point dropped (×)."),
            _ => format!("{name} is the hull of its points: {count} points dropped (×)."),
        })
    }
}
