//! The walk's working: the closest points, each boundary's test, and the rule that picks a move.

use super::closest::ClosestPointsWorking;
use super::features_and_points;
use super::reason::{Reason, crossed_boundary, tie_break_reason};
use crate::geometry::Feature::{self, Face};
use crate::geometry::space::vector::direction_and_length;
use crate::lesson::notation::{Notation, format_equals, format_number, vertex_name};
use crate::lesson::region::{RegionBoundary, edge_vector, face_normal, region_boundaries, write_face_normal};
use crate::lesson::step::QueryStep;
use crate::lesson::words::{feature_name, letter, point_name};
use crate::lesson::working::{Row, Working};
use crate::lesson::{Run, ending};
use crate::query::events::{Boundary, RegionTest, Verdict};
use crate::query::{Shapes, Side};
use glam::DVec3;

/// A list of tests that is longer than this is cut down to those that matter.
const MOST_LISTED: usize = 8;

/// Writes the arithmetic of step `index` of the walk.
pub(in crate::lesson) fn working(run: Run, index: usize, working: &mut Working) {
    let (notation, step) = (Notation::new(run.shapes), &run.steps()[index]);
    let (features, points) = features_and_points(run, run.step_with_state(index));
    let closest = ClosestPointsWorking { notation, features, points };
    match step {
        QueryStep::Start | QueryStep::Stall { .. } => {
            closest.write(working);
            closest.write_distance(working);
            if let QueryStep::Stall { .. } = step {
                working.verdict("No move lowers this by more than rounding, so GJK takes over.");
            }
        }
        QueryStep::Region(test) => {
            // The step before has already found the closest points, if it held the same pair.
            if run.step_with_state(index - 1).held_pair(run.shapes).is_none_or(|(held, _)| held != features) {
                closest.write(working);
            }
            write_region_test(&closest, test, working);
        }
        QueryStep::Meet { .. } => {
            closest.write(working);
            working.block("Distance");
            working.deciding_equation(format!("|{} − {}| = 0", point_name(Side::B), point_name(Side::A)));
            working.so("the features meet");
        }
        _ => ending::working(run, step, working),
    }
}

/// Writes the test of a point against each boundary of a Voronoi region, and the move that follows. A region with many
/// boundaries lists only those that decide the step or that the point is beyond.
fn write_region_test(closest: &ClosestPointsWorking, test: &RegionTest, working: &mut Working) {
    let (notation, side) = (closest.notation, test.side);
    let (reason, all) = (Reason::of(notation, test), region_boundaries(notation.shapes, test));
    let decides = |boundary: &RegionBoundary| match reason {
        Reason::Boundary(deciding) => deciding.toward == boundary.toward,
        _ => false,
    };
    let is_marked = |boundary: &RegionBoundary| decides(boundary) || Some(boundary.toward) == crossed_boundary(test);
    let mut listed = all.clone();
    if all.len() > MOST_LISTED {
        let others = all.iter().filter(|boundary| !is_marked(boundary) && boundary.is_violated(notation));
        listed = all.iter().filter(|boundary| is_marked(boundary)).chain(others).take(MOST_LISTED).copied().collect();
    }

    write_givens(notation, test, &listed, working);
    for boundary in &listed {
        working.block(match boundary.toward {
            Some(neighbour) => format!("Boundary with {}", feature_name(side, neighbour)),
            None => format!("Behind {}", feature_name(side, test.features[side as usize])),
        });
        boundary.write_wall_normal(side, notation, working);
        if decides(boundary) {
            working.deciding_equation_in_brief(boundary.format_test(side, notation));
        } else {
            working.equation(boundary.format_test(side, notation));
        }
    }
    if !listed.is_empty() {
        working.block(format!("Is {} past a boundary?", point_name(side.other())));
        working.note("A product above 0 means that it is. Dividing by the length of the vector that crosses the boundary at right angles says how far.");
        let mark = if test.verdict == Verdict::Inside { "nearest" } else { "chosen" };
        let row = |boundary: &RegionBoundary| {
            let name = boundary.toward.map_or("behind".into(), |neighbour| feature_name(side, neighbour));
            let [product, distance] =
                [boundary.shown_value(notation), boundary.distance_beyond(notation)].map(format_number);
            Row::new([name, product, distance], mark, is_marked(boundary))
        };
        working.table(&["boundary", "product", "how far"], listed.iter().map(row).collect());
        if listed.len() < all.len() {
            working.note(format!("The region has {} more boundaries.", all.len() - listed.len()));
        }
    }
    write_verdict(notation, test, &listed, working);
    match reason {
        Reason::Clipped { ends, .. } => write_slope(notation, test, ends, working),
        _ if working.deciding.is_empty() => closest.write_distance(working),
        _ => {}
    }
}

/// Writes the tested point, and the vertices and normals that the tests of `boundaries` use.
fn write_givens(notation: Notation, test: &RegionTest, boundaries: &[RegionBoundary], working: &mut Working) {
    let (side, other) = (test.side, test.side.other());
    working.block(format!("The region of {}", feature_name(side, test.features[side as usize])));
    working.equation(format!("{} = {}", point_name(other), notation.point(test.points[other as usize])));
    let mut written = Vec::new();
    for vertex in boundaries.iter().flat_map(RegionBoundary::vertices) {
        if !written.contains(&vertex) {
            working.equation(notation.vertex(side, vertex));
            written.push(vertex);
        }
    }
    for feature in boundaries.iter().filter_map(|boundary| boundary.toward).chain([test.features[side as usize]]) {
        if let Face(face) = feature {
            write_face_normal(notation, side, face, working);
        }
    }
}

