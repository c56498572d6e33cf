//! The picture of a search among parts.

use super::local_minimum::edge_ends;
use super::{PartsRun, PartsStep, closest_points, halved_side};
use crate::lesson::StepCursor;
use crate::numbers::format_rounded;
use crate::picture::{Figure, Legend, Picture, Role, Tone, outline};
use crate::query::Proximity;
use crate::query::compound::distance::Visit;
use crate::query::compound::pairs::ProjectedGap;
use glam::{DVec2, DVec3};

pub(crate) const LEGEND: Legend = Legend(&[
    (Role::Crease, Tone::Ink, "Measured pair"),
    (Role::Candidate, Tone::Ink, "Skipped pair"),
    (Role::Boundary, Tone::Difference, "Where one walk stops"),
]);

/// With more parts than this, they are not named, and a skip is drawn as one line between its two groups.
const FEW_PARTS: usize = 12;

impl PartsRun<'_> {
    /// Draws both shapes and the current step. The answer also shows each pair of parts that was measured or skipped.
    pub fn draw(self, figure: &Figure, cursor: StepCursor, picture: &mut Picture) {
        let (search, step) = (self.0, cursor.step.unwrap_or(usize::MAX));
        let are_few = search.shapes.iter().map(|shape| shape.parts().len()).sum::<usize>() <= FEW_PARTS;
        (0..2).for_each(|side| self.draw_body(side, figure, are_few, picture));
        match search.step_at(step) {
            PartsStep::Start => {}
            PartsStep::Walk(minimum) => {
                picture.line(Role::Boundary, Tone::Difference, minimum.points[0], minimum.points[1]);
                for (side, edge) in minimum.edges.into_iter().enumerate() {
                    let [from, to] = edge_ends(&search.outlines[side], edge);
                    picture.line(Role::Feature, Tone::of(side), from, to);
                    picture.label(
                        Role::Label,
                        Tone::of(side),
                        format!("e{edge}"),
                        from.midpoint(to),
                        (from - to).perp(),
                    );
                }
                picture.labelled_points(minimum.points, format_rounded(minimum.distance()));
                if self.is_walk_wrong(minimum.distance()) {
                    draw_rival("true", &search.found.result, picture);
                }
            }
            PartsStep::Visit(&visit) => {
                let (Visit::Measured(groups, _) | Visit::Skipped(groups, _) | Visit::Halved(groups, ..)) = visit;
                self.single_out(groups, picture);
                search.best_until(step - 1).into_iter().for_each(|best| draw_rival("best", &best, picture));
                match visit {
                    Visit::Measured(_, found) => draw_measured(&found, picture),
                    Visit::Skipped(_, shadows) => draw_shadows(&shadows, picture),
                    Visit::Halved(_, _, halves) => {
                        let side = halved_side(groups, halves[0].0);
                        for (half, role, name) in [(1, Role::Boundary, "later"), (0, Role::Violated, "next")] {
                            let (shape, group) = (&search.shapes[side].0, halves[half].0[side]);
                            picture.polygon(role, Tone::of(side), &outline(&shape.posed_hull(group)));
                            let top = shape.support(group, DVec3::new(-0.1, 1.0, 0.0)).truncate();
                            let anchor = top.midpoint(shape.centre(group).truncate());
                            picture.label(Role::Measure, Tone::Ink, name.into(), anchor, DVec2::ZERO);
                        }
                    }
                }
            }
            PartsStep::Answer => {
                self.draw_visits(are_few, picture);
                self.fill_groups(search.found.parts, picture);
                draw_measured(&search.found.result, picture);
                if let Some(minimum) = search.local_minimum {
                    picture.line(Role::Boundary, Tone::Difference, minimum.points[0], minimum.points[1]);
                }
            }
        }
    }

    /// Fades every part, and then draws a group of each shape's parts at full strength.
    fn single_out(self, groups: [usize; 2], picture: &mut Picture) {
        for shape in &self.0.shapes {
            (0..shape.parts().len())
                .for_each(|part| picture.polygon(Role::Veil, Tone::Ink, &outline(&shape.0.posed(part))));
        }
        self.fill_groups(groups, picture);
    }

    /// Draws every part in a group of A and a group of B, filled with its shape's colour.
    fn fill_groups(self, groups: [usize; 2], picture: &mut Picture) {
        for (side, parts) in self.0.parts_in(groups).into_iter().enumerate() {
            for part in parts {
                picture.polygon(Role::Polytope, Tone::of(side), &outline(&self.0.shapes[side].0.posed(part)));
            }
        }
    }

    /// Joins each pair that was measured or skipped. Unless the parts `are_few`, a skip is one line between two groups.
    fn draw_visits(self, are_few: bool, picture: &mut Picture) {
        let centre = |side: usize, group| self.0.shapes[side].0.centre(group).truncate();
        for visit in &self.0.visits {
            match visit {
                Visit::Measured(_, found) => {
                    flat_points(found).into_iter().for_each(|[a, b]| picture.line(Role::Crease, Tone::Ink, a, b));
                }
                Visit::Halved(..) => {}
                &Visit::Skipped(groups, _) => {
                    let [of_a, of_b] = if are_few { self.0.parts_in(groups) } else { groups.map(|group| vec![group]) };
                    for (&a, &b) in of_a.iter().flat_map(|a| of_b.iter().map(move |b| (a, b))) {
                        picture.line(Role::Candidate, Tone::Ink, centre(0, a), centre(1, b));
                    }
                }
            }
        }
    }

    /// Draws one shape with its convex parts, and with its selection and turning handle. `names_parts` labels each part
    /// in place of the whole.
    fn draw_body(self, side: usize, figure: &Figure, names_parts: bool, picture: &mut Picture) {
        let (shape, appearance, tone) = (&self.0.shapes[side].0, &figure.appearances[side], Tone::of(side));
        let (rings, count) = (&self.0.rings[side], shape.parts().len());
        for part in 0..count {
            picture.polygon(Role::Member, tone, &outline(&shape.posed(part)));
            if names_parts {
                picture.label(
                    Role::Label,
                    tone,
                    format!("{}{part}", ["A", "B"][side]),
                    shape.centre(part).truncate(),
                    DVec2::ZERO,
                );
            }
        }
        if !names_parts {
            picture.label(Role::Name, tone, ["A", "B"][side].into(), shape.centre(count / 2).truncate(), DVec2::ZERO);
        }
        rings.iter().for_each(|ring| picture.polygon(Role::Outline, tone, ring));
        if appearance.is_selected {
            let hull = rings.is_empty().then(|| outline(appearance.silhouette));
            rings.iter().chain(&hull).for_each(|ring| picture.polygon(Role::Selection, tone, ring));
        }
        appearance.knob.into_iter().for_each(|knob| picture.handle(Role::Handle, tone, knob));
    }
}

