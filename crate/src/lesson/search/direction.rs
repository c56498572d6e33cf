//! Search directions as a student would find them: without normalising, so that whole numbers stay whole.

use super::{Q, portal_size, sample_name};
use crate::geometry::space::vector::direction_and_length;
use crate::lesson::notation::{Notation, format_number};
use crate::lesson::step::QueryStep;
use crate::lesson::support::between_centres;
use crate::lesson::{Run, Working};
use crate::query::events::{Blend, Sample};
use glam::DVec3;

/// A direction, and the working that gives it.
#[derive(Default)]
pub(in crate::lesson) struct WorkedDirection {
    pub vector: DVec3,
    /// Equations for the vectors that the direction is made from.
    ingredients: Vec<String>,
    /// The sentences that say how it is made, if its formula does not.
    method: String,
    /// The sides of its equation after its name, such as "= −w1 = (5, 5)".
    sides: String,
}

/// The vector along which MPR's ray runs: from the `centre` of A − B to the origin, or the algorithm's own `unit` vector
/// if those are the same point.
pub(in crate::lesson) fn ray_vector(centre: DVec3, unit: DVec3) -> DVec3 {
    if direction_and_length(-centre).0.abs_diff_eq(unit, 1e-9) { -centre } else { unit }
}

/// The edge of a simplex from its first point to the one at `place`: its name, its vector, and its equation.
fn edge(notation: Notation, simplex: &[Sample], place: usize) -> (String, DVec3, String) {
    let name = format!("{} − {}", sample_name(&simplex[place]), sample_name(&simplex[0]));
    let vector = simplex[place].point() - simplex[0].point();
    (format!("({name})"), vector, format!("{name} = {}", notation.point(vector)))
}

/// The cross product of two named vectors, in the order that puts it on the side of `unit`, and its formula.
fn cross_towards(unit: DVec3, [first, second]: [(&str, DVec3); 2]) -> (String, DVec3) {
    let [left, right] = if first.1.cross(second.1).dot(unit) < 0.0 { [second, first] } else { [first, second] };
    (format!("{} × {}", left.0, right.0), left.1.cross(right.1))
}

impl WorkedDirection {
    /// Adds the working to the current block, and calls the direction `name`.
    pub fn write(&self, name: &str, working: &mut Working) {
        self.ingredients.iter().for_each(|equation| working.equation(equation));
        if !self.method.is_empty() {
            working.note(self.method.trim());
        }
        working.equation(format!("{name} {}", self.sides));
    }

    /// The direction `vector`, which `method` explains and no formula gives.
    fn given(notation: Notation, method: &str, vector: DVec3) -> Self {
        Self { vector, method: method.into(), sides: format!("= {}", notation.direction(vector)), ..Self::default() }
    }

    /// The direction `vector`, found by `method` and `formula`, either of which may be empty. If rounding has spoilt
    /// the vector, or it has grown tiny near a curve, the algorithm's own `unit` vector takes its place.
    fn derived(notation: Notation, method: &str, (formula, vector): (String, DVec3), unit: DVec3) -> Self {
        let (own_unit, length) = direction_and_length(vector);
        if !own_unit.abs_diff_eq(unit, 1e-3) {
            let method = "The points are too nearly in line to fix a direction, so this one is the algorithm's choice.";
            return Self::given(notation, method, unit);
        }
        // Towards a curve the simplex shrinks to nothing, and so would the vector.
        if !own_unit.abs_diff_eq(unit, 1e-13) || (notation.shapes.are_curved() && length < 1e-3) {
            let subject = if formula.is_empty() { "it" } else { &formula };
            return Self::given(notation, &format!("{method} Scale {subject} to length 1."), unit);
        }
        let given = Self::given(notation, method, vector);
        if formula.is_empty() { given } else { Self { sides: format!("= {formula} {}", given.sides), ..given } }
    }

    /// The direction at right angles to a simplex, on the side of `unit`. `way` names that side in the working.
    fn perpendicular_to(notation: Notation, simplex: &[Sample], unit: DVec3, way: &str) -> Self {
        let Some(first) = simplex.first() else { return Self::given(notation, "", unit) };
        let edges: Vec<_> = (1..simplex.len()).map(|place| edge(notation, simplex, place)).collect();
        let (back, to_origin) = (format!("−{}", sample_name(first)), -first.point());
        let (method, formula) = match &edges[..] {
            [] => (String::new(), (back, to_origin)),
            [(name, along, _)] if notation.shapes.are_in_space() => (
                format!("Go at right angles to the edge, {way}."),
                (format!("({name} × {back}) × {name}"), along.cross(to_origin).cross(*along)),
            ),
            [(_, along, _)] => (
                format!("Turn that edge a quarter turn {way}."),
                (String::new(), cross_towards(unit, [("", *along), ("", DVec3::Z)]).1),
            ),
            [first, second, ..] => (
                format!("Go at right angles to the triangle, {way}."),
                cross_towards(unit, [(&first.0, first.1), (&second.0, second.1)]),
            ),
        };
        let start = format!("{} = {}", sample_name(first), notation.point(first.point()));
        let start = (!edges.is_empty()).then_some(start);
        let first_product = match &edges[..] {
            [(name, along, _)] if notation.shapes.are_in_space() => {
                let product = notation.direction(along.cross(to_origin));
                Some(format!("{name} × −{} = {product}", sample_name(first)))
            }
            _ => None,
        };
        let ingredients = start.into_iter().chain(edges.into_iter().map(|edge| edge.2)).chain(first_product).collect();
        Self { ingredients, ..Self::derived(notation, &method, formula, unit) }
    }

