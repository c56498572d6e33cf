//! The measurements beside the picture, and the controls of the query.

use super::PairWorld;
use crate::lesson::{AnswerKind, Lesson, Progress, STEPPED, words};
use crate::numbers::{format_rounded, round_to_decimal_place};
use crate::query::{Algorithm, Side};
use crate::world::{Control, Lock, Readout, ViewContext, World, WorldPanel};
use glam::DVec3;

/// Above this many vertex pairs, brute force would take a noticeable part of a frame.
const CHEAP_BRUTE_FORCE: u32 = 40_000;

/// A length as a readout shows it, or a dash if there is none.
fn shown(length: Option<f64>) -> String {
    length.map_or("–".into(), format_rounded)
}

impl PairWorld {
    /// Adds the query's readouts and controls to a panel that has those for editing.
    pub(super) fn with_query_panel(&self, mut panel: WorldPanel, context: &ViewContext) -> WorldPanel {
        let preferences = &context.settings.preferences;
        let mut options = vec![Control::Checkbox {
            name: "predict",
            label: "Predict each step",
            is_on: preferences.predicts,
            on: "1",
            off: "0",
        }];
        options.append(&mut panel.options);
        let label = "Show all Voronoi regions";
        options.push(Control::Checkbox {
            name: "regions",
            label,
            is_on: preferences.all_regions,
            on: "all",
            off: "tracked",
        });
        let (is_unlocked, may_change_query) = (preferences.lock == Lock::None, preferences.lock != Lock::All);
        panel.tools.extend(may_change_query.then_some("algorithms"));
        panel.tools.extend(["compare", "start", "reset", "chart", "predict"]);
        panel.tools.extend(
            (is_unlocked && self.setup.has_left_typed_place() && !context.settings.is_moving()).then_some("as-typed"),
        );
        panel.tools.extend((is_unlocked && preferences.predicts && self.has_exercises()).then_some("another"));
        panel.tools.extend(self.concave_side(context.interaction).and(Some("keep-concave")));
        panel.tools.extend(context.moment.step.is_none().then_some("time"));

        panel.tools.extend(self.lesson().lesson.searches_difference.then_some("second-pane"));
        let is_walk = matches!(self.setup.algorithm, Algorithm::LinCanny | Algorithm::Auto);
        let still_holds = self.recording.result.iterations == 0 && self.cold_iterations > 0;
        WorldPanel {
            readouts: self.readouts(context),
            options,
            progress: self.brute_force.map(|check| check.percent()),
            direction: (may_change_query && self.lesson().lesson.takes_direction).then(|| self.direction_texts()),
            algorithms: STEPPED.map(|lesson| [lesson.algorithm.name(), lesson.title]).into(),
            reset_label: if is_walk { "Reset walk (cold start)" } else { "Reset (cold start)" },
            advice: still_holds.then_some("The last frame's answer still holds. Reset the walk to see a whole search."),
            ..panel
        }
    }

    /// The two texts of the box for GJK's first direction: what the user gave, or nothing, and the default.
    fn direction_texts(&self) -> [String; 2] {
        let text = |vector: DVec3| self.setup.vector_text(vector).replace(',', ", ");
        let usual = match self.setup.options().axis.filter(|_| self.setup.direction.is_none()) {
            Some(axis) => text(axis.map(|part| round_to_decimal_place(part, -2)).into()),
            None if self.setup.algorithm == Algorithm::GjkIntersection => text(DVec3::X),
            None => "A to B".into(),
        };
        [self.setup.direction.map(text).unwrap_or_default(), usual]
    }

    /// All the pair's measurements, as they stand at the current step. Predict mode hides the true value until the last
    /// step.
    fn readouts(&self, context: &ViewContext) -> Vec<Readout> {
        let (result, at_answer) = (&self.recording.result, context.progress.is_none());
        let progress = context.progress.unwrap_or(Progress::of(result));
        let features = progress.features.map_or("–".into(), |[a, b]| {
            format!("{}, {}", words::feature_name(Side::A, a), words::feature_name(Side::B, b))
        });
        let [count_a, count_b] = [0, 1].map(|side| match self.shapes().vertex_count(side) {
            0 => "–".into(),
            count => count.to_string(),
        });
        let state = if at_answer { words::outcome_cell(result) } else { "still searching".into() };

        let mut readouts = Vec::from(self.answer_and_reference(progress, at_answer));
        if context.settings.preferences.predicts && !at_answer {
            // The truth would give away what the student is working out.
            readouts[1].value = Some("–".into());
        }
        readouts.extend([
            Readout::iterations(self.lesson().is_warm(), progress.moves),
            Readout::new("cold", "Iterations (cold restart)", self.cold_iterations),
            Readout::new("state", "State", state.replace("depth", "overlap")),
            Readout::new("features", "Features (A, B)", features),
            Readout::new("counts", "Vertices (A, B)", format!("{count_a}, {count_b}")),
        ]);
        readouts.extend(context.settings.reset_cost.map(|cost| Readout::new("reset", "Iterations (last reset)", cost)));
        readouts
    }

    /// Two readouts: what the algorithm has found (a distance, a depth, or yes or no), and the true value to compare it
    /// with.
    fn answer_and_reference(&self, progress: Progress, at_answer: bool) -> [Readout; 2] {
        let (lesson, result) = (Lesson::of(self.setup.algorithm), &self.recording.result);
        let own = |quantity, value| Readout::new("answer", &format!("{quantity} ({})", lesson.title), value);
        match lesson.gives {
            AnswerKind::Distance => [
                own("Distance", shown(progress.distance)).provisional_if(!at_answer && progress.distance > Some(0.0)),
                self.reference_readout(),
            ],
            AnswerKind::Depth if result.intersecting => [
                own("Depth", shown(result.depth.filter(|_| at_answer))),
                Readout::new("reference", "Depth (true minimum)", shown(self.lesson().least_depth())),
            ],
            _ => {
                let verdict = if at_answer { ["no", "yes"][usize::from(result.intersecting)] } else { "–" };
                [own("Intersecting", verdict.into()), self.reference_readout()]
            }
        }
    }

    /// The readout of the true distance. It has no value while brute force is too slow to run unasked.
    fn reference_readout(&self) -> Readout {
        let shapes = self.shapes();
        let (method, is_ready) = match (shapes.are_curved(), shapes.are_in_space()) {
            (false, _) => {
                ("brute force", shapes.brute_force_cost() <= CHEAP_BRUTE_FORCE || self.reference.get().is_some())
            }
            (true, true) => ("along the normal", true),
            (true, false) => ("direction search", true),
        };
        Readout {
            id: "reference",
            label: format!("Distance ({method})"),
            value: is_ready.then(|| shown(self.reference_distance())),
            is_provisional: false,
        }
    }
}
