//! Checks that the judge accepts the crate's own steps. The tests and the long run share this check.

use convex_lab::{Algorithm, Claim, Options, Shape, StepKind, judge, trace};

/// Traces Lin-Canny, `auto` and each form of GJK on the pair, and submits their steps to the judge. Fails with the
/// first mistake that the judge claims to find.
pub fn check_own_steps([a, b]: &[Shape; 2]) -> Result<(), String> {
    for algorithm in
        [Algorithm::LinCanny, Algorithm::Auto, Algorithm::Gjk, Algorithm::GjkIntersection, Algorithm::GjkNesterov]
    {
        let claims = trace(a, b, Options::new(algorithm)).unwrap().steps.into_iter().map(|step| match step.kind {
            StepKind::Start { features, simplex, .. } => Claim::Start { features, simplex },
            StepKind::Region { next, side, features, .. } => {
                Claim::Region { next, side: Some(side), features: Some(features) }
            }
            StepKind::Support { direction, w, momentum, .. } => {
                Claim::Support { direction, w, momentum: Some(momentum) }
            }
            StepKind::Simplex { simplex, .. } => Claim::Simplex { simplex },
            StepKind::Expand { face, direction, w, .. } => Claim::Expand { face, direction, w },
            StepKind::Answer { distance, intersecting, depth: Some(depth), .. } => {
                Claim::Depth { depth, normal: None, distance, intersecting: Some(intersecting) }
            }
            StepKind::Answer { distance, intersecting, .. } => {
                Claim::Answer { distance, intersecting: Some(intersecting) }
            }
            _ => Claim::Other,
        });
        if let Some(mistake) = judge(a, b, &claims.collect::<Vec<_>>()).unwrap() {
            return Err(format!("{algorithm} is accused: {mistake:?}"));
        }
    }
    Ok(())
}