    /// The direction from a simplex to the origin, which the algorithm found to be `unit`.
    pub fn to_origin(notation: Notation, simplex: &[Sample], unit: DVec3) -> Self {
        Self::perpendicular_to(notation, simplex, unit, "towards the origin")
    }

    /// The direction of GJK's first support point, or `None` if the run starts from features, from a curve's centre, or
    /// from an arbitrary point.
    pub fn first(run: Run) -> Option<Self> {
        let notation = Notation::new(run.shapes);
        let axis = run.options.axis.map(DVec3::from);
        let axis = axis.map(|axis| if run.shapes.are_in_space() { axis } else { axis.with_z(0.0) });
        let (method, vector) = match axis.filter(|&axis| axis != DVec3::ZERO) {
            _ if run.is_warm() => return None,
            Some(axis) => ("The first direction was given.", axis),
            None if !run.lesson.takes_start => ("Any first direction will do.", DVec3::X),
            None if run.shapes.have_curve() => return None,
            None => match between_centres(notation, "") {
                (vector, _) if direction_and_length(vector).1 <= notation.rounding => {
                    // In the plane the search goes along the zero vector itself, on which all the vertices tie.
                    run.shapes
                        .are_in_space()
                        .then_some(("The centres coincide, so any direction will do.", DVec3::X))?
                }
                (vector, sides) => return Some(Self { vector, sides: sides.trim().into(), ..Self::default() }),
            },
        };
        Some(Self::given(notation, method, vector))
    }

    /// The `unit` direction that Nesterov's momentum made from `blend`.
    fn with_momentum(notation: Notation, Blend { weight, parts }: Blend, unit: DVec3) -> Self {
        let sum = weight * parts[0] + (1.0 - weight) * parts[1];
        let ([old, new], [kept, rest]) =
            (parts.map(|part| notation.direction(part)), [weight, 1.0 - weight].map(format_number));
        let has_curve = notation.shapes.have_curve();
        let method = format!(
            "This blends the last m with the slope at y, the same blend of {Q} and the last support point. At first both m and y are {Q}. {}",
            if has_curve {
                "The slope is 2y."
            } else {
                "The slope is y, and it and the last m are scaled to length 1."
            }
        );
        let ingredients = vec![format!("m = {kept} {old} + {rest} {new} = {}", notation.direction(sum))];
        let sides = format!("= −m ÷ |m| = {}", notation.direction(unit));
        Self { vector: unit, ingredients, method, sides }
    }

    /// The `unit` direction in which MPR searches while its portal has only the `known` corners.
    fn across_ray(notation: Notation, known: &[Sample], ray: DVec3, unit: DVec3) -> Self {
        match known {
            [] => Self::derived(notation, "", ("ray".into(), ray), unit),
            [only] if notation.shapes.are_in_space() => {
                let name = sample_name(only);
                let formula = (format!("({name} × ray) × ray"), only.point().cross(ray).cross(ray));
                Self::derived(notation, &format!("Go at right angles to the ray, away from {name}."), formula, unit)
            }
            [only] => {
                let method = format!("Turn the ray a quarter turn away from {}.", sample_name(only));
                let turned = cross_towards(unit, [("", ray), ("", DVec3::Z)]).1;
                Self::derived(notation, &method, (String::new(), turned), unit)
            }
            _ => {
                let (name, along, equation) = edge(notation, known, 1);
                let formula = cross_towards(unit, [("ray", ray), (&name, along)]);
                let method = "Go at right angles to the ray and the edge, towards the ray.";
                Self { ingredients: vec![equation], ..Self::derived(notation, method, formula, unit) }
            }
        }
    }

    /// The direction in which `step` looked for a support point, or `None` if it looked for none.
    pub fn of(run: Run, step: &QueryStep) -> Option<Self> {
        let (notation, probe) = (Notation::new(run.shapes), step.probe()?);
        let (known, unit) = (&probe.known[..], probe.direction);
        Some(match *step {
            QueryStep::Support { nearest: None, .. } => Self::first(run)?,
            QueryStep::Support { blend: Some(blend), .. } => Self::with_momentum(notation, blend, unit),
            QueryStep::Support { .. } => Self::to_origin(notation, known, unit),
            QueryStep::Portal { centre, ray, .. } if known.len() < portal_size(run) => {
                Self::across_ray(notation, known, ray_vector(centre, ray), unit)
            }
            QueryStep::Portal { .. } => Self::perpendicular_to(notation, known, unit, "away from the centre"),
            _ if known[0].number == known[1].number => {
                Self::given(notation, "The polytope is still one point, so any direction will do.", unit)
            }
            _ => Self::perpendicular_to(notation, known, unit, "outwards"),
        })
    }
}
