//! Problems to do by hand: small whole coordinates, a chosen number of moves, and one right answer at every step.
//!
//! The modules `walk`, `gjk`, `depth` and `difference` repeat the algorithms with exact sign tests. The versions in
//! `query` round, and break ties silently, so they cannot show that a step had no tie. A change to those versions must
//! also never change a seed's problem.

mod depth;
mod difference;
mod draft;
mod generator;
mod gjk;
mod walk;

use super::fields::Fields;
use super::pair::body::BodyOutline;
use crate::error::Result;
use crate::geometry::Feature;
use crate::numbers::format_list;
use crate::picture::View;
use crate::query::{Algorithm, Options};
use draft::Draft;
pub(crate) use generator::ExerciseGenerator;
use glam::DVec2;

/// The least gap or overlap that shows plainly on a sheet's grid.
const LEAST_VISIBLE_LENGTH: f64 = 0.5;

/// What [`exercise`] returns.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Exercise {
    /// The vertices of a convex polygon, counter-clockwise. They are whole numbers of at most 20 in size.
    pub a: Vec<[f64; 2]>,
    /// The vertices of the other polygon, in the same form.
    pub b: Vec<[f64; 2]>,
    /// The algorithm and its start, for [`query`](crate::query) or [`trace`](crate::trace).
    pub options: Options,
    /// The URL fragment that opens this run at its first step.
    pub link: String,
}

/// A problem that `algorithm` solves in exactly `moves` iterations, with one right answer at every step.
///
/// Different seeds give different problems, and a seed's problem is the same in every release. Fails unless the request
/// is for [`Algorithm::LinCanny`] with at most 13 moves, [`Algorithm::Gjk`] with at most 5,
/// [`Algorithm::GjkIntersection`] with at most 4, or [`Algorithm::Sat`] with at most 9.
///
/// ```
/// use convex_lab::{Algorithm, Shape, exercise, query};
///
/// let problem = exercise(Algorithm::Gjk, 7, 3)?;
/// let result = query(&Shape::polygon(&problem.a)?, &Shape::polygon(&problem.b)?, problem.options)?;
/// assert_eq!(result.iterations, 3);
/// # Ok::<(), convex_lab::Error>(())
/// ```
pub fn exercise(algorithm: Algorithm, seed: u32, moves: u32) -> Result<Exercise> {
    Ok(ExerciseGenerator::named(algorithm.name())?.problem(seed, moves)?.to_exercise())
}

/// A finished exercise, which can become an [`Exercise`] or be loaded into a scene.
pub(crate) struct GeneratedProblem {
    algorithm: Algorithm,
    seed: u32,
    draft: Draft,
}

impl GeneratedProblem {
    pub fn to_exercise(&self) -> Exercise {
        let fields: String = self.fields().iter().map(|(key, value)| format!("{key}={value}&")).collect();
        let link = format!("{fields}step=1&view={}&axes=1&v=1", self.view().text());
        let options = Options::new(self.algorithm).start(self.start_features());
        let options = self.start_axis().map_or(options, |axis| options.axis(axis));
        Exercise { a: self.points(0), b: self.points(1), options, link }
    }

    /// The vertices of A − B from the lowest, as indices into A and B. `None` if there is a choice in their order.
    #[cfg(feature = "bindings")]
    pub fn outline(&self) -> Option<Vec<[usize; 2]>> {
        difference::outline(&self.draft.shapes)
    }

    /// The vertices of polygon A if `side` is 0, and of polygon B if it is 1.
    fn points(&self, side: usize) -> Vec<[f64; 2]> {
        self.draft.shapes[side].iter().map(|&point| point.into()).collect()
    }

    /// The vertices at which Lin-Canny starts. `None` for the other algorithms.
    fn start_features(&self) -> Option<[Feature; 2]> {
        (self.algorithm == Algorithm::LinCanny)
            .then(|| self.draft.start_vertices.map(|index| Feature::Vertex(index as u32)))
    }

    /// The direction in which GJK first searches. `None` for the other algorithms.
    fn start_axis(&self) -> Option<[f64; 2]> {
        matches!(self.algorithm, Algorithm::Gjk | Algorithm::GjkIntersection).then(|| self.draft.axis.into())
    }

    /// The link fields that make the default pair into this problem.
    pub(super) fn fields(&self) -> Fields {
        let outline = |side| BodyOutline::Points(self.points(side).into()).text();
        let mut fields = vec![
            ("alg", self.algorithm.to_string()),
            ("seed", self.seed.to_string()),
            ("a", outline(0)),
            ("b", outline(1)),
        ];
        fields.extend(self.start_features().map(|[on_a, on_b]| ("from", format!("{on_a},{on_b}"))));
        fields.extend(self.start_axis().map(|axis| ("dir", format_list(&axis, ","))));
        fields
    }

    /// A view that shows both shapes, with room for their labels.
    pub(super) fn view(&self) -> View {
        let points = self.draft.shapes.iter().flatten();
        let (low, high) = points.fold((DVec2::MAX, DVec2::MIN), |(low, high), &each| (low.min(each), high.max(each)));
        View { centre: (low + high) / 2.0, size: high - low + 6.0 }
    }
}
