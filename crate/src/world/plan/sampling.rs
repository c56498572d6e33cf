//! A path for a robot that turns: RRT-Connect (Kuffner and LaValle 2000), and then random shortcuts.
//!
//! The search is a sequence of rounds that only the seed decides, so it can be paused between any two.

use super::checker::{Checker, GRAIN};
use super::room::Room;
use super::setup::PlanSetup;
use crate::lesson::plan::turning::{Station, Tour};
use crate::lesson::plan::{Place, ROOM, Status};
use crate::world::random::Random;
use glam::DVec2;

const MAX_SAMPLES: u32 = 2_000;
const SHORTCUTS: u32 = 100;
/// The trees keep this far from everything. Their branches can then be walked again, either way, with a grain to spare.
const TREE_MARGIN: f64 = 3.0 * GRAIN;
/// The most moves in one branch. More would mean that it is creeping along an obstacle.
const BRANCH_MOVES: usize = 24;
/// Samples from all over the room seldom thread a gap, so this share is drawn where the trees come close.
const NEARBY_SHARE: f64 = 0.7;
/// A node counts as this much farther away for each branch from it that was stopped, so a dead end is given up.
const PENALTY: f64 = 0.02;

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub station: Station,
    pub parent: Option<usize>,
    penalty: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Search {
    pub checker: Checker,
    random: Random,
    /// From the start, and from the goal.
    pub trees: [Vec<Node>; 2],
    pub samples: u32,
    /// Empty until the trees meet.
    draft: Vec<Station>,
    shortcuts: u32,
    pub tour: Tour,
}

impl Search {
    pub fn new(setup: &PlanSetup, room: Room) -> Self {
        let (task, by_intervals) = (setup.task.clone(), setup.checks_intervals);
        let mut search = Self {
            checker: Checker::new(room, task.robot, by_intervals.then_some(setup.interval)),
            random: Random::new(setup.seed, 0),
            trees: Default::default(),
            samples: 0,
            draft: Vec::new(),
            shortcuts: 0,
            tour: Tour { task, status: Status::Searching(0), by_intervals, is_straight: false, stations: Vec::new() },
        };
        for end in [1, 0] {
            match search.checker.station(setup.task.ends[end]) {
                None => search.tour.status = Status::Blocked(end),
                Some(station) if !by_intervals && station.clearance < TREE_MARGIN + GRAIN / 2.0 => {
                    search.tour.status = Status::Cramped(end);
                }
                Some(station) => search.trees[end].push(Node { station, parent: None, penalty: 0.0 }),
            }
        }
        if search.is_running() {
            search.connect(1, 0);
        }
        search
    }

    pub fn is_running(&self) -> bool {
        matches!(self.tour.status, Status::Searching(_))
    }

    /// Goes on for whole rounds, until it ends or has made this many more queries.
    pub fn advance(&mut self, queries: u32) {
        let pause = self.checker.tally.queries.saturating_add(queries);
        while self.is_running() && self.checker.tally.queries < pause {
            self.tour.status = match self.draft.is_empty() {
                true if self.samples == MAX_SAMPLES => Status::GaveUp(self.samples),
                true => self.sample(),
                // A path that took no samples is straight already.
                false if self.shortcuts < SHORTCUTS && self.samples > 0 => self.shortcut(),
                false => self.publish(),
            };
        }
    }

    /// Grows the smaller tree toward a random place, and then the other toward what it reached.
    fn sample(&mut self) -> Status {
        let side = usize::from(self.trees[1].len() < self.trees[0].len());
        let target = self.random_place(side);
        if let Some((node, _)) = self.grow(side, target) {
            self.connect(side, node);
        }
        self.samples += 1;
        Status::Searching(self.samples)
    }

    fn random_place(&mut self, side: usize) -> Place {
        let (mut middle, mut spread) = (Place { at: ROOM / 2.0, degrees: 0.0 }, [ROOM.x / 2.0, ROOM.y / 2.0, 180.0]);
        if self.random.between(0.0, 1.0) < NEARBY_SHARE {
            let others = &self.trees[1 - side];
            let other = others[self.random.between(0.0, others.len() as f64) as usize].station.place;
            (middle, spread) = (self.trees[side][self.nearest(side, other)].station.place, [1.0, 1.0, 45.0]);
        }
        let [x, y, turn] = spread.map(|most| self.random.between(-most, most));
        Place { at: (middle.at + DVec2::new(x, y)).clamp(DVec2::ZERO, ROOM), degrees: middle.degrees + turn }
    }

    fn nearest(&self, side: usize, target: Place) -> usize {
        let tree = &self.trees[side];
        let distance = |node: usize| self.tour.task.robot.travel(tree[node].station.place, target) + tree[node].penalty;
        super::least(tree.len(), &distance).unwrap_or(0)
    }

    /// Adds a branch toward `target` from the tree's nearest node. Returns the new node, and whether it is the target.
    fn grow(&mut self, side: usize, target: Place) -> Option<(usize, bool)> {
        let (nearest, tree) = (self.nearest(side, target), &mut self.trees[side]);
        let (stations, arrived) = self.checker.walk(tree[nearest].station, target, TREE_MARGIN, BRANCH_MOVES);
        let mut kept = stations.len();
        if !arrived {
            // The branch ends hard against an obstacle, where no other could start, so it is cut back.
            kept = kept * 4 / 5;
            tree[nearest].penalty += PENALTY;
        }
        tree.push(Node { station: stations[kept.checked_sub(1)?], parent: Some(nearest), penalty: 0.0 });
        Some((tree.len() - 1, arrived))
    }

    /// Grows the other tree toward this node. If it gets there, the way through both becomes the draft.
    fn connect(&mut self, side: usize, node: usize) {
        let Some((other, true)) = self.grow(1 - side, self.trees[side][node].station.place) else { return };
        let meeting = if side == 0 { [node, other] } else { [other, node] };
        let [mut corners, onward] = [0, 1].map(|side| {
            let tree = &self.trees[side];
            let to_root = std::iter::successors(Some(tree[meeting[side]]), |node| Some(tree[node.parent?]));
            to_root.map(|node| node.station.place).collect::<Vec<_>>()
        });
        corners.reverse();
        corners.extend(&onward[1..]);
        // The goal's tree was checked backward, and a proof is easier to follow if it all runs one way.
        let mut draft = vec![self.trees[0][0].station];
        for &corner in &corners[1..] {
            let (stations, true) = self.checker.walk(draft[draft.len() - 1], corner, GRAIN, usize::MAX) else { return };
            draft.extend(stations);
        }
        self.draft = draft;
    }

    /// Joins two stations directly if that takes no more moves, which also keeps the path from hugging obstacles.
    fn shortcut(&mut self) -> Status {
        let [one, other] = [0; 2].map(|_| self.random.between(0.0, self.draft.len() as f64) as usize);
        let (from, to) = (one.min(other), one.max(other));
        if to - from > 1
            && let (stations, true) = self.checker.walk(self.draft[from], self.draft[to].place, GRAIN, to - from)
        {
            self.draft = [&self.draft[..=from], &stations, &self.draft[to + 1..]].concat();
        }
        self.shortcuts += 1;
        self.tour.status
    }

    fn publish(&mut self) -> Status {
        let mut stations = std::mem::take(&mut self.draft);
        for next in (1..stations.len()).filter(|_| self.tour.by_intervals) {
            stations[next - 1].cut = self.checker.cut(stations[next - 1].place, stations[next].place);
        }
        (self.tour.stations, self.tour.is_straight) = (stations, self.samples == 0);
        Status::Found
    }
}