/// The closest points of two parts in the plane, unless the parts meet.
fn flat_points(found: &Proximity<3>) -> Option<[DVec2; 2]> {
    closest_points(found).map(|points| points.map(DVec3::truncate))
}

/// Draws the closest points of the pair that a step measured.
fn draw_measured(found: &Proximity<3>, picture: &mut Picture) {
    if let Some((points, distance)) = flat_points(found).zip(found.distance) {
        picture.closest_points(points, distance);
    }
}

/// Draws the distance with which a step compares its own, labelled with its `name`.
fn draw_rival(name: &str, found: &Proximity<3>, picture: &mut Picture) {
    if let Some(([on_a, on_b], distance)) = flat_points(found).zip(found.distance) {
        picture.line(Role::Crease, Tone::Ink, on_a, on_b);
        let text = format!("{name} {}", format_rounded(distance));
        picture.label(Role::Measure, Tone::Ink, text, on_a.midpoint(on_b), (on_b - on_a).perp());
    }
}

/// Draws the gap between two groups' projections: the two lines that bound it, and an arrow across it.
fn draw_shadows(&ProjectedGap { direction, points, gap }: &ProjectedGap, picture: &mut Picture) {
    let (direction, points) = (direction.truncate(), points.map(DVec3::truncate));
    for (side, point) in points.into_iter().enumerate() {
        [1.0, -1.0]
            .into_iter()
            .for_each(|way| picture.ray(Role::Boundary, Tone::of(side), point, way * direction.perp()));
        picture.dot(Role::Witness, Tone::of(side), point);
    }
    let middle = (points[0] + points[1]) / 2.0;
    picture.arrow(Role::Direction, Tone::Ink, middle - direction * gap / 2.0, middle + direction * gap / 2.0);
    picture.label(Role::Measure, Tone::Ink, format!("at least {}", format_rounded(gap)), middle, direction.perp());
}
