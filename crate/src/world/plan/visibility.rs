//! The shortest path of a robot that only slides, by Dijkstra's search of a visibility graph.
//!
//! Each obstacle is grown by the robot's shape, so that the robot can be treated as a point. The graph joins the
//! corners of the grown obstacles that can see each other.

use super::room::{QueryCounts, SETUP_IS_VALID, cold_query_options, hull};
use crate::geometry::{self, Feature, Shape};
use crate::lesson::plan::sliding::{GrownObstacle, SightLine, SlidingPlan, VisibilityGraph};
use crate::lesson::plan::{Configuration, ROOM, Status, Task};
use crate::query::Shapes;
use glam::DVec2;

/// The path touches the obstacles that it goes round, so an overlap no deeper than this is not a collision. The room's
/// size is fixed, so the tolerance can be absolute.
const TOUCH_TOLERANCE: f64 = 1e-9;

/// A node of the visibility graph: the start, the goal, or a corner of a grown obstacle.
struct GraphNode {
    at: DVec2,
    /// The obstacle's corners on either side of this one. For the start and the goal, both are the node's own position.
    neighbours: [DVec2; 2],
}

impl GraphNode {
    /// Whether the line through this corner along `direction` has both of the corner's edges on one side. A shortest
    /// path can reach or leave a corner only along such a line.
    fn is_tangent(&self, direction: DVec2) -> bool {
        let [before, after] = self.neighbours.map(|point| direction.perp_dot(point - self.at));
        before.min(after) > -TOUCH_TOLERANCE || before.max(after) < TOUCH_TOLERANCE
    }
}

/// Tests points and segments against the walls and the grown obstacles, and counts what the queries cost.
struct VisibilityTester {
    /// Each grown obstacle, and the features that its last query ended on.
    obstacles: Vec<(Shape, Option<[Feature; 2]>)>,
    /// The lower and upper corners of the box in which the walls keep the robot's reference point.
    bounds: [DVec2; 2],
    counts: QueryCounts,
}

impl VisibilityTester {
    /// Whether a point or a segment stays in the room and out of every grown obstacle, though it may touch them. Each
    /// query is counted, and kept as the warm start for that obstacle's next one.
    fn is_clear(&mut self, points: &[DVec2]) -> bool {
        let ([low, high], probe) = (self.bounds, hull(points));
        let (least, most) = probe.bounding_box();
        let is_clear_of = |(obstacle, last): &mut (Shape, Option<[Feature; 2]>)| {
            let (pair, (from, to)) = (Shapes::Plane([obstacle, &probe]), obstacle.bounding_box());
            if from.cmpgt(most).any() || to.cmplt(least).any() {
                return true;
            }
            let starts = [last.filter(|&features| pair.have_features(features)), None];
            let [warm, cold] = starts.map(|start| pair.query(cold_query_options().start(start)).expect(SETUP_IS_VALID));
            self.counts.add(warm.iterations, cold.iterations);
            *last = warm.features;
            warm.depth.unwrap_or(0.0) <= TOUCH_TOLERANCE
        };
        points.iter().all(|point| point.cmpge(low - TOUCH_TOLERANCE).all() && point.cmple(high + TOUCH_TOLERANCE).all())
            && self.obstacles.iter_mut().all(is_clear_of)
    }
}

/// Grows obstacle number `obstacle`, whose vertices are `points`, by one convex part of the robot. The result is the
/// Minkowski difference of the obstacle and the part.
fn grow_obstacle(obstacle: usize, points: &[[f64; 2]], part: &[DVec2]) -> GrownObstacle {
    let source = |index: usize| DVec2::from(points[index / part.len()]);
    let all: Vec<[f64; 2]> =
        (0..points.len() * part.len()).map(|index| (source(index) - part[index % part.len()]).into()).collect();
    let mut grown = GrownObstacle { obstacle, corners: Vec::new(), sources: Vec::new() };
    for index in geometry::hull::corners(&all) {
        grown.corners.push(all[index as usize].into());
        grown.sources.push(source(index as usize));
    }
    grown
}

