//! The planning scene's picture, readouts and options.

use super::editing::is_locked;
use super::sampling::Search;
use super::setup::ROBOTS;
use super::{Plan, Planner};
use crate::geometry::vector::box_corners;
use crate::lesson::plan::{END_NAMES, Place, ROOM, Status};
use crate::numbers::{brief, exact};
use crate::picture::{Marks, Picture, Role, Tone};
use crate::world::{Control, Display, Lock, Readout, Viewer};
use glam::DVec2;

/// How far a search that has no path to show has got.
fn draw_trees(search: &Search, picture: &mut Picture) {
    for tree in search.trees.iter().filter(|_| matches!(search.tour.status, Status::Searching(_) | Status::GaveUp(_))) {
        for (node, parent) in tree.iter().filter_map(|node| Some((node, tree[node.parent?]))) {
            picture.line(Role::Hair, Tone::Faint, parent.station.place.at, node.station.place.at);
        }
    }
}

impl Plan {
    pub(super) fn show(&self, viewer: &Viewer, marks: &mut Marks) {
        let (mut picture, step) = (Picture::new(marks, viewer.camera), viewer.moment.step);
        let (start, shown) = (self.setup.task.ends[0], step.unwrap_or(usize::MAX));
        viewer.grid(&mut picture);
        match &self.planner {
            Planner::Sliding(slide, _) => slide.draw_growth(shown, &mut picture),
            Planner::Turning(search) => draw_trees(search, &mut picture),
        }
        picture.polygon(Role::Outline, Tone::A, &box_corners([DVec2::ZERO, ROOM]));
        self.draw_things(viewer, &mut picture);
        let place = match &self.planner {
            Planner::Sliding(slide, _) => slide.draw(shown, &mut picture).map(|at| Place { at, ..start }),
            Planner::Turning(search) => search.tour.draw(shown, &mut picture).or((shown == 0).then_some(start)),
        };
        self.setup.task.robot.draw(Role::Body, place.unwrap_or_else(|| self.gliding()), &mut picture);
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

    /// The start, the goal and the obstacles, with their handles.
    fn draw_things(&self, Viewer { hand, camera, moment, .. }: &Viewer, picture: &mut Picture) {
        let status = self.status();
        for thing in (0..self.thing_count()).rev() {
            let (outline, anchor, name) = (self.outline_of(thing), self.anchor(thing), END_NAMES.get(thing));
            let tone = Tone::of(usize::from(name.is_some()));
            if hand.has_keyboard && thing == self.chosen(hand) && !is_locked(thing, hand.lock) {
                picture.polygon(Role::Selection, tone, &outline);
            }
            let Some(&name) = name else {
                picture.polygon(Role::Body, tone, &outline);
                if moment.step.is_some() && !self.setup.turns {
                    picture.label(Role::Label, tone, (thing - 1).to_string(), anchor, DVec2::ZERO);
                }
                continue;
            };
            let is_at_fault = [Status::Blocked(thing), Status::Cramped(thing)].contains(&status);
            picture.polygon(if is_at_fault { Role::Violated } else { Role::Wall }, tone, &outline);
            picture.dot(Role::Vertex, tone, anchor);
            if let Some(knob) = self.knob(thing, camera, hand.lock) {
                picture.dot(Role::Handle, tone, knob);
            }
            let foot = outline.iter().fold(anchor.y, |lowest, point| lowest.min(point.y));
            let middle = outline.iter().sum::<DVec2>().x / outline.len() as f64;
            picture.label(Role::Measure, tone, name.into(), DVec2::new(middle, foot), -DVec2::Y);
        }
    }

    pub(super) fn panel(&self, viewer: &Viewer) -> Display {
        let (setup, status) = (&self.setup, self.status());
        let (found, tally) = match &self.planner {
            Planner::Sliding(slide, tally) => (format!("{} long", brief(slide.length())), *tally),
            Planner::Turning(search) => (search.tour.verdict(), search.checker.tally),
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
                let (value, max) = (exact(setup.interval), Some(10));
                options.push(Control::Number {
                    name: "interval",
                    label: "Interval",
                    value,
                    min: Some(0),
                    max,
                    is_whole: false,
                });
            }
            if viewer.hand.lock == Lock::None {
                options.push(Control::count("seed", "Seed", setup.seed, [0, u32::MAX]));
            }
        }
        Display { readouts, options, is_searching: matches!(status, Status::Searching(_)), ..Display::default() }
    }
}
