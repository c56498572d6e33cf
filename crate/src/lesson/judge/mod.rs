//! Finds the step to blame in somebody else's run.
//!
//! The judge never compares the run with the lab's own. Each step is held to what makes such a step valid, with room
//! for rounding, so any start, any choice at a tie and any length of direction will do.

mod answer;
mod expansion;
mod review;
mod ruling;
mod search;
mod walk;

pub(crate) use review::Review;

use super::Working;
use super::notation::{Notation, format_distinctly};
use crate::error::{Result, error};
use crate::geometry::{Feature, Shape};
use crate::query::{Options, Proximity, Shapes, Side};
use glam::DVec3;
use ruling::{Correction, Fault, Gravity, Ruling};

/// One step that a program says it took, in world coordinates and the shapes' own numbering.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "bindings", derive(serde::Deserialize), serde(tag = "kind", rename_all = "lowercase"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each kind's comment names its fields")]
pub enum Claim {
    /// A walk starts from `features`, and GJK from a `simplex`.
    Start { features: Option<[Feature; 2]>, simplex: Option<Vec<[f64; 2]>> },
    /// After a test, the walk holds `next`. It may say which `side` it tested, and which `features` it held before.
    Region { next: [Feature; 2], side: Option<Side>, features: Option<[Feature; 2]> },
    /// `w` is the support point of A − B along `direction`. With `momentum`, any direction is allowed.
    Support { direction: [f64; 2], w: [f64; 2], momentum: Option<bool> },
    /// GJK keeps `simplex`.
    Simplex { simplex: Vec<[f64; 2]> },
    /// EPA finds the support point `w` along `direction`, straight out of `face`, its edge nearest the origin.
    Expand { face: Vec<[f64; 2]>, direction: [f64; 2], w: [f64; 2] },
    /// The `distance`, or whether the shapes are `intersecting`, or both.
    Answer { distance: Option<f64>, intersecting: Option<bool> },
    /// An answer that has a `depth`, and may have the `normal` along which B gets clear soonest.
    Depth { depth: f64, normal: Option<[f64; 2]>, distance: Option<f64>, intersecting: Option<bool> },
    /// A step of a known kind that could not be read, and why.
    #[cfg_attr(feature = "bindings", serde(skip))]
    Unreadable(String),
    /// A step of any other kind, which is skipped.
    #[cfg_attr(feature = "bindings", serde(other))]
    Other,
}

impl Claim {
    fn is_answer(&self) -> bool {
        matches!(self, Self::Answer { .. } | Self::Depth { .. })
    }
}

/// A wrong step.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Mistake {
    /// The step's place in the list, from 0.
    pub index: usize,
    /// What the step should have been, and the working that shows it.
    pub text: String,
}

/// The step to blame in a run of Lin-Canny, of either form of GJK, or of EPA. Fails if a shape is not a polygon.
///
/// For a wrong answer, that is the first wrong step that the run never made up for. A run that is cut short is judged as
/// far as it goes, but one with no step that the judge knows is a mistake.
///
/// ```
/// use convex_lab::{Claim, Shape, judge};
///
/// let (a, b) = (Shape::hull(&[[0.0, 0.0], [2.0, 0.0]])?, Shape::hull(&[[5.0, 0.0], [7.0, 1.0]])?);
/// let slip = Claim::Support { direction: [1.0, 0.0], w: [-5.0, -1.0], momentum: None };
/// assert!(judge(&a, &b, &[slip])?.unwrap().text.starts_with("w should be (−3, 0)"));
/// # Ok::<(), convex_lab::Error>(())
/// ```
pub fn judge(a: &Shape, b: &Shape, steps: &[Claim]) -> Result<Option<Mistake>> {
    let (rulings, blamed) = Judge::new([a, b], steps)?.rule_on_run(steps);
    if steps.is_empty() {
        return Ok(Some(Mistake { index: 0, text: "The run has no steps and no answer.".into() }));
    }
    Ok(blamed.map(|index| Mistake { index, text: rulings[index].paragraph() }))
}

/// Follows a program's claimed steps in order, and rules on each.
struct Judge<'a> {
    polygons: [&'a Shape; 2],
    notation: Notation<'a>,
    /// The correct result for the two polygons.
    truth: Proximity<3>,
    /// The largest error in a length that a correct program's rounding could explain.
    slack: f64,
    /// Whether the program reports no distance above 0, and so is held only to the rules of GJK's yes-or-no form.
    is_yes_or_no: bool,
    /// Whether a depth must be the least. One from steps that the judge does not know, such as MPR's, need not be.
    seeks_least_depth: bool,
    walk: walk::ClaimedWalk,
    search: search::ClaimedSearch,
    expansion: Option<expansion::ClaimedExpansion>,
}

