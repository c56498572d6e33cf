//! Features and their Voronoi regions.

use super::{Figure, Picture, Role, Tone, outline};
use crate::geometry::{Corner, Feature, Shape, vector::outward_normal};
use crate::query::Shapes;
use crate::query::events::Boundary;
use glam::DVec2;

/// Pixels of outline that a vertex needs before its rays are drawn: as hints, or when all are asked for.
const ROOM_FOR_HINTS: f64 = 40.0;
const ROOM_FOR_RAYS: f64 = 5.0;

/// A vertex, or the start of an edge, with the directions of the edges that meet there, in world coordinates.
fn world_corner(shape: &Shape, feature: Feature) -> Corner {
    shape.polygon.corner(shape.polygon.renumber(feature).index()).transformed(&shape.pose)
}

/// The start and direction of the two rays that bound a feature's Voronoi region, the clockwise one first.
fn region_rays(shape: &Shape, feature: Feature) -> [(DVec2, DVec2); 2] {
    let corner = world_corner(shape, feature);
    let normal = outward_normal(corner.outgoing);
    match feature {
        Feature::Vertex(_) => [(corner.point, outward_normal(corner.incoming)), (corner.point, normal)],
        _ => [(corner.point, normal), (corner.next, normal)],
    }
}

/// Fills the Voronoi region of a polygon's feature, as far as the edge of the pane.
fn shade_region(shape: &Shape, feature: Feature, role: Role, tone: Tone, picture: &mut Picture) {
    let [(start, previous), (end, next)] = region_rays(shape, feature);
    picture.region(role, tone, &[(start, previous.perp()), (end, -next.perp()), (start, previous + next)]);
}

impl Figure<'_> {
    /// Draws the Voronoi regions of the `tracked` features, and the other regions too if all are asked for. Otherwise a
    /// polygon's other regions get only short hints of their boundaries, where there is room.
    pub fn draw_regions(&self, tracked: [Option<Feature>; 2], picture: &mut Picture) {
        let shapes = match self.shapes {
            Shapes::Plane(shapes) => shapes,
            Shapes::Space(solids) => return self.draw_cells(solids, tracked, picture),
        };
        for (side, shape) in shapes.into_iter().enumerate().filter(|(_, shape)| shape.polygon.len() > 1) {
            let (tone, room) = (Tone::of(side), self.pixels_per_vertex(side, picture));
            // With vertices too close to tell apart, a sample of the rays shows the pattern.
            for index in (0..shape.polygon.len()).step_by((ROOM_FOR_RAYS / room).max(1.0) as usize) {
                let edge = shape.polygon.renumber(Feature::Edge(index));
                if self.shows_all_regions && room >= ROOM_FOR_RAYS {
                    shade_region(shape, edge, Role::OtherRegion, tone, picture);
                }
                for (start, direction) in region_rays(shape, edge) {
                    if self.shows_all_regions {
                        picture.ray(Role::OtherBoundary, tone, start, direction);
                    } else if room >= ROOM_FOR_HINTS {
                        picture.line(
                            Role::OtherBoundary,
                            tone,
                            start,
                            start + direction * (0.4 * room).min(56.0) / picture.camera.scale,
                        );
                    }
                }
            }
            if let Some(feature) = tracked[side] {
                shade_region(shape, feature, Role::Region, tone, picture);
                for (start, direction) in region_rays(shape, feature) {
                    picture.ray(Role::Boundary, tone, start, direction);
                }
            }
        }
        shapes.into_iter().for_each(|shape| picture.clear_regions(&outline(shape)));
    }

    /// Highlights one of `side`'s features in the style of `role`, and labels it with its name.
    pub fn draw_feature(&self, side: usize, feature: Feature, role: Role, picture: &mut Picture) {
        let tone = Tone::of(side);
        let shape = match self.shapes {
            Shapes::Plane(shapes) => shapes[side],
            Shapes::Space(solids) => return self.draw_feature_in_space(solids[side], feature, role, tone, picture),
        };
        let corner = world_corner(shape, feature);
        let (anchor, inward) = match feature {
            Feature::Vertex(_) => {
                picture.dot(role, tone, corner.point);
                (corner.point, (corner.incoming + corner.outgoing).perp())
            }
            _ => {
                picture.line(role, tone, corner.point, corner.next);
                ((corner.point + corner.next) / 2.0, corner.outgoing.perp())
            }
        };
        picture.label(Role::Label, tone, feature.to_string(), anchor, inward);
    }

    /// Highlights the boundary of `feature`'s region that a point is beyond. `neighbour` is the feature across that
    /// boundary, and is ignored for the side behind.
    pub fn draw_violated_boundary(
        &self,
        side: usize,
        [feature, neighbour]: [Feature; 2],
        boundary: Boundary,
        picture: &mut Picture,
    ) {
        let tone = Tone::of(side);
        let shape = match self.shapes {
            Shapes::Plane(shapes) => shapes[side],
            Shapes::Space(_) if boundary == Boundary::Behind => {
                return self.draw_feature(side, feature, Role::Violated, picture);
            }
            Shapes::Space(solids) => {
                return self.draw_cell_wall(solids[side], [feature, neighbour], Role::Violated, tone, picture);
            }
        };
        let [previous, next] = region_rays(shape, feature);
        match boundary {
            Boundary::Previous => picture.ray(Role::Violated, tone, previous.0, previous.1),
            Boundary::Next => picture.ray(Role::Violated, tone, next.0, next.1),
            Boundary::Behind => picture.line(Role::Violated, tone, previous.0, next.0),
        }
    }
}
