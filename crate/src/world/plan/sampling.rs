//! A path for a robot that turns: RRT-Connect (Kuffner and LaValle 2000), and then random shortcuts.
//!
//! The search is a sequence of rounds that only the seed decides, so it can be paused between any two.

use super::checker::{CLEARANCE_UNIT, MotionChecker};
use super::room::Room;
use super::setup::PlanSetup;
use crate::lesson::plan::turning::{TurningPlan, Waypoint};
use crate::lesson::plan::{Configuration, ROOM, Status, TREE_MARGIN};
use crate::world::random::Random;
use glam::DVec2;

/// The search gives up after this many random samples.
const MAX_SAMPLES: u32 = 2_000;
/// How many shortcuts are tried on a path once it is found.
const SHORTCUT_ATTEMPTS: u32 = 100;
/// The most steps in one branch. A branch that needs more is creeping along an obstacle.
const MAX_BRANCH_STEPS: usize = 24;
/// Samples from all over the room seldom thread a gap, so this fraction of them is drawn where the trees come close.
const NEARBY_FRACTION: f64 = 0.7;
/// A node counts as this much farther away for each branch from it that was stopped, so a dead end is given up.
const BLOCKED_BRANCH_PENALTY: f64 = 0.02;

/// A place that one of the two trees has reached.
#[derive(Clone, Copy, Debug)]
pub(super) struct TreeNode {
    pub station: Waypoint,
    pub parent: Option<usize>,
    /// The distance that is added when looking for the nearest node, because branches from this one were blocked.
    penalty: f64,
}

/// The state of an RRT-Connect search, which can be paused and resumed.
#[derive(Clone, Debug)]
pub(super) struct RrtConnect {
    pub checker: MotionChecker,
    random: Random,
    /// The tree that grows from the start, and the tree that grows from the goal.
    pub trees: [Vec<TreeNode>; 2],
    pub samples: u32,
    /// The path that is being shortened. It is empty until the trees meet.
    draft_path: Vec<Waypoint>,
    /// How many shortcuts have been tried.
    shortcuts_tried: u32,
    /// The search's status, and the path once it is finished.
    pub tour: TurningPlan,
}

impl RrtConnect {
    /// Starts a search. It checks that the robot has room at the start and at the goal, and tries the straight move
    /// between them.
    pub fn new(setup: &PlanSetup, room: Room) -> Self {
        let (task, by_intervals) = (setup.task.clone(), setup.checks_intervals);
        let mut search = Self {
            checker: MotionChecker::new(room, task.robot, by_intervals.then_some(setup.interval)),
            random: Random::new(setup.seed, 0),
            trees: Default::default(),
            samples: 0,
            draft_path: Vec::new(),
            shortcuts_tried: 0,
            tour: TurningPlan {
                task,
                status: Status::Searching(0),
                by_intervals,
                is_straight: false,
                waypoints: Vec::new(),
            },
        };
        for end in [1, 0] {
            match search.checker.station_at(setup.task.ends[end]) {
                None => search.tour.status = Status::Blocked(end),
                Some(station) if !by_intervals && station.clearance < TREE_MARGIN + CLEARANCE_UNIT / 2.0 => {
                    search.tour.status = Status::Cramped(end);
                }
                Some(station) => search.trees[end].push(TreeNode { station, parent: None, penalty: 0.0 }),
            }
        }
        if search.is_running() {
            search.connect_trees(1, 0);
        }
        search
    }

    /// Whether the search has neither finished its path nor failed.
    pub fn is_running(&self) -> bool {
        matches!(self.tour.status, Status::Searching(_))
    }

    /// Runs whole rounds of the search, until it ends or has made at least `queries` more queries.
    pub fn advance(&mut self, queries: u32) {
        let pause_at = self.checker.counts.queries.saturating_add(queries);
        while self.is_running() && self.checker.counts.queries < pause_at {
            self.tour.status = match self.draft_path.is_empty() {
                true if self.samples == MAX_SAMPLES => Status::GaveUp(self.samples),
                true => self.grow_toward_sample(),
                // A path that took no samples is straight already.
                false if self.shortcuts_tried < SHORTCUT_ATTEMPTS && self.samples > 0 => self.try_shortcut(),
                false => self.finish_path(),
            };
        }
    }

    /// Runs one round of RRT-Connect, and returns the new status. The smaller tree grows toward a random place, and
    /// then the other tree grows toward the new node.
    fn grow_toward_sample(&mut self) -> Status {
        let side = usize::from(self.trees[1].len() < self.trees[0].len());
        let target = self.random_place(side);
        if let Some((node, _)) = self.extend_tree(side, target) {
            self.connect_trees(side, node);
        }
        self.samples += 1;
        Status::Searching(self.samples)
    }