impl<'a> Judge<'a> {
    /// Prepares to judge `claims` about two polygons. Fails if a shape is curved.
    fn new(polygons: [&'a Shape; 2], claims: &[Claim]) -> Result<Self> {
        let shapes = Shapes::Plane(polygons);
        if shapes.are_curved() {
            return Err(error!(Unsupported: "judge takes only polygons, and one of these shapes is curved"));
        }
        let extent: f64 =
            polygons.map(Shape::bounding_box).iter().map(|(low, high)| (*high - *low).max_element()).sum();
        Ok(Self {
            polygons,
            notation: Notation::new(shapes),
            truth: shapes.query(Options::default())?,
            slack: 1e-9 * extent + 1e-13 * shapes.magnitude() + f64::MIN_POSITIVE,
            is_yes_or_no: !claims.iter().any(|claim| {
                matches!(claim, Claim::Answer { distance, .. } | Claim::Depth { distance, .. } if *distance > Some(0.0))
            }),
            seeks_least_depth: !claims.contains(&Claim::Other)
                || claims.iter().any(|claim| matches!(claim, Claim::Expand { .. })),
            expansion: None,
            walk: walk::ClaimedWalk::default(),
            search: search::ClaimedSearch::default(),
        })
    }

    /// Rules on every claim of a run, and gives the index of the one to blame.
    fn rule_on_run(&mut self, claims: &[Claim]) -> (Vec<Ruling>, Option<usize>) {
        let mut rulings: Vec<Ruling> = claims.iter().map(|claim| self.rule_on(claim)).collect();
        let answers = claims.iter().zip(&rulings).filter(|(claim, _)| claim.is_answer());
        let is_answer_right = answers.map(|(_, ruling)| ruling.fault.is_none()).reduce(|all, each| all && each);
        let blamed = ruling::step_to_blame(&rulings, is_answer_right).or_else(|| {
            let knows_none = claims.iter().all(|claim| *claim == Claim::Other || claim.is_answer());
            let first = claims.iter().position(|claim| *claim == Claim::Other).filter(|_| knows_none)?;
            rulings[first] =
                Ruling::wrong("No step has a kind that the judge knows: start, region, support, simplex or expand");
            Some(first)
        });
        (rulings, blamed)
    }

    /// Rules on the program's next claim, and updates the features or the simplex that the program holds.
    fn rule_on(&mut self, claim: &Claim) -> Ruling {
        let lifted = |points: &[[f64; 2]]| points.iter().map(|&[x, y]| DVec3::new(x, y, 0.0)).collect::<Vec<_>>();
        match claim {
            Claim::Start { features: Some(features), .. } => self.rule_on_first_features(*features),
            Claim::Start { simplex, .. } => self.rule_on_first_simplex(&lifted(simplex.as_deref().unwrap_or_default())),
            &Claim::Region { next, side, features } => self.rule_on_region_test(next, side, features),
            &Claim::Support { direction, w, momentum } => {
                let points = lifted(&[direction, w]);
                self.rule_on_support(points[0], points[1], momentum == Some(true))
            }
            Claim::Simplex { simplex } => self.rule_on_reduction(&lifted(simplex)),
            Claim::Expand { face, direction, w } => {
                let points = lifted(&[*direction, *w]);
                self.rule_on_expansion(&lifted(face), points[0], points[1])
            }
            &Claim::Answer { distance, intersecting } => self.rule_on_answer(distance, intersecting),
            &Claim::Depth { depth, normal, distance, intersecting } => {
                let has_more = distance.is_some() || intersecting.is_some();
                has_more
                    .then(|| self.rule_on_answer(distance, intersecting))
                    .filter(|ruling| ruling.fault.is_some() || !self.seeks_least_depth)
                    .unwrap_or_else(|| self.rule_on_depth(depth, normal.map(|[x, y]| DVec3::new(x, y, 0.0))))
            }
            Claim::Unreadable(why) => Ruling::wrong(why.clone()),
            Claim::Other => {
                self.walk.may_have_moved = true;
                Ruling::default()
            }
        }
    }

    /// The point of A − B that is farthest along `unit`.
    fn support_point(&self, unit: DVec3) -> DVec3 {
        self.notation.shapes.support(0, unit) - self.notation.shapes.support(1, -unit)
    }

    /// Writes the deciding comparison of two named values, with as many digits as it takes to tell them apart.
    fn write_comparison(&self, (name, value): (&str, f64), (other_name, other): (&str, f64), working: &mut Working) {
        let [first, second] = format_distinctly([value, other]);
        working.deciding_equation(match value.partial_cmp(&other) {
            Some(std::cmp::Ordering::Equal) => format!("{name} = {first} = {other_name}"),
            Some(std::cmp::Ordering::Less) => format!("{name} = {first} < {second} = {other_name}"),
            Some(std::cmp::Ordering::Greater) => format!("{name} = {first} > {second} = {other_name}"),
            None => format!("{name} = {first}"),
        });
    }

    /// Two points as text, with as many digits as it takes to tell them apart.
    fn format_apart(&self, points: [DVec3; 2]) -> [String; 2] {
        with_enough_digits(points, points.map(|point| self.notation.point(point)))
    }

    /// Two directions as text, with as many digits as it takes to tell them apart.
    fn format_directions(&self, directions: [DVec3; 2]) -> [String; 2] {
        with_enough_digits(directions, directions.map(|direction| self.notation.direction(direction)))
    }
}

/// The `short` texts of two vectors if they differ, and otherwise longer ones that do.
fn with_enough_digits([first, second]: [DVec3; 2], short: [String; 2]) -> [String; 2] {
    if short[0] != short[1] {
        return short;
    }
    let [xs, ys] = [[first.x, second.x], [first.y, second.y]].map(format_distinctly);
    [0, 1].map(|which| format!("({}, {})", xs[which], ys[which]))
}
