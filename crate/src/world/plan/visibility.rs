//! The shortest path of a robot that only slides: Dijkstra's search of the sight lines between grown corners.

use super::room::{SOUND, Tally, cold_start, hull};
use crate::geometry::{self, Feature, Shape};
use crate::lesson::plan::sliding::{Grown, Slide};
use crate::lesson::plan::{Place, ROOM, Status, Task};
use crate::query::Shapes;
use glam::DVec2;

/// The path touches what it goes round, so a depth as small as rounding is no collision. The room's size is fixed.
const TOUCH: f64 = 1e-9;

/// The start, the goal, or a corner of a grown obstacle.
struct Node {
    at: DVec2,
    /// The corners on either side. Those of the start and the goal are the point itself.
    neighbours: [DVec2; 2],
}

impl Node {
    /// A taut string can leave a corner only along a line that has both its edges on one side.
    fn is_grazed(&self, direction: DVec2) -> bool {
        let [before, after] = self.neighbours.map(|point| direction.perp_dot(point - self.at));
        before.min(after) > -TOUCH || before.max(after) < TOUCH
    }
}

struct Sight {
    /// Each grown obstacle, and the features that its last query ended on.
    blockers: Vec<(Shape, Option<[Feature; 2]>)>,
    bounds: [DVec2; 2],
    tally: Tally,
}

impl Sight {
    /// Whether a point or a segment stays in the room and out of every grown obstacle.
    fn is_clear(&mut self, points: &[DVec2]) -> bool {
        let ([low, high], probe) = (self.bounds, hull(points));
        let (least, most) = probe.bounding_box();
        let is_clear_of = |(blocker, last): &mut (Shape, Option<[Feature; 2]>)| {
            let (pair, (from, to)) = (Shapes::Plane([blocker, &probe]), blocker.bounding_box());
            if from.cmpgt(most).any() || to.cmplt(least).any() {
                return true;
            }
            let starts = [last.filter(|&features| pair.have(features)), None];
            let [warm, cold] = starts.map(|start| pair.ask(cold_start().start(start)).expect(SOUND));
            self.tally.add(warm.iterations, cold.iterations);
            *last = warm.features;
            warm.depth.unwrap_or(0.0) <= TOUCH
        };
        points.iter().all(|point| point.cmpge(low - TOUCH).all() && point.cmple(high + TOUCH).all())
            && self.blockers.iter_mut().all(is_clear_of)
    }
}

/// The hull of every point of the obstacle less every point of the part.
fn grow(obstacle: usize, points: &[[f64; 2]], part: &[DVec2]) -> Grown {
    let source = |index: usize| DVec2::from(points[index / part.len()]);
    let all: Vec<[f64; 2]> =
        (0..points.len() * part.len()).map(|index| (source(index) - part[index % part.len()]).into()).collect();
    let mut grown = Grown { obstacle, corners: Vec::new(), sources: Vec::new() };
    for index in geometry::hull::corners(&all) {
        grown.corners.push(all[index as usize].into());
        grown.sources.push(source(index as usize));
    }
    grown
}

pub(super) fn plan(task: &Task) -> (Slide, Tally) {
    let turned = Place { at: DVec2::ZERO, ..task.ends[0] };
    let mut grown = Vec::new();
    for (obstacle, points) in task.obstacles.iter().enumerate() {
        grown.extend(task.robot.parts.iter().map(|part| grow(obstacle, points, &turned.carry(part))));
    }
    let inward = |[low, high]: [DVec2; 2], &point: &DVec2| [low.max(-point), high.min(ROOM - point)];
    let bounds = turned.carry(task.robot.outline).iter().fold([DVec2::ZERO, ROOM], inward);
    let blockers = grown.iter().map(|each| (hull(&each.corners), None)).collect();
    let mut sight = Sight { blockers, bounds, tally: Tally::default() };

    let (mut sight_lines, mut path) = (Vec::new(), Vec::new());
    let status = match task.ends.iter().position(|end| !sight.is_clear(&[end.at])) {
        Some(end) => Status::Blocked(end),
        None => {
            path = shortest(&nodes(task, &grown, &mut sight), &mut sight, &mut sight_lines);
            if path.is_empty() { Status::Impossible } else { Status::Found }
        }
    };
    (Slide { task: task.clone(), status, grown, bounds, sight_lines, path }, sight.tally)
}

/// The start, the goal, and then the corners that no other grown obstacle covers.
fn nodes(task: &Task, grown: &[Grown], sight: &mut Sight) -> Vec<Node> {
    let mut nodes = Vec::from(task.ends.map(|end| Node { at: end.at, neighbours: [end.at; 2] }));
    for Grown { corners, .. } in grown {
        for (index, &at) in corners.iter().enumerate().filter(|(_, at)| sight.is_clear(&[**at])) {
            let neighbours = [corners.len() - 1, 1].map(|ahead| corners[(index + ahead) % corners.len()]);
            nodes.push(Node { at, neighbours });
        }
    }
    nodes
}

/// The path from node 0 to node 1, or none. `lines` gets every sight line that can be reached from node 0.
fn shortest(nodes: &[Node], sight: &mut Sight, lines: &mut Vec<[DVec2; 2]>) -> Vec<DVec2> {
    let (mut lengths, mut previous) = (vec![f64::INFINITY; nodes.len()], vec![None; nodes.len()]);
    let mut waiting: Vec<usize> = (0..nodes.len()).collect();
    lengths[0] = 0.0;
    while let Some(nearest) = super::least(waiting.len(), &|place| lengths[waiting[place]]) {
        let from = waiting.remove(nearest);
        for &to in &waiting {
            let ends = [nodes[from].at, nodes[to].at];
            let (direction, length) = geometry::vector::split(ends[1] - ends[0]);
            if nodes[from].is_grazed(direction) && nodes[to].is_grazed(direction) && sight.is_clear(&ends) {
                lines.push(ends);
                // A tie keeps the earlier way, so a corner that lies on a straight leg does not split it.
                if lengths[from] + length < lengths[to] - TOUCH {
                    (lengths[to], previous[to]) = (lengths[from] + length, Some(from));
                }
            }
        }
    }
    let backward = std::iter::successors(previous[1].and(Some(1)), |&node| previous[node]);
    let mut path: Vec<DVec2> = backward.map(|node| nodes[node].at).collect();
    path.reverse();
    path
}