/// Plans the shortest path for a robot that keeps its starting angle. Returns the path or the reason that there is
/// none, with what the lesson draws, and the cost of the queries.
pub(super) fn plan(task: &Task) -> (SlidingPlan, QueryCounts) {
    let turned = Configuration { at: DVec2::ZERO, ..task.ends[0] };
    let mut grown = Vec::new();
    for (obstacle, points) in task.obstacles.iter().enumerate() {
        grown.extend(task.robot.parts.iter().map(|part| grow_obstacle(obstacle, points, &turned.to_world(part))));
    }
    let inward = |[low, high]: [DVec2; 2], &point: &DVec2| [low.max(-point), high.min(ROOM - point)];
    let bounds = turned.to_world(task.robot.outline).iter().fold([DVec2::ZERO, ROOM], inward);
    let obstacles = grown.iter().map(|each| (hull(&each.corners), None)).collect();
    let mut tester = VisibilityTester { obstacles, bounds, counts: QueryCounts::default() };

    let (mut graph, mut path) = (VisibilityGraph::default(), Vec::new());
    let status = match task.ends.iter().position(|end| !tester.is_clear(&[end.at])) {
        Some(end) => Status::Blocked(end),
        None => {
            path = shortest_path(&graph_nodes(task, &grown, &mut tester), &mut tester, &mut graph);
            if path.is_empty() { Status::Impossible } else { Status::Found }
        }
    };
    (SlidingPlan { task: task.clone(), status, grown, bounds, graph, path }, tester.counts)
}

/// The nodes of the visibility graph: the start, the goal, and then each corner of a grown obstacle that is in the room
/// and inside no other.
fn graph_nodes(task: &Task, grown: &[GrownObstacle], tester: &mut VisibilityTester) -> Vec<GraphNode> {
    let mut nodes = Vec::from(task.ends.map(|end| GraphNode { at: end.at, neighbours: [end.at; 2] }));
    for GrownObstacle { corners, .. } in grown {
        for (index, &at) in corners.iter().enumerate().filter(|(_, at)| tester.is_clear(&[**at])) {
            let neighbours = [corners.len() - 1, 1].map(|ahead| corners[(index + ahead) % corners.len()]);
            nodes.push(GraphNode { at, neighbours });
        }
    }
    nodes
}

/// The shortest path from node 0 to node 1 by Dijkstra's algorithm, which is empty if there is no path. Every sight
/// line that can be reached from node 0 is added to `graph`, which also counts the lines that were rejected.
fn shortest_path(nodes: &[GraphNode], tester: &mut VisibilityTester, graph: &mut VisibilityGraph) -> Vec<DVec2> {
    let (mut lengths, mut previous) = (vec![f64::INFINITY; nodes.len()], vec![None; nodes.len()]);
    let mut unvisited: Vec<usize> = (0..nodes.len()).collect();
    lengths[0] = 0.0;
    while let Some(nearest) = super::index_of_least(unvisited.len(), &|place| lengths[unvisited[place]]) {
        let from = unvisited.remove(nearest);
        for &to in &unvisited {
            let ends = [nodes[from].at, nodes[to].at];
            let (direction, length) = geometry::vector::direction_and_length(ends[1] - ends[0]);
            if !(nodes[from].is_tangent(direction) && nodes[to].is_tangent(direction)) {
                graph.not_grazing += 1;
            } else if !tester.is_clear(&ends) {
                graph.blocked += 1;
            } else {
                graph.lines.push(SightLine { ends, length, length_before: lengths[from] });
                // A tie keeps the earlier path, so a corner that lies on a straight leg does not split it.
                if lengths[from] + length < lengths[to] - TOUCH_TOLERANCE {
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
