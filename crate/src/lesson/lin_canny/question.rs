//! Asks where the walk goes next.

use super::reason::{crossed_boundary, tie_break_reason};
use crate::geometry::Feature;
use crate::lesson::notation::Notation;
use crate::lesson::region::region_boundaries;
use crate::lesson::step::QueryStep;
use crate::lesson::words::{feature_name, feature_phrase, letter, point_name};
use crate::lesson::{Question, Run};
use crate::query::events::RegionTest;

/// The features that a question offers as the walk's next move: the first six neighbours, and the one that the walk
/// chose if it is not among them. Stored links number the choices in this order.
pub(super) fn offered_features(run: Run, test: &RegionTest) -> Vec<Feature> {
    let mut neighbours = run.shapes.neighbours(test.side as usize, test.features[test.side as usize]);
    // A face can have any number of sides. The walk's own choice stays among those offered.
    neighbours.truncate(6);
    if let Some(to) = crossed_boundary(test).flatten().filter(|to| !neighbours.contains(to)) {
        neighbours.insert(to.index() as usize % (neighbours.len() + 1), to);
    }
    neighbours
}

/// The question of where the walk goes at step `index`, if that step tests a region.
pub(super) fn question(run: Run, index: usize) -> Option<Question> {
    let QueryStep::Region(test) = &run.steps()[index] else { return None };
    let (side, feature, notation) = (test.side, test.features[test.side as usize], Notation::new(run.shapes));
    // Each answer is a boundary to cross, or none.
    let mut answers = vec![None];
    answers.extend(offered_features(run, test).into_iter().map(|neighbour| Some(Some(neighbour))));
    answers
        .extend((crossed_boundary(test) == Some(None) || !matches!(feature, Feature::Vertex(_))).then_some(Some(None)));

    let violated: Vec<_> = region_boundaries(run.shapes, test)
        .into_iter()
        .filter(|boundary| boundary.is_violated(notation))
        .map(|boundary| boundary.toward)
        .collect();
    let choice = |answer: &Option<Option<Feature>>| match *answer {
        None => (format!("Stays at {}", feature_name(side, feature)), violated.is_empty()),
        Some(Some(neighbour)) => (format!("To {}", feature_name(side, neighbour)), violated.contains(&Some(neighbour))),
        Some(None) => ("Point is behind".into(), violated.contains(&None)),
    };
    let (point, here) = (point_name(side.other()), feature_phrase(side, feature));
    Some(Question {
        prompt: format!("Test {point} against the region of {here}. Where does the walk go on {}?", letter(side)),
        taken: answers.iter().position(|&answer| answer == crossed_boundary(test))?,
        choices: answers.iter().map(choice).collect(),
        reason: tie_break_reason(notation, test),
    })
}
