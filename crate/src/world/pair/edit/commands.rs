//! What the page's controls do to a pair.

use crate::error::Result;
use crate::numbers::{numbers, whole};
use crate::picture::View;
use crate::world::pair::Pair;
use crate::world::pair::body::MAX_VERTICES;
use crate::world::pair::check::Check;
use crate::world::{Change, Desk, Setup, no_such_command};
use glam::DVec2;

impl Pair {
    pub(in crate::world::pair) fn obey(&mut self, name: &str, argument: &str, desk: &mut Desk) -> Result<Change> {
        match name {
            "orbit" if self.setup.is_in_space() => {
                self.orbit_to(self.setup.orbit + DVec2::from(numbers(argument)?), desk)
            }
            "orbit" => {}
            "fit" => desk.stage.view = (!desk.stage.is_moving() && self.setup.drifts).then(|| self.close_view()),
            "check" if argument == "stop" || self.shapes().are_curved() => self.check = None,
            "check" => {
                let mut check = self.check.take().unwrap_or(Check::new(self.shapes()));
                match check.advance(self.shapes()) {
                    Some(distance) => self.reference = Some(distance).into(),
                    None => self.check = Some(check),
                }
            }
            "vertex" => self.choose_vertex(argument, desk.hand),
            _ => return self.change(name, argument, desk),
        }
        Ok(Change::Look)
    }

    fn change(&mut self, name: &str, argument: &str, desk: &mut Desk) -> Result<Change> {
        match name {
            "alg" | "axis" => {
                let mut setup = self.setup.clone();
                setup.set(name, argument)?;
                self.replace(setup)?;
                desk.stage.rewind();
                Ok(Change::Reshaped)
            }
            "dir" => {
                // People type a vector as (1, 0), [1 0] or 1;0.
                let typed = argument.replace('−', "-");
                let parts: Vec<&str> =
                    typed.split(['(', ')', '[', ']', ',', ';', ' ']).filter(|part| !part.is_empty()).collect();
                self.setup.set(name, &if parts.is_empty() { "auto".into() } else { parts.join(",") })?;
                (self.setup.start, desk.stage.hold_start) = (None, true);
                desk.stage.rewind();
                Ok(Change::Reshaped)
            }
            "from" => {
                let mut setup = self.setup.clone();
                setup.set(name, argument)?;
                self.shapes().ask(setup.options())?;
                (self.setup, desk.stage.cursor, desk.stage.hold_start) = (setup, Some(0), true);
                Ok(Change::Reshaped)
            }
            "count-a" | "count-b" => {
                let count = whole(argument, self.fewest_vertices(), MAX_VERTICES)?;
                self.edit(desk, |setup| setup.make_random(usize::from(name == "count-b"), count))
            }
            "new-shapes" => {
                let counts = [0, 1].map(|side| self.shapes().vertex_count(side).max(self.fewest_vertices()));
                self.edit(desk, |setup| {
                    setup.restart_motion();
                    setup.seed = setup.seed.wrapping_add(1);
                    (0..2).for_each(|side| setup.make_random(side, counts[side]));
                })
            }
            // A world that only borrows the bodies has rules of its own, which an exercise would replace.
            "another" if self.setup.drifts => self.set_another_problem(desk),
            "nudge" => self.nudge(numbers(argument)?, desk),
            "pose" => Ok(self.pose_by_number(self.setup.parse_placement(desk.hand.selected, argument)?, desk)),
            "kind" => self.change_kind(argument, desk),
            "radii" => self.change_radii(argument, desk),
            "keep-concave" => self.keep_concave(desk),
            "as-typed" => Ok(self.return_to_typed(desk)),
            "to-grid" => self.move_to_grid(desk),
            "add-vertex" => self.add_vertex(desk.hand.vertex.unwrap_or(0), desk),
            "delete-vertex" => self.delete_vertex(desk),
            _ => Err(no_such_command(name)),
        }
    }

    pub(super) fn fewest_vertices(&self) -> u32 {
        if self.setup.is_in_space() { 4 } else { 3 }
    }

    /// Holds both shapes where they are now.
    fn close_view(&self) -> View {
        let extremes =
            |side| [DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y].map(|axis| self.silhouette(side).world_support(axis));
        let points = (0..2).flat_map(extremes);
        let (low, high) = points.fold((DVec2::MAX, DVec2::MIN), |(low, high), point| (low.min(point), high.max(point)));
        View::tidy((low + high) / 2.0, (high - low) * 1.2 + 0.3 * self.setup.unit())
    }
}
