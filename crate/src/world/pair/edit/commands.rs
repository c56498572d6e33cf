//! What the page's controls do to a pair.

use crate::error::Result;
use crate::numbers::{format_list, parse_numbers, parse_whole_number};
use crate::picture::View;
use crate::read::read_direction;
use crate::world::pair::PairWorld;
use crate::world::pair::body::MAX_VERTICES;
use crate::world::pair::brute_force::SlicedBruteForce;
use crate::world::{Change, EditContext, Setup, no_such_command};
use glam::DVec2;

impl PairWorld {
    /// Carries out any command for a pair. Those that leave the answer as it is are handled here, and the rest passed
    /// on.
    pub(in crate::world::pair) fn run_command(
        &mut self,
        name: &str,
        argument: &str,
        context: &mut EditContext,
    ) -> Result<Change> {
        match name {
            "orbit" if self.setup.is_in_space() => {
                self.orbit_to(self.setup.orbit + DVec2::from(parse_numbers(argument)?), context)
            }
            "orbit" => {}
            "fit" => {
                context.settings.view = (!context.settings.is_moving() && self.setup.drifts).then(|| self.close_view())
            }
            "check" if argument == "stop" || self.shapes().are_curved() => self.brute_force = None,
            "check" => {
                let mut check = self.brute_force.take().unwrap_or(SlicedBruteForce::new(self.shapes()));
                match check.advance(self.shapes()) {
                    Some(distance) => self.reference = Some(distance).into(),
                    None => self.brute_force = Some(check),
                }
            }
            "vertex" => self.choose_vertex(argument, context.interaction),
            _ => return self.editing_command(name, argument, context),
        }
        Ok(Change::ViewOnly)
    }

    /// Carries out a command that changes the shapes or the query.
    fn editing_command(&mut self, name: &str, argument: &str, context: &mut EditContext) -> Result<Change> {
        match name {
            "alg" | "axis" => {
                let mut setup = self.setup.clone();
                setup.set(name, argument)?;
                self.replace(setup)?;
                context.settings.rewind();
                Ok(Change::Reshaped)
            }
            "dir" => {
                let direction = match argument.trim() {
                    "" | "auto" => "auto".into(),
                    typed => format_list(&read_direction(typed)?, ","),
                };
                self.setup.set(name, &direction)?;
                (self.setup.start, context.settings.keeps_start) = (None, true);
                context.settings.rewind();
                Ok(Change::Reshaped)
            }
            "from" => {
                let mut setup = self.setup.clone();
                setup.set(name, argument)?;
                self.shapes().query(setup.options())?;
                (self.setup, context.settings.current_step, context.settings.keeps_start) = (setup, Some(0), true);
                Ok(Change::Reshaped)
            }
            "count-a" | "count-b" => {
                let count = parse_whole_number(argument, self.fewest_vertices(), MAX_VERTICES)?;
                self.edit(context, |setup| setup.make_random(usize::from(name == "count-b"), count))
            }
            "new-shapes" => {
                let counts = [0, 1].map(|side| self.shapes().vertex_count(side).max(self.fewest_vertices()));
                self.edit(context, |setup| {
                    setup.restart_motion();
                    setup.seed = setup.seed.wrapping_add(1);
                    (0..2).for_each(|side| setup.make_random(side, counts[side]));
                })
            }
            // A world that is built on the pair has settings of its own, which an exercise would replace.
            "another" if self.setup.drifts => self.open_another_problem(context),
            "nudge" => self.nudge(parse_numbers(argument)?, context),
            "pose" => {
                Ok(self.pose_by_number(self.setup.parse_placement(context.interaction.selected, argument)?, context))
            }
            "kind" => self.change_kind(argument, context),
            "radii" => self.change_radii(argument, context),
            "keep-concave" => self.keep_concave(context),
            "as-typed" => Ok(self.return_to_typed(context)),
            "to-grid" => self.move_to_grid(context),
            "add-vertex" => self.add_vertex(context.interaction.vertex.unwrap_or(0), context),
            "delete-vertex" => self.delete_vertex(context),
            _ => Err(no_such_command(name)),
        }
    }

    /// The fewest vertices that a random body can be given: 3 in 2D, and 4 in 3D.
    pub(super) fn fewest_vertices(&self) -> u32 {
        if self.setup.is_in_space() { 4 } else { 3 }
    }

    /// A view that just holds both shapes where they are now, with no room for their motion.
    fn close_view(&self) -> View {
        let extremes =
            |side| [DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y].map(|axis| self.silhouette(side).world_support(axis));
        let points = (0..2).flat_map(extremes);
        let (low, high) = points.fold((DVec2::MAX, DVec2::MIN), |(low, high), point| (low.min(point), high.max(point)));
        View::tidy((low + high) / 2.0, (high - low) * 1.2 + 0.3 * self.setup.unit())
    }
}
