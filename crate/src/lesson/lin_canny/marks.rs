//! The picture of a step of the walk.

use super::question::offered_features;
use super::reason::Reason;
use super::{distance_at, features_and_points};
use crate::geometry::Feature;
use crate::geometry::space::vector::direction_and_length;
use crate::lesson::notation::Notation;
use crate::lesson::region::{RegionBoundary, edge_vector};
use crate::lesson::run::Shown;
use crate::lesson::step::QueryStep;
use crate::lesson::words::plain;
use crate::lesson::{Run, StepCursor};
use crate::picture::{Figure, Picture, Role, Tone};
use crate::query::events::{Boundary, RegionTest, Verdict};

/// An edge that is shorter than this many pixels is too short to be drawn as an arrow of its own length.
const SHORTEST_ARROW: f64 = 40.0;

/// Draws the walk at `cursor`. A region test shows its arithmetic, and any other step the features, their regions and
/// their closest points, with the choices of an open question.
pub(in crate::lesson) fn draw(run: Run, figure: &Figure, cursor: StepCursor, picture: &mut Picture) {
    let step = match run.shown(cursor) {
        Shown::Taken(QueryStep::Region(test)) => return draw_region_test(figure, test, picture),
        Shown::Before(QueryStep::Answer) | Shown::Taken(QueryStep::Answer) => {
            draw_shapes_and_features(figure, run.result.features, [!run.result.intersecting; 2], picture);
            return figure.draw_answer(run.result, picture);
        }
        Shown::Before(step) | Shown::Taken(step) => step,
    };
    let (tracked, points) = features_and_points(run, step);
    let points = points.map(|point| figure.project(point));
    let with_regions = [0, 1].map(|side| match step {
        QueryStep::Region(test) => !cursor.is_asking || side == test.side as usize,
        _ => false,
    });
    draw_shapes_and_features(figure, Some(tracked), with_regions, picture);
    if let (QueryStep::Region(test), true) = (step, cursor.is_asking) {
        picture.dot(Role::Tested, Tone::Ink, points[test.side.other() as usize]);
        for choice in offered_features(run, test) {
            figure.draw_feature(test.side as usize, choice, Role::Upcoming, picture);
        }
    }
    picture.closest_points(points, distance_at(run, step));
}

/// Draws both shapes and highlights the `tracked` features, each with its Voronoi region if `with_regions` says so.
fn draw_shapes_and_features(
    figure: &Figure,
    tracked: Option<[Feature; 2]>,
    with_regions: [bool; 2],
    picture: &mut Picture,
) {
    if with_regions.contains(&true) || figure.shows_all_regions {
        figure.draw_regions([0, 1].map(|side| tracked.map(|pair| pair[side]).filter(|_| with_regions[side])), picture);
    }
    figure.draw_bodies(tracked, picture);
    for (side, feature) in tracked.into_iter().flatten().enumerate() {
        figure.draw_feature(side, feature, Role::Feature, picture);
    }
}

/// Draws the one region that is tested, the two vectors that decide the test, and the side that the point is on.
fn draw_region_test(figure: &Figure, test: &RegionTest, picture: &mut Picture) {
    let (side, other, notation) = (test.side as usize, test.side.other() as usize, Notation::new(figure.shapes));
    let (feature, reason) = (test.features[side], Reason::of(notation, test));
    // A point that stays is on the side that its region's own shading shows.
    if let Reason::Boundary(boundary) = reason
        && test.verdict != Verdict::Inside
        && !figure.shapes.are_in_space()
    {
        let half_plane = [figure.shapes.vertex(side, boundary.from), direction_and_length(boundary.along).0];
        picture.region(Role::Finding, Tone::Ink, &[half_plane.map(|vector| figure.project(vector)).into()]);
    }
    // Only the vertices that the deciding line names are marked.
    let bare = Figure { shows_vertices: figure.shows_vertices && figure.shows_all_regions, ..*figure };
    draw_shapes_and_features(&bare, Some(test.features), [side == 0, side == 1], picture);

    let place = match (test.verdict, reason) {
        (Verdict::Inside, _) => "inside",
        (Verdict::Overlap | Verdict::Move(Boundary::Behind, _), _) => "behind",
        (_, Reason::Boundary(crossed)) if crossed.is_violated(notation) => "past the boundary",
        _ => "on the boundary",
    };
    match test.verdict {
        Verdict::Inside => {}
        Verdict::Overlap => figure.draw_violated_boundary(side, [feature; 2], Boundary::Behind, picture),
        Verdict::Move(boundary, to) => {
            figure.draw_violated_boundary(side, [feature, to], boundary, picture);
            figure.draw_feature(side, to, Role::Upcoming, picture);
        }
    }
    let points = test.points.map(|point| figure.project(point));
    picture.line(Role::OtherBoundary, Tone::Ink, points[0], points[1]);
    picture.dot(Role::Tested, Tone::Ink, points[other]);
    picture.labelled_points(points, place.into());
    match reason {
        Reason::Boundary(boundary) => draw_factors(figure, test, &boundary, picture),
        Reason::Clipped { ends, .. } => {
            let (name, along) = edge_vector(figure.shapes, test.side.other(), ends);
            figure.draw_heading(plain(&name), test.points[other], along, picture);
            picture.arrow(Role::Direction, Tone::Ink, points[side], points[other]);
            ends.into_iter().for_each(|end| figure.name_vertex(other, end, picture));
        }
        Reason::NoTest => {}
    }
}

/// Draws the two vectors of a boundary's test from their common vertex, and names the vertices that define them.
fn draw_factors(figure: &Figure, test: &RegionTest, boundary: &RegionBoundary, picture: &mut Picture) {
    let side = test.side as usize;
    let from = figure.shapes.vertex(side, boundary.from);
    let [(offset_name, offset), (name, vector)] = boundary.factors(test.side, figure.shapes);
    figure.draw_vector(plain(&offset_name), from, offset, picture);
    // An edge has a length that can be seen in the shape, but a normal's length means nothing.
    if boundary.multiplies_by_edge() && vector.length() * picture.camera.scale >= SHORTEST_ARROW {
        figure.draw_vector(plain(&name), from, vector, picture);
    } else {
        figure.draw_heading(plain(&name), from, vector, picture);
    }
    for vertex in boundary.vertices().into_iter().filter(|&vertex| test.features[side] != Feature::Vertex(vertex)) {
        figure.name_vertex(side, vertex, picture);
    }
}
