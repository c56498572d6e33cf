//! Holds a trace's result to its own steps, and to the result of a query, in the plane or in space.

use convex_lab::{Algorithm, Proximity, Step, StepKind, Trace};

/// Whether `step`, which leads to `following`, is an iteration. Where its fields do not say, its sentence does.
fn is_move<P>(step: &Step<P>, following: &Step<P>) -> bool {
    let says = |phrase: &str| step.text.contains(phrase);
    match &step.kind {
        StepKind::Region { features, next, .. } => next != features,
        StepKind::Narrow { .. } => says("the better the aim") || says("arc is ruled out"),
        StepKind::Support { .. } => says("joins the simplex"),
        StepKind::Expand { .. } => says("EPA pushes"),
        StepKind::Portal { .. } => {
            ["falls short", "Nothing lies beyond", "the search stops"].iter().all(|end| !says(end))
        }
        StepKind::Axis { .. } => matches!(following.kind, StepKind::Axis { .. }),
        _ => false,
    }
}

/// Checks that the result repeats the last step and counts the moves in the steps.
pub fn check_against_steps<const D: usize>(Trace { result, steps, .. }: &Trace<D>) -> Result<(), String> {
    let last = steps.last().map(|step| &step.kind);
    let is_repeated = matches!(last, Some(&StepKind::Answer { intersecting, distance, depth, .. })
        if (intersecting, distance, depth) == (result.intersecting, result.distance, result.depth));
    if !is_repeated {
        return Err(format!("the last step is {last:?}, and the result is {result:?}"));
    }
    let moves = steps.windows(2).filter(|pair| is_move(&pair[0], &pair[1])).count();
    if moves != result.iterations as usize {
        return Err(format!("the steps make {moves} moves, and the result is {result:?}"));
    }
    Ok(())
}

/// Checks that a named algorithm gives the same bits traced as queried. Untraced, `auto` may take a shortcut, so its
/// lengths need only agree to within `slack`.
pub fn check_against_query<const D: usize>(
    algorithm: Algorithm,
    traced: &Proximity<D>,
    queried: &Proximity<D>,
    slack: f64,
) -> Result<(), String> {
    let are_close = |first: Option<f64>, second: Option<f64>| {
        first.zip(second).is_some_and(|(first, second)| (first - second).abs() <= slack)
    };
    let agree = if algorithm == Algorithm::Auto {
        traced.intersecting == queried.intersecting
            && are_close(traced.distance, queried.distance)
            && are_close(traced.depth, queried.depth)
    } else {
        // Debug prints different text for different bits, even 0 and -0.
        format!("{traced:?}") == format!("{queried:?}")
    };
    if agree { Ok(()) } else { Err(format!("the trace gives {traced:?}, and the query {queried:?}")) }
}
