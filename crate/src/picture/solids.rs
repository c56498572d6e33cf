//! Draws polytopes and their Voronoi cells, projected to the same marks as all else.

use super::{Figure, Picture, Role, Tone, outline};
use crate::geometry::Feature;
use crate::geometry::degrees::spiral_direction;
use crate::geometry::space::{Polytope, Pose, Shape};
use glam::{DVec2, DVec3};

/// The direction towards the light, which is at the upper left, in the viewer's axes.
const LIGHT: DVec3 = DVec3::new(-0.45, 0.7, 0.55);
const SHADES: [Role; 6] = [Role::Shade0, Role::Shade1, Role::Shade2, Role::Shade3, Role::Shade4, Role::Shade5];
/// Beyond these many vertices, hidden edges and then all edges would be a grey haze.
const MAX_WITH_HIDDEN_EDGES: usize = 64;
const MAX_WITH_EDGES: usize = 300;

/// Approximates a convex solid by the hull of its support points in `count` evenly spread directions.
pub(crate) fn polytope_from_support(support: &dyn Fn(DVec3) -> DVec3, count: u32) -> Polytope {
    Polytope::around(&(0..count).map(|index| support(spiral_direction(f64::from(index), count))).collect::<Vec<_>>())
}

impl Figure<'_> {
    /// Draws a polytope with shaded faces, clear edges in front and faint ones behind. If it stands for a smooth solid,
    /// only its outline and sharp creases are drawn as edges.
    pub fn draw_polytope(&self, polytope: &Polytope, pose: &Pose, is_smooth: bool, tone: Tone, picture: &mut Picture) {
        let points: Vec<DVec2> =
            polytope.points.iter().map(|&point| self.project(pose.point_to_world(point))).collect();
        let normals: Vec<DVec3> = polytope.normals.iter().map(|&normal| self.basis * pose.rotate(normal)).collect();
        for (face, normal) in (0..).zip(&normals).filter(|(_, normal)| normal.z > 0.0) {
            let corners: Vec<DVec2> =
                polytope.face_sides.of(face).iter().map(|side| points[side.vertex as usize]).collect();
            picture.polygon(SHADES[(((1.0 - normal.dot(LIGHT)) * 4.6) as usize).min(5)], tone, &corners);
        }
        let least_crease = if is_smooth || points.len() > MAX_WITH_EDGES { 0.7 } else { 1.0 - 1e-7 };
        for edge in &polytope.edges {
            let [left, right] = edge.faces.map(|face| normals.get(face as usize).copied().unwrap_or(DVec3::ZERO));
            let role = match (left.z > 0.0, right.z > 0.0) {
                (true, false) | (false, true) => Role::Outline,
                _ if normals.is_empty() => Role::Outline,
                _ if left.dot(right) > least_crease => continue,
                (true, true) => Role::Crease,
                _ if is_smooth || points.len() <= MAX_WITH_HIDDEN_EDGES => Role::OtherBoundary,
                _ => continue,
            };
            picture.line(role, tone, points[edge.ends[0] as usize], points[edge.ends[1] as usize]);
        }
        if let [point] = points[..] {
            picture.dot(Role::Body, tone, point);
        }
    }

    /// Draws and names both solids, the farther one first so that the nearer one veils it.
    pub(super) fn draw_solids(&self, solids: [&Shape; 2], picture: &mut Picture) {
        let nearness = |side: usize| (self.basis * self.appearances[side].centre).z;
        for side in if nearness(0) <= nearness(1) { [0, 1] } else { [1, 0] } {
            let (solid, tone, stand_in) = (solids[side], Tone::of(side), self.appearances[side].stand_in);
            picture.polygon(Role::Veil, tone, &outline(self.appearances[side].silhouette));
            if let Some(mesh) = self.appearances[side].mesh {
                self.draw_faint_mesh(mesh, &solid.pose, tone, picture);
            }
            self.draw_polytope(stand_in.unwrap_or(&solid.polytope), &solid.pose, stand_in.is_some(), tone, picture);
            picture.label(Role::Name, tone, ["A", "B"][side].into(), self.centre(side), DVec2::ZERO);
        }
    }

    /// Draws a square of the plane through `point` at right angles to the unit vector `normal`. Its sides are `pixels`
    /// from its middle.
    pub fn draw_plane_patch(&self, [point, normal]: [DVec3; 2], pixels: f64, tone: Tone, picture: &mut Picture) {
        let first = normal.any_orthonormal_vector() * pixels / picture.camera.scale;
        let second = normal.cross(first);
        picture.polygon(
            Role::Wall,
            tone,
            &[first + second, first - second, -first - second, second - first].map(|arm| self.project(point + arm)),
        );
    }

    /// Draws the world's axes in a corner of the pane, so that the reader can tell how the view has turned.
    pub fn compass(&self, picture: &mut Picture) {
        let camera = picture.camera;
        let hub = camera.world(DVec2::new(camera.low.x + 36.0, camera.high.y - 36.0));
        for (axis, name) in DVec3::AXES.into_iter().zip(["x", "y", "z"]) {
            let arm = self.project(axis) / camera.scale;
            picture.line(Role::Axis, Tone::Ink, hub, hub + 18.0 * arm);
            picture.label(Role::Tick, Tone::Ink, name.into(), hub + 26.0 * arm, DVec2::ZERO);
        }
    }

    /// Highlights a solid's vertex, edge or face in the style of `role`, and labels it with its name.
    pub(super) fn draw_feature_in_space(
        &self,
        solid: &Shape,
        feature: Feature,
        role: Role,
        tone: Tone,
        picture: &mut Picture,
    ) {
        let corners = solid.polytope.corners(feature);
        let points: Vec<DVec2> = corners
            .iter()
            .map(|&corner| self.project(solid.pose.point_to_world(solid.polytope.point(corner))))
            .collect();
        picture.polygon(role, tone, &points);
        let middle = points.iter().sum::<DVec2>() / points.len() as f64;
        let inward = if points.len() > 2 {
            DVec2::ZERO
        } else {
            self.project(solid.pose.point_to_world(solid.polytope.centre)) - middle
        };
        picture.label(Role::Label, tone, feature.to_string(), middle, inward);
    }

    /// Draws the wall between the Voronoi cells of two neighbouring features, cut off some way out. The wall is the
    /// smaller feature, swept along the larger one's normals.
    pub(super) fn draw_cell_wall(
        &self,
        solid: &Shape,
        pair: [Feature; 2],
        role: Role,
        tone: Tone,
        picture: &mut Picture,
    ) {
        let polytope = &solid.polytope;
        let length = (self.appearances[1].centre.distance(self.appearances[0].centre) * 0.5).max(self.unit * 0.8);
        let camera = picture.camera;
        let out = |corner: u32, direction: DVec3| {
            let start = polytope.point(corner);
            let room = camera.distance_to_edge(
                self.project(solid.pose.point_to_world(start)),
                self.project(solid.pose.rotate(direction)),
                8.0,
            );
            start + direction * length.min(room)
        };
        let corners = match pair {
            [Feature::Edge(edge), Feature::Face(face)] | [Feature::Face(face), Feature::Edge(edge)] => {
                let ([start, end], normal) = (polytope.edges[edge as usize].ends, polytope.normals[face as usize]);
                vec![polytope.point(start), polytope.point(end), out(end, normal), out(start, normal)]
            }
            [Feature::Vertex(vertex), Feature::Edge(edge)] | [Feature::Edge(edge), Feature::Vertex(vertex)]
                if !polytope.normals.is_empty() =>
            {
                let edge = &polytope.edges[edge as usize];
                let [left, right] = edge.faces.map(|face| polytope.normals[face as usize]);
                let middle = (left + right - edge.inward[0] - edge.inward[1]).normalize_or_zero();
                vec![polytope.point(vertex), out(vertex, left), out(vertex, middle), out(vertex, right)]
            }
            _ => return,
        };
        picture.polygon(
            role,
            tone,
            &corners.into_iter().map(|corner| self.project(solid.pose.point_to_world(corner))).collect::<Vec<_>>(),
        );
    }

    /// Draws the Voronoi cells of the `tracked` features. If all regions are asked for, a solid with few faces also has
    /// every face's cell drawn in outline.
    pub(super) fn draw_cells(&self, solids: [&Shape; 2], tracked: [Option<Feature>; 2], picture: &mut Picture) {
        for (side, solid) in solids.iter().enumerate() {
            let faces = solid.polytope.normals.len() as u32;
            let others = (0..faces)
                .filter(|_| self.shows_all_regions && faces <= 60)
                .map(|face| (Feature::Face(face), Role::OtherBoundary));
            for (feature, role) in others.chain(tracked[side].map(|feature| (feature, Role::Wall))) {
                for neighbour in self.shapes.neighbours(side, feature).into_iter().take(64) {
                    self.draw_cell_wall(solid, [feature, neighbour], role, Tone::of(side), picture);
                }
            }
        }
    }
}