/// Writes what follows from the tests of the `boundaries`, with the rule that chooses if their signs do not.
fn write_verdict(notation: Notation, test: &RegionTest, boundaries: &[RegionBoundary], working: &mut Working) {
    let (side, feature) = (test.side, test.features[test.side as usize]);
    let violated: Vec<Option<Feature>> =
        boundaries.iter().filter(|boundary| boundary.is_violated(notation)).map(|boundary| boundary.toward).collect();
    match test.verdict {
        Verdict::Inside if boundaries.is_empty() => {
            working.verdict(format!("{} is one point, whose region is everywhere, so it stays.", letter(side)));
        }
        Verdict::Inside => {
            let margin = if violated.is_empty() { "" } else { " by more than rounding" };
            working.verdict(format!("None is above 0{margin}, so {} stays.", feature_name(side, feature)));
        }
        Verdict::Move(Boundary::Behind, _) | Verdict::Overlap => write_jump(notation, test, working),
        Verdict::Move(_, to) if violated == [Some(to)] => {
            working.verdict(format!("Only one is above 0, so move to {}.", feature_name(side, to)));
        }
        Verdict::Move(_, to) => {
            let faces: Vec<Feature> = violated.into_iter().flatten().filter(|each| matches!(each, Face(_))).collect();
            if faces.len() > 1 && faces.contains(&to) {
                write_heights(notation, test, &faces, to, working);
            }
            working.verdict(format!("{}, so move to {}.", tie_break_reason(notation, test), feature_name(side, to)));
        }
    }
}

/// Writes the product which shows that a clipped edge, running between `ends`, does not rise as it leaves the region.
fn write_slope(notation: Notation, test: &RegionTest, ends: [u32; 2], working: &mut Working) {
    let (side, other) = (test.side, test.side.other());
    let (edge, along) = edge_vector(notation.shapes, other, ends);
    let product = notation.sign_test(test.points[other as usize] - test.points[side as usize], along);
    working.outcome_block("The edge's slope at the wall");
    working.deciding_equation_in_brief(format!("({} − {})·({edge}) = {product}", point_name(other), point_name(side)));
    working.so(format!("the edge is no higher on its way out, towards {}", vertex_name(other, ends[1])));
}

/// A vertex of a polygon's edge or a polytope's face, and the outward normal there.
fn facet_plane(shapes: Shapes, side: Side, facet: Feature) -> (u32, DVec3) {
    let corners = shapes.corners(side as usize, facet);
    let normal = match facet {
        Face(face) => face_normal(shapes, side as usize, face),
        _ => edge_vector(shapes, side, [corners[0], corners[1]]).1.cross(DVec3::Z),
    };
    (corners[0], normal)
}

/// How far the tested point is outside one of the tested shape's edges or faces.
fn height_above(notation: Notation, test: &RegionTest, facet: Feature) -> f64 {
    let (corner, normal) = facet_plane(notation.shapes, test.side, facet);
    let offset = test.points[test.side.other() as usize] - notation.shapes.vertex(test.side as usize, corner);
    notation.dot_or_zero(offset, direction_and_length(normal).0)
}

/// Writes a table of the tested point's heights above `facets`, and works out that of the `highest` in full.
fn write_heights(notation: Notation, test: &RegionTest, facets: &[Feature], highest: Feature, working: &mut Working) {
    let (side, point) = (test.side, point_name(test.side.other()));
    let kind = if notation.shapes.are_in_space() { "face" } else { "edge" };
    working.outcome_block(format!("How far {point} is outside each {kind}"));
    let row = |&facet: &Feature| {
        let normal = notation.direction(facet_plane(notation.shapes, side, facet).1);
        let cells = [feature_name(side, facet), normal, format_number(height_above(notation, test, facet))];
        Row::new(cells, "largest", facet == highest)
    };
    working.table(&[kind, "normal n", "height"], facets.iter().map(row).collect());

    let (corner, normal) = facet_plane(notation.shapes, side, highest);
    let offset = test.points[side.other() as usize] - notation.shapes.vertex(side as usize, corner);
    working.equation(format!(
        "height = ({point} − {})·n ÷ |n| = {}·{} ÷ {} {}",
        vertex_name(side, corner),
        notation.point(offset),
        notation.direction(normal),
        format_number(direction_and_length(normal).1),
        format_equals(height_above(notation, test, highest))
    ));
}

/// For a point behind a feature, writes how far it is outside each edge or face, and which one the walk jumps to. If
/// the point is outside none, the verdict is that it is inside the shape.
fn write_jump(notation: Notation, test: &RegionTest, working: &mut Working) {
    let (side, mut facets) = (test.side, notation.shapes.facets(test.side as usize).collect::<Vec<_>>());
    let higher =
        |best, each| if height_above(notation, test, each) > height_above(notation, test, best) { each } else { best };
    let (highest, verdict) = match test.verdict {
        Verdict::Move(_, to) => (Some(to), format!("So jump to {}.", feature_name(side, to))),
        _ => (
            facets.iter().copied().reduce(higher),
            format!("None is above 0, so {} is in {}.", point_name(side.other()), letter(side)),
        ),
    };
    if let Some(highest) = highest {
        let count = facets.len();
        facets.retain(|&facet| count <= 2 * MOST_LISTED || facet == highest);
        write_heights(notation, test, &facets, highest, working);
        if facets.len() < count {
            working.note(format!("The other {} are no larger.", count - 1));
        }
    }
    working.verdict(verdict);
}
