//! Problems to do by hand: small whole coordinates, a chosen number of moves, and one right answer at every step.
//!
//! `walk` and `gjk` follow the algorithms again in exact arithmetic. The real ones round, and break ties silently, so
//! they cannot say that a step had no tie. Nor may a change to them ever change a seed's problem.

mod draft;
mod gjk;
mod walk;

use super::fields::Fields;
use super::pair::body::Outline;
use super::random::Random;
use crate::error::{Result, error};
use crate::geometry::Feature;
use crate::numbers::list;
use crate::picture::View;
use crate::query::{Algorithm, Options};
use draft::{Draft, Drafter};
use glam::DVec2;

/// What [`exercise`] returns.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Exercise {
    /// The vertices of a convex polygon, counter-clockwise. They are whole numbers of at most 20 in size.
    pub a: Vec<[f64; 2]>,
    /// The same for the other polygon.
    pub b: Vec<[f64; 2]>,
    /// The algorithm and its start, for [`query`](crate::query) or [`trace`](crate::trace).
    pub options: Options,
    /// The URL fragment that opens this run at its first step.
    pub link: String,
}

/// A problem that `algorithm` solves in exactly `moves` iterations, with one right answer at every step.
///
/// Different seeds give different problems, and a seed's problem is the same in every release. Fails unless the request
/// is for [`Algorithm::LinCanny`] with at most 13 moves, [`Algorithm::Gjk`] with at most 5, or
/// [`Algorithm::GjkIntersection`] with at most 4.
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
    let problem = Syllabus::of(algorithm)?.problem(seed, moves)?;
    let fields: String = problem.fields().iter().map(|(key, value)| format!("{key}={value}&")).collect();
    let link = format!("{fields}step=1&view={}&axes=1&v=1", problem.view().text());
    let start = Options::new(algorithm);
    let options = problem.start().map_or(start.axis(problem.draft.axis.into()), |pair| start.start(Some(pair)));
    Ok(Exercise { a: problem.points(0), b: problem.points(1), options, link })
}

/// The numbers of moves that an algorithm's problems can have.
#[derive(Clone, Copy)]
pub(crate) struct Syllabus {
    algorithm: Algorithm,
    /// Tells its random numbers from another algorithm's.
    stream: u32,
    pub usual: u32,
    /// Longer runs are set on larger polygons.
    short: u32,
    /// Beyond this, a search is no longer quick for every seed.
    pub most: u32,
}

const SYLLABUSES: [Syllabus; 3] = [
    Syllabus { algorithm: Algorithm::LinCanny, stream: 100, usual: 4, short: 9, most: 13 },
    Syllabus { algorithm: Algorithm::Gjk, stream: 200, usual: 2, short: 4, most: 5 },
    Syllabus { algorithm: Algorithm::GjkIntersection, stream: 300, usual: 2, short: 3, most: 4 },
];

impl Syllabus {
    pub fn of(algorithm: Algorithm) -> Result<Self> {
        let found = SYLLABUSES.into_iter().find(|syllabus| syllabus.algorithm == algorithm);
        found.ok_or_else(|| error!("there are exercises for lin-canny, gjk and gjk-intersection, not for {algorithm}"))
    }

    pub(super) fn problem(self, seed: u32, moves: u32) -> Result<Problem> {
        let Self { algorithm, stream, short, most, .. } = self;
        if moves > most {
            return Err(error!("moves must be a whole number from 0 to {most} for {algorithm}"));
        }
        // Left to the search, one verdict would be far the likelier. It takes a triangle, so two moves, to say yes.
        let intersects = moves >= 2 && Random::new(seed, stream - 1).between(0.0, 1.0) < 0.5;
        let count = |Draft { shapes, vertices, axis }: &Draft| match algorithm {
            Algorithm::LinCanny => walk::moves(shapes, *vertices),
            Algorithm::Gjk => gjk::distance_moves(shapes, *axis),
            _ => gjk::intersection_moves(shapes, *axis).filter(|run| run.1 == intersects).map(|run| run.0),
        };
        Ok(Problem { algorithm, seed, draft: Drafter::new(seed, stream + moves, moves > short).find(moves, &count) })
    }
}

pub(super) struct Problem {
    algorithm: Algorithm,
    seed: u32,
    draft: Draft,
}

impl Problem {
    fn points(&self, side: usize) -> Vec<[f64; 2]> {
        self.draft.shapes[side].iter().map(|&point| point.into()).collect()
    }

    /// A walk starts from features, and GJK from a direction.
    fn start(&self) -> Option<[Feature; 2]> {
        (self.algorithm == Algorithm::LinCanny).then(|| self.draft.vertices.map(|index| Feature::Vertex(index as u32)))
    }

    /// The link fields that make the default pair into this problem.
    pub fn fields(&self) -> Fields {
        let outline = |side| Outline::Points(self.points(side).into()).text();
        let start = match self.start() {
            Some([on_a, on_b]) => ("from", format!("{on_a},{on_b}")),
            None => ("dir", list(&self.draft.axis.to_array(), ",")),
        };
        vec![
            ("alg", self.algorithm.to_string()),
            ("seed", self.seed.to_string()),
            ("a", outline(0)),
            ("b", outline(1)),
            start,
        ]
    }

    /// Holds both shapes, with room for their labels.
    pub fn view(&self) -> View {
        let points = self.draft.shapes.iter().flatten();
        let (low, high) = points.fold((DVec2::MAX, DVec2::MIN), |(low, high), &each| (low.min(each), high.max(each)));
        View { centre: (low + high) / 2.0, size: high - low + 6.0 }
    }
}
