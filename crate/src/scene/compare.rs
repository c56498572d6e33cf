//! Every algorithm on the current pair, side by side.

use super::Scene;
use crate::error::Result;
use crate::lesson::{Lesson, words};
use crate::numbers::format_rounded;
use crate::query::{Algorithm, Log, Options, Proximity, Shapes, Stop};

/// Above this many vertex pairs, timing brute force would stall the page.
const MAX_BRUTE_FORCE: u32 = 100_000;

/// A query as the lab shows and counts it: the plain algorithm, with none of the library's shortcuts.
#[derive(Clone, Copy)]
pub(crate) struct PlainQuery<'a> {
    shapes: Shapes<'a>,
    options: Options,
}

impl PlainQuery<'_> {
    /// Runs the query once. It keeps no log, because recording would be timed too.
    pub fn run(self) -> Result<Proximity<3>> {
        self.shapes.query_without_shortcuts(self.options, None)
    }
}

/// Measures the nanoseconds that one run of a query takes.
pub(crate) type Stopwatch<'a> = &'a dyn Fn(PlainQuery) -> f64;

/// One algorithm's row of the comparison.
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Comparison {
    cells: Vec<String>,
    nanoseconds: f64,
}

impl Scene {
    /// The nanoseconds that this frame's query takes, run as it is for the iterations in the readouts.
    pub(crate) fn time_query(&self, stopwatch: Stopwatch) -> Option<f64> {
        self.world.query().map(|(shapes, options)| stopwatch(PlainQuery { shapes, options }))
    }

    /// Counts and times a cold run of the algorithm at this place in [`Algorithm::ALL`]. Returns `None` if the
    /// algorithm does not take these shapes, or would be too slow on them.
    pub(crate) fn compare(&self, place: usize, stopwatch: Stopwatch) -> Option<Comparison> {
        let (shapes, options) = self.world.query()?;
        let is_quick = |&algorithm: &Algorithm| match algorithm {
            Algorithm::BruteForce => shapes.brute_force_cost() <= MAX_BRUTE_FORCE,
            Algorithm::Sat if shapes.are_in_space() => shapes.brute_force_cost() <= 50 * MAX_BRUTE_FORCE,
            _ => true,
        };
        let row = |algorithm| {
            let (options, mut log) = (Options { algorithm, ..options.start(None) }, Log::default());
            let result = shapes.query_without_shortcuts(options, Some(&mut log)).ok()?;
            let gap = result.distance.filter(|_| !result.intersecting && result.stop == Stop::Converged);
            let answer = gap.map_or_else(|| words::outcome_cell(&result), |gap| format!("gap {}", format_rounded(gap)));
            let cells = vec![
                Lesson::of(algorithm).title.into(),
                answer,
                result.iterations.to_string(),
                log.supports.to_string(),
                log.dots.to_string(),
            ];
            Some(Comparison { cells, nanoseconds: stopwatch(PlainQuery { shapes, options }) })
        };
        Algorithm::ALL.get(place).copied().filter(is_quick).and_then(row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    /// Polygons, curves and solids. The last four overlap, which is where `auto` has its shortcuts.
    const LINKS: [&str; 7] = [
        "scene=many&alg=auto&from=v3,v4&v=1",
        "scene=curves&alg=auto&v=1",
        "scene=tumble&alg=auto&v=1",
        "scene=epa&alg=auto&v=1",
        "scene=portal&alg=auto&v=1",
        "scene=many&alg=auto&pa=0,0,0&pb=1,0.3,0&v=1",
        "scene=overlap-3d&alg=auto&v=1",
    ];

    /// A stopwatch that gives the timed run's iterations in place of its time. It counts the queries in which the
    /// library's shortcuts would have made another number, as only those can tell the two runs apart.
    fn iteration_counter(telling_queries: &Cell<u32>) -> impl Fn(PlainQuery) -> f64 {
        |query| {
            let iterations = query.run().unwrap().iterations;
            let with_shortcuts = query.shapes.query(query.options).unwrap().iterations;
            telling_queries.update(|count| count + u32::from(with_shortcuts != iterations));
            iterations.into()
        }
    }

    #[test]
    fn a_row_times_the_run_whose_counts_it_shows() {
        let telling_queries = Cell::new(0);
        for link in LINKS {
            let (scene, stopwatch) = (Scene::from_link(link).unwrap(), iteration_counter(&telling_queries));
            for row in (0..Algorithm::ALL.len()).filter_map(|index| scene.compare(index, &stopwatch)) {
                assert_eq!(row.nanoseconds.to_string(), row.cells[2], "{} in {link}", row.cells[0]);
            }
        }
        assert!(telling_queries.get() > 0);
    }

    #[test]
    fn the_time_per_query_is_that_of_the_run_in_the_readouts() {
        let telling_queries = Cell::new(0);
        for link in LINKS {
            let mut scene = Scene::from_link(link).unwrap();
            scene.set_step_mode(false);
            let timed = scene.time_query(&iteration_counter(&telling_queries));
            assert_eq!(timed, Some(scene.warm_iterations().into()), "{link}");
        }
        assert!(telling_queries.get() > 0);
    }
}
