//! The picture of a search among parts.

use super::stuck::ends;
use super::{PartsRun, Step};
use crate::lesson::{Moment, Progress};
use crate::numbers::brief;
use crate::picture::{Figure, Legend, Picture, Role, Tone, outline};
use crate::query::compound::distance::{Shadows, Visit};
use glam::{DVec2, DVec3};

pub(crate) const LEGEND: Legend = Legend(&[
    (Role::Crease, Tone::Ink, "Measured pair"),
    (Role::Candidate, Tone::Ink, "Skipped pair"),
    (Role::Boundary, Tone::Difference, "Where one walk stops"),
]);

/// With more parts than this, they are not named, and a skip is drawn as one line between its two groups.
const FEW_PARTS: usize = 12;

impl PartsRun<'_> {
    pub fn draw(self, figure: &Figure, moment: Moment, picture: &mut Picture) {
        let (search, step) = (self.0, moment.step.unwrap_or(usize::MAX));
        let are_few = search.shapes.iter().map(|shape| shape.parts().len()).sum::<usize>() <= FEW_PARTS;
        (0..2).for_each(|side| self.draw_body(side, figure, are_few, picture));
        let centre = |side: usize, group| search.shapes[side].0.centre(group).truncate();
        let points = |found| {
            Progress::of(found)
                .points
                .filter(|_| !found.intersecting)
                .map(|points| points.map(|point| DVec3::from(point).truncate()))
        };
        for visit in search.visits_until(step) {
            match visit {
                Visit::Measured(_, found) => {
                    points(found).into_iter().for_each(|[a, b]| picture.line(Role::Crease, Tone::Ink, a, b))
                }
                Visit::Halved(..) => {}
                &Visit::Skipped(groups, _) => {
                    let [of_a, of_b] = if are_few { search.members(groups) } else { groups.map(|group| vec![group]) };
                    for (&a, &b) in of_a.iter().flat_map(|a| of_b.iter().map(move |b| (a, b))) {
                        picture.line(Role::Candidate, Tone::Ink, centre(0, a), centre(1, b));
                    }
                }
            }
        }

        let shown = search.step(step);
        let groups = match shown {
            Step::Visit(Visit::Measured(groups, _) | Visit::Skipped(groups, _) | Visit::Halved(groups, _)) => {
                Some(groups)
            }
            Step::Answer => Some(search.found.parts),
            _ => None,
        };
        for (side, parts) in groups.iter().flat_map(|&groups| search.members(groups).into_iter().enumerate()) {
            parts.into_iter().for_each(|part| {
                picture.polygon(Role::Polytope, Tone::of(side), &outline(&search.shapes[side].0.placed(part)))
            });
        }
        let measured = match &shown {
            Step::Visit(Visit::Measured(_, found)) => Some(found),
            Step::Visit(Visit::Skipped(_, shadows)) => return draw_shadows(shadows, picture),
            Step::Walk(stuck) => {
                picture.line(Role::Boundary, Tone::Difference, stuck.points[0], stuck.points[1]);
                for (side, edge) in stuck.edges.into_iter().enumerate() {
                    let [from, to] = ends(&search.outlines[side], edge);
                    picture.line(Role::Feature, Tone::of(side), from, to);
                    picture.label(
                        Role::Label,
                        Tone::of(side),
                        format!("e{edge}"),
                        (from + to) / 2.0,
                        (from - to).perp(),
                    );
                }
                picture.labelled_points(stuck.points, brief(stuck.distance()));
                None
            }
            Step::Answer => Some(&search.found.result),
            Step::Visit(Visit::Halved(groups, halves)) => {
                let side = usize::from(halves[0].0[0] == groups[0]);
                for (half, _) in halves {
                    picture.polygon(
                        Role::Boundary,
                        Tone::of(side),
                        &outline(&search.shapes[side].0.placed(half[side])),
                    );
                }
                None
            }
            Step::Start => None,
        };
        if let Some((points, distance)) = measured.and_then(|found| points(found).zip(found.distance)) {
            picture.witnesses(points, distance);
        }
        if let (Step::Answer, Some(stuck)) = (&shown, search.stuck) {
            picture.line(Role::Boundary, Tone::Difference, stuck.points[0], stuck.points[1]);
        }
    }

    fn draw_body(self, side: usize, figure: &Figure, names_parts: bool, picture: &mut Picture) {
        let (shape, look, tone) = (&self.0.shapes[side].0, &figure.looks[side], Tone::of(side));
        let (whole, count) = (&self.0.outlines[side], shape.parts().len());
        for part in 0..count {
            picture.polygon(Role::Member, tone, &outline(&shape.placed(part)));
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
        picture.polygon(Role::Outline, tone, whole);
        if look.is_selected {
            picture.polygon(
                Role::Selection,
                tone,
                &if whole.is_empty() { outline(look.silhouette) } else { whole.clone() },
            );
        }
        look.knob.into_iter().for_each(|knob| picture.dot(Role::Handle, tone, knob));
    }
}

/// The two lines that bound the gap, and n across it.
fn draw_shadows(&Shadows { direction, points, gap }: &Shadows, picture: &mut Picture) {
    let (direction, points) = (direction.truncate(), points.map(DVec3::truncate));
    for (side, point) in points.into_iter().enumerate() {
        [1.0, -1.0]
            .into_iter()
            .for_each(|way| picture.ray(Role::Boundary, Tone::of(side), point, way * direction.perp()));
        picture.dot(Role::Witness, Tone::of(side), point);
    }
    let middle = (points[0] + points[1]) / 2.0;
    picture.arrow(Role::Direction, Tone::Ink, middle - direction * gap / 2.0, middle + direction * gap / 2.0);
    picture.label(Role::Measure, Tone::Ink, format!("{} along n", brief(gap)), middle, direction.perp());
}
