//! The kinds of exercise, and how each one's problem is found.

use super::difference::{self, origin_offset};
use super::draft::{Draft, Drafter};
use super::gjk::{self, Ending};
use super::{GeneratedProblem, LEAST_VISIBLE_LENGTH, depth, walk};
use crate::error::{Result, error, quoted};
use crate::geometry::Feature;
use crate::query::{Algorithm, Proximity};
use crate::world::random::Random;

/// Generates one kind of problem, and knows how many moves it can have.
#[derive(Clone, Copy)]
pub(crate) struct ExerciseGenerator {
    name: &'static str,
    /// The algorithm that the problem's link runs.
    algorithm: Algorithm,
    /// The base of this kind's random streams, which keeps its random numbers apart from another kind's.
    stream: u32,
    pub min_moves: u32,
    /// The number of moves in a problem when the user asks for no particular number.
    pub default_moves: u32,
    /// Problems with more moves than this are set on larger polygons.
    max_moves_on_small_polygons: u32,
    /// The most moves in a problem. Beyond this, the search for one is no longer quick for every seed.
    pub max_moves: u32,
    verdict: Verdict,
    /// Gives a draft's number of moves and whether its shapes intersect, or `None` if the draft is unsuitable.
    follow: fn(&Draft) -> Option<(u32, bool)>,
}

/// Whether the shapes of a kind's problems intersect.
#[derive(Clone, Copy)]
enum Verdict {
    Always(bool),
    /// They do for half of the seeds, if there are at least this many moves. Fewer cannot prove an intersection.
    EitherFrom(u32),
}

const GENERATORS: [ExerciseGenerator; 7] = [
    ExerciseGenerator {
        name: "lin-canny",
        algorithm: Algorithm::LinCanny,
        stream: 100,
        min_moves: 0,
        default_moves: 4,
        max_moves_on_small_polygons: 9,
        max_moves: 13,
        verdict: Verdict::Always(false),
        follow: |draft| Some((walk::count_moves(&draft.shapes, draft.start_vertices)?, false)),
    },
    ExerciseGenerator {
        name: "gjk",
        algorithm: Algorithm::Gjk,
        stream: 200,
        min_moves: 0,
        default_moves: 2,
        max_moves_on_small_polygons: 4,
        max_moves: 5,
        verdict: Verdict::Always(false),
        follow: |draft| match gjk::distance_moves(&draft.shapes, draft.axis)? {
            (moves, Ending::Point) => Some((moves, false)),
            _ => None,
        },
    },
    ExerciseGenerator {
        name: "gjk-edge",
        algorithm: Algorithm::Gjk,
        stream: 400,
        min_moves: 1,
        default_moves: 2,
        max_moves_on_small_polygons: 3,
        max_moves: 5,
        verdict: Verdict::Always(false),
        follow: |draft| match gjk::distance_moves(&draft.shapes, draft.axis)? {
            (moves, Ending::Edge(ends)) if origin_offset(ends).abs() >= LEAST_VISIBLE_LENGTH => Some((moves, false)),
            _ => None,
        },
    },
    ExerciseGenerator {
        name: "gjk-intersection",
        algorithm: Algorithm::GjkIntersection,
        stream: 300,
        min_moves: 0,
        default_moves: 2,
        max_moves_on_small_polygons: 3,
        max_moves: 4,
        verdict: Verdict::EitherFrom(2),
        follow: |draft| gjk::intersection_moves(&draft.shapes, draft.axis),
    },
    ExerciseGenerator {
        name: "epa",
        algorithm: Algorithm::Gjk,
        stream: 500,
        min_moves: 2,
        default_moves: 4,
        max_moves_on_small_polygons: 5,
        max_moves: 6,
        verdict: Verdict::Always(true),
        follow: |draft| Some((depth::expansion_moves(&draft.shapes, draft.axis)?, true)),
    },
    ExerciseGenerator {
        name: "sat",
        algorithm: Algorithm::Sat,
        stream: 600,
        min_moves: 0,
        default_moves: 7,
        max_moves_on_small_polygons: 9,
        max_moves: 9,
        verdict: Verdict::EitherFrom(7),
        follow: |draft| depth::axis_moves(&draft.shapes),
    },
    ExerciseGenerator {
        name: "minkowski",
        algorithm: Algorithm::Gjk,
        stream: 700,
        min_moves: 8,
        default_moves: 8,
        max_moves_on_small_polygons: 10,
        max_moves: 10,
        verdict: Verdict::EitherFrom(8),
        follow: |draft| difference::outline_moves(&draft.shapes),
    },
];

impl ExerciseGenerator {
    /// The generator with this name. Fails if there is none.
    pub fn named(name: &str) -> Result<Self> {
        GENERATORS.into_iter().find(|generator| generator.name == name).ok_or_else(|| {
            let names = GENERATORS.map(|generator| generator.name).join(", ");
            error!("there are no exercises for {}: choose one of {names}", quoted(name))
        })
    }

    /// The generator whose problems end as a run of `algorithm` did with `result`. Fails if there is none.
    pub fn like(algorithm: Algorithm, result: &Proximity<3>) -> Result<Self> {
        Self::named(match (algorithm, result.features) {
            (Algorithm::Gjk, _) if result.intersecting => "epa",
            (Algorithm::Gjk, Some([Feature::Edge(_), _] | [_, Feature::Edge(_)])) => "gjk-edge",
            _ => algorithm.name(),
        })
    }

    /// Finds the problem for `seed` that takes exactly `moves` moves. Fails if that number is out of this kind's range.
    pub fn problem(self, seed: u32, moves: u32) -> Result<GeneratedProblem> {
        let Self { name, algorithm, stream, min_moves, max_moves, .. } = self;
        if !(min_moves..=max_moves).contains(&moves) {
            return Err(error!("moves must be a whole number from {min_moves} to {max_moves} for {name}"));
        }
        // The verdict is chosen first, because the search alone would strongly favour one of the two.
        let intersects = match self.verdict {
            Verdict::Always(intersects) => intersects,
            Verdict::EitherFrom(least) => moves >= least && Random::new(seed, stream - 1).between(0.0, 1.0) < 0.5,
        };
        let count = |draft: &Draft| (self.follow)(draft).filter(|run| run.1 == intersects).map(|run| run.0);
        let mut draft =
            Drafter::new(seed, stream + moves, moves > self.max_moves_on_small_polygons).find(moves, &count);
        if name == "minkowski" {
            // The lab's first support point is then the one that the student starts from.
            draft.axis = difference::OUTLINE_START;
        }
        Ok(GeneratedProblem { algorithm, seed, draft })
    }
}
