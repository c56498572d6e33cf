//! The planning scene's picture, readouts and options.

use super::editing::is_locked;
use super::sampling::RrtConnect;
use super::setup::ROBOTS;
use super::{PlanWorld, Planner};
use crate::geometry::vector::box_corners;
use crate::lesson::plan::{Configuration, END_NAMES, ROOM, Status};
use crate::numbers::{format_exact, format_rounded};
use crate::picture::{Marks, Picture, Role, Tone};
use crate::world::{Control, Readout, ViewContext, WorldPanel};
use glam::DVec2;

/// Draws the two trees of a search that is still running or has given up, to show how far it got.
fn draw_trees(search: &RrtConnect, picture: &mut Picture) {
    for tree in search.trees.iter().filter(|_| matches!(search.tour.status, Status::Searching(_) | Status::GaveUp(_))) {
        for (node, parent) in tree.iter().filter_map(|node| Some((node, tree[node.parent?]))) {
            picture.line(Role::Hair, Tone::Faint, parent.station.place.at, node.station.place.at);
        }
    }
}

impl PlanWorld {
    /// Draws the room, the planner's work up to the current step, and the robot.
    pub(super) fn draw_scene(&self, context: &ViewContext, marks: &mut Marks) {
        let (mut picture, step) = (Picture::new(marks, context.camera), context.moment.step);
        let (start, shown) = (self.setup.task.ends[0], step.unwrap_or(usize::MAX));
        context.draw_grid(&mut picture);
        match &self.planner {
            Planner::Sliding(slide, _) => slide.draw_growth(shown, &mut picture),
            Planner::Turning(search) => draw_trees(search, &mut picture),
        }
        picture.polygon(Role::Outline, Tone::A, &box_corners([DVec2::ZERO, ROOM]));
        self.draw_items(context, &mut picture);
        let place = match &self.planner {
            Planner::Sliding(slide, _) => slide.draw(shown, &mut picture).map(|at| Configuration { at, ..start }),
            Planner::Turning(search) => search.tour.draw(shown, &mut picture).or((shown == 0).then_some(start)),
        };
        self.setup.task.robot.draw(Role::Body, place.unwrap_or_else(|| self.robot_place()), &mut picture);
        if let Status::Searching(_) = self.status() {
            picture.label(
                Role::Measure,
                Tone::Ink,
                "searching…".into(),
                DVec2::new(0.0, ROOM.y),
                DVec2::new(1.0, -1.0),
            );
        }
        picture.finish();
    }

    /// Draws the obstacles, and the robot with its handles at the start and at the goal. Marks the selected item, and
    /// an end of the path at which the robot has no room.
    fn draw_items(&self, ViewContext { interaction, camera, moment, .. }: &ViewContext, picture: &mut Picture) {
        let status = self.status();
        for item in (0..self.item_count()).rev() {
            let (outline, anchor, name) = (self.outline_of(item), self.anchor(item), END_NAMES.get(item));
            let tone = Tone::of(usize::from(name.is_some()));
            if interaction.has_focus && item == self.selected_item(interaction) && !is_locked(item, interaction.lock) {
                picture.polygon(Role::Selection, tone, &outline);
            }
            let Some(&name) = name else {
                picture.polygon(Role::Body, tone, &outline);
                if moment.step.is_some() && !self.setup.turns {
                    picture.label(Role::Label, tone, (item - 1).to_string(), anchor, DVec2::ZERO);
                }
                continue;
            };
            let is_at_fault = [Status::Blocked(item), Status::Cramped(item)].contains(&status);
            picture.polygon(if is_at_fault { Role::Violated } else { Role::Wall }, tone, &outline);
            picture.dot(Role::Vertex, tone, anchor);
            if let Some(knob) = self.knob(item, camera, interaction.lock) {
                picture.handle(Role::Handle, tone, knob);
            }
            let foot = outline.iter().fold(anchor.y, |lowest, point| lowest.min(point.y));
            let middle = outline.iter().sum::<DVec2>().x / outline.len() as f64;
            picture.label(Role::Measure, tone, name.into(), DVec2::new(middle, foot), -DVec2::Y);
        }
    }

    /// The path's verdict and the planner's counts, and the controls that choose the robot and the planner.
    pub(super) fn readouts_and_options(&self) -> WorldPanel {
        let (setup, status) = (&self.setup, self.status());
        let (found, tally) = match &self.planner {
            Planner::Sliding(slide, tally) => (format!("{} long", format_rounded(slide.length())), *tally),
            Planner::Turning(search) => (search.tour.verdict(), search.checker.counts),
        };
        let mut readouts = vec![
            Readout::new("answer", "Path", if status == Status::Found { found } else { status.phrase() }),
            Readout::new("queries", "Queries", tally.queries),
            Readout::iterations(true, tally.warm),
            Readout::new("cold", "Iterations (cold restart)", tally.cold),
        ];
        let switch =
            |name, label, is_on, [off, on]: [&'static str; 2]| Control::Checkbox { name, label, is_on, on, off };
        let mut options = vec![
            switch("robot", "L-shaped robot", setup.task.robot == ROBOTS[1].1, ROBOTS.map(|robot| robot.0)),
            switch("moves", "The robot can turn", setup.turns, ["slides", "turns"]),
        ];
        if let Planner::Turning(search) = &self.planner {
            readouts.push(Readout::new("samples", "Random samples", search.samples));
            options.push(switch(
                "checks",
                "Check at fixed intervals",
                setup.checks_intervals,
                ["clearances", "intervals"],
            ));
            if setup.checks_intervals {
                let (value, max) = (format_exact(setup.interval), Some(10));
                options.push(Control::Number {
                    name: "interval",
                    label: "Interval",
                    value,
                    min: Some(0),
                    max,
                    is_whole: false,
                });
            }
            options.push(Control::count("seed", "Seed", setup.seed, [0, u32::MAX]));
        }
        WorldPanel { readouts, options, is_searching: matches!(status, Status::Searching(_)), ..WorldPanel::default() }
    }
}