    /// A random target for tree `side`. It is either anywhere in the room, or close to this tree's nearest node to a
    /// random node of the other tree.
    fn random_place(&mut self, side: usize) -> Configuration {
        let (mut middle, mut spread) =
            (Configuration { at: ROOM / 2.0, degrees: 0.0 }, [ROOM.x / 2.0, ROOM.y / 2.0, 180.0]);
        if self.random.between(0.0, 1.0) < NEARBY_FRACTION {
            let others = &self.trees[1 - side];
            let other = others[self.random.between(0.0, others.len() as f64) as usize].station.place;
            (middle, spread) = (self.trees[side][self.nearest_node(side, other)].station.place, [1.0, 1.0, 45.0]);
        }
        let [x, y, turn] = spread.map(|most| self.random.between(-most, most));
        Configuration { at: (middle.at + DVec2::new(x, y)).clamp(DVec2::ZERO, ROOM), degrees: middle.degrees + turn }
    }

    /// The index of the node of tree `side` that is nearest to `target`, counting each node's penalty as extra
    /// distance.
    fn nearest_node(&self, side: usize, target: Configuration) -> usize {
        let tree = &self.trees[side];
        let distance = |node: usize| self.tour.task.robot.travel(tree[node].station.place, target) + tree[node].penalty;
        super::index_of_least(tree.len(), &distance).unwrap_or(0)
    }

    /// Grows tree `side` from its nearest node toward `target`; a branch that falls short is cut back, and that node is
    /// penalised. Returns the new node's index and whether it reached the target, or `None` if no branch was left.
    fn extend_tree(&mut self, side: usize, target: Configuration) -> Option<(usize, bool)> {
        let (nearest, tree) = (self.nearest_node(side, target), &mut self.trees[side]);
        let (stations, arrived) = self.checker.check_move(tree[nearest].station, target, TREE_MARGIN, MAX_BRANCH_STEPS);
        let mut kept = stations.len();
        if !arrived {
            // The branch ends hard against an obstacle, where no other branch could start, so it is cut back.
            kept = kept * 4 / 5;
            tree[nearest].penalty += BLOCKED_BRANCH_PENALTY;
        }
        tree.push(TreeNode { station: stations[kept.checked_sub(1)?], parent: Some(nearest), penalty: 0.0 });
        Some((tree.len() - 1, arrived))
    }

    /// Grows the other tree toward `node` of tree `side`. If the two trees meet, the path through both is checked again
    /// from start to goal, and becomes `draft_path` if it passes.
    fn connect_trees(&mut self, side: usize, node: usize) {
        let Some((other, true)) = self.extend_tree(1 - side, self.trees[side][node].station.place) else { return };
        let meeting = if side == 0 { [node, other] } else { [other, node] };
        let [mut corners, onward] = [0, 1].map(|side| {
            let tree = &self.trees[side];
            let to_root = std::iter::successors(Some(tree[meeting[side]]), |node| Some(tree[node.parent?]));
            to_root.map(|node| node.station.place).collect::<Vec<_>>()
        });
        corners.reverse();
        corners.extend(&onward[1..]);
        // The goal's tree was checked backward, and a proof is easier to follow if it all runs one way.
        let mut draft_path = vec![self.trees[0][0].station];
        for &corner in &corners[1..] {
            let (stations, true) =
                self.checker.check_move(draft_path[draft_path.len() - 1], corner, CLEARANCE_UNIT, usize::MAX)
            else {
                return;
            };
            draft_path.extend(stations);
        }
        self.draft_path = draft_path;
    }

    /// Tries to join two random stations of the path directly, and returns the search's status, which is unchanged. The
    /// shortcut is kept only if it takes no more steps, which also keeps the path from hugging obstacles.
    fn try_shortcut(&mut self) -> Status {
        let [one, other] = [0; 2].map(|_| self.random.between(0.0, self.draft_path.len() as f64) as usize);
        let (from, to) = (one.min(other), one.max(other));
        if to - from > 1
            && let (stations, true) =
                self.checker.check_move(self.draft_path[from], self.draft_path[to].place, CLEARANCE_UNIT, to - from)
        {
            self.draft_path = [&self.draft_path[..=from], &stations, &self.draft_path[to + 1..]].concat();
        }
        self.shortcuts_tried += 1;
        self.tour.status
    }

    /// Moves the finished path into `tour`, and returns [`Status::Found`]. If the path was checked at fixed intervals,
    /// this also marks each move that passes through an obstacle.
    fn finish_path(&mut self) -> Status {
        let mut stations = std::mem::take(&mut self.draft_path);
        for next in (1..stations.len()).filter(|_| self.tour.by_intervals) {
            stations[next - 1].collision = self.checker.first_overlap(stations[next - 1].place, stations[next].place);
        }
        (self.tour.waypoints, self.tour.is_straight) = (stations, self.samples == 0);
        Status::Found
    }
}
