//! A robot that only slides: each obstacle grown by the robot, and the shortest path round them.

use super::{ROOM, Status, Task, format_point};
use crate::geometry::vector::box_corners;
use crate::lesson::notation::{format_equals, format_number};
use crate::lesson::working::Row;
use crate::lesson::{LessonScript, Narration, Progress, Walkthrough, Working};
use crate::numbers::format_rounded;
use crate::picture::{Picture, Role, Tone};
use glam::DVec2;

const SCRIPT: LessonScript = LessonScript {
    heading: "Planning a slide",
    lines: &[
        ("point", "Plan for one point of the robot"),
        ("grow", "Grow each obstacle to A − B"),
        ("walls", "Move the walls in"),
        ("sight", "Build the visibility graph"),
        ("leg answer", "Take the shortest path in it"),
    ],
    columns: &["#", "Step", "Result"],
};

/// The working lists a visibility graph of at most this many lines.
const MAX_LISTED_LINES: usize = 40;
/// The line under the picture adds up a path of at most this many legs.
const MAX_SUMMED_LEGS: usize = 5;

/// An edge of the visibility graph, from the end that Dijkstra's search reached first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SightLine {
    pub ends: [DVec2; 2],
    pub length: f64,
    /// The length of the shortest path from the start to the first end.
    pub length_before: f64,
}

/// The part of the visibility graph that can be reached from the start.
#[derive(Clone, Debug, Default)]
pub(crate) struct VisibilityGraph {
    pub lines: Vec<SightLine>,
    /// How many lines were refused for pointing into a corner instead of grazing it.
    pub not_grazing: usize,
    /// How many of the rest were refused for crossing a grown obstacle.
    pub blocked: usize,
}

/// The Minkowski difference of one obstacle and one convex part of the robot, which the reference point must avoid.
#[derive(Clone, Debug)]
pub(crate) struct GrownObstacle {
    pub obstacle: usize,
    /// The vertices, counter-clockwise.
    pub corners: Vec<DVec2>,
    /// For each corner, the point of the obstacle that made it.
    pub sources: Vec<DVec2>,
}

/// The shortest path of a robot that only slides, with the grown obstacles and the visibility graph that gave it.
#[derive(Clone, Debug)]
pub(crate) struct SlidingPlan {
    pub task: Task,
    pub status: Status,
    pub grown: Vec<GrownObstacle>,
    /// The lower and upper corners of the box in which the walls keep the reference point.
    pub bounds: [DVec2; 2],
    pub graph: VisibilityGraph,
    /// The path's vertices from the start to the goal, or none if there is no path.
    pub path: Vec<DVec2>,
}

/// What one step of the walkthrough shows. `Grow` holds an obstacle's index, and `Leg` that of a segment of the path.
enum SlidingStep {
    Point,
    Grow(usize),
    Walls,
    Sight,
    Leg(usize),
    Answer,
}

impl SlidingPlan {
    /// The total length of the path's first `legs` segments.
    fn length_of_first(&self, legs: usize) -> f64 {
        self.path.windows(2).take(legs).fold(0.0, |sum, leg| sum + leg[0].distance(leg[1]))
    }

    /// The length of the whole path.
    pub fn length(&self) -> f64 {
        self.length_of_first(usize::MAX)
    }

    /// What the step with this index shows.
    fn step_at(&self, step: usize) -> SlidingStep {
        match step.checked_sub(self.task.obstacles.len() + 1) {
            _ if step == 0 => SlidingStep::Point,
            _ if step >= self.step_count() - 1 => SlidingStep::Answer,
            None => SlidingStep::Grow(step - 1),
            Some(0) => SlidingStep::Walls,
            Some(1) => SlidingStep::Sight,
            Some(later) => SlidingStep::Leg(later - 2),
        }
    }

    /// The polygons that one obstacle grows into, one for each convex part of the robot.
    fn grown_from(&self, obstacle: usize) -> impl Iterator<Item = &GrownObstacle> {
        self.grown.iter().filter(move |grown| grown.obstacle == obstacle)
    }

    /// The corner of a grown obstacle that stands for the rest, and the obstacle's point that made it. It is the one
    /// nearest the middle of the room, where the robot can be seen.
    fn featured_corner(&self, obstacle: usize) -> [DVec2; 2] {
        let off_centre = |[corner, _]: [DVec2; 2]| corner.distance_squared(ROOM / 2.0);
        let all = self.grown_from(obstacle).flat_map(|grown| grown.corners.iter().zip(&grown.sources));
        all.map(|(&corner, &source)| [corner, source])
            .reduce(|best, next| if off_centre(next) < off_centre(best) { next } else { best })
            .expect("a grown obstacle has corners")
    }

    /// The lines by which the search reached the end of this leg. Corners that coincide count once.
    fn ways_to_end_of(&self, leg: usize) -> Vec<SightLine> {
        let (mut ways, end) = (Vec::<SightLine>::new(), self.path[leg + 1]);
        for &line in self.graph.lines.iter().filter(|line| line.ends[1] == end) {
            if (line.ends[0] != end || self.path[leg] == end) && ways.iter().all(|way| way.ends != line.ends) {
                ways.push(line);
            }
        }
        ways
    }

    /// Writes each corner of a grown obstacle as a corner of the obstacle minus one of the robot.
    fn write_growth(&self, obstacle: usize, working: &mut Working) {
        let [corner, source] = self.featured_corner(obstacle);
        let terms = |corner: DVec2, source: DVec2| [source, source - corner, corner].map(format_point);
        working.block("One corner");
        working.note("a is a corner of the obstacle, and b a corner of the robot, measured from its dot.");
        let [a, b, difference] = terms(corner, source);
        working.deciding_equation(format!("a − b = {a} − {b} = {difference}"));
        for (bar, grown) in (1..).zip(self.grown_from(obstacle)) {
            let part = if self.task.robot.parts.len() > 1 { format!("bar {bar}") } else { "B".into() };
            working.block(format!("All corners of A − {part}"));
            let row = |(&each, &source)| Row::new(terms(each, source), "shown", each == corner);
            working.table(&["a", "b", "a − b"], grown.corners.iter().zip(&grown.sources).map(row).collect());
        }
    }

    /// Writes how many lines the visibility graph refused and kept, and lists them if they are few.
    fn write_graph(&self, working: &mut Working) {
        let VisibilityGraph { lines, not_grazing, blocked } = &self.graph;
        let (kept, tried) = (lines.len(), lines.len() + not_grazing + blocked);
        working.block("Visibility graph");
        working.note("Lines are tried from each corner that the start leads to. One grazes a corner if both of that corner's edges lie on one side of it.");
        working.deciding_equation(format!(
            "lines = tried − not grazing − blocked = {tried} − {not_grazing} − {blocked} = {kept}"
        ));
        if (1..=MAX_LISTED_LINES).contains(&kept) {
            let row = |&SightLine { ends: [from, to], length, .. }| {
                Row::new([format_point(from), format_point(to), format_number(length)], "", false)
            };
            working.table(&["from", "to", "length"], lines.iter().map(row).collect());
        }
    }

    /// Writes a leg's length, and compares the ways to its end.
    fn write_leg(&self, leg: usize, working: &mut Working) {
        let (from, to) = (self.path[leg], self.path[leg + 1]);
        let ([before, after], length) = ([leg, leg + 1].map(|legs| self.length_of_first(legs)), from.distance(to));
        working.block("This leg");
        working.equation(format!("leg = |{} − {}| {}", format_point(to), format_point(from), format_equals(length)));
        working.block(format!("Ways to {}", format_point(to)));
        let row = |SightLine { ends, length, length_before }| {
            let [before, length, total] = [length_before, length, length_before + length].map(format_number);
            Row::new([format_point(ends[0]), before, length, total], "shortest", ends[0] == from)
        };
        working.table(&["from", "before", "leg", "total"], self.ways_to_end_of(leg).into_iter().map(row).collect());
        let [before, length] = [before, length].map(format_number);
        working
            .deciding_equation(format!("length so far = before + leg = {before} + {length} {}", format_equals(after)));
    }

    /// Draws the obstacles and walls that have been grown by `step`. They go under the obstacles themselves.
    pub fn draw_growth(&self, step: usize, picture: &mut Picture) {
        for grown in self.grown.iter().filter(|grown| grown.obstacle < step) {
            let is_faded = grown.obstacle + 1 < step && step <= self.task.obstacles.len() + 1;
            let role = if is_faded { Role::OtherBoundary } else { Role::Difference };
            picture.polygon(role, Tone::Difference, &grown.corners);
        }
        if step > self.task.obstacles.len() {
            let (inner, outer) = (box_corners(self.bounds), box_corners([DVec2::ZERO, ROOM]));
            for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
                picture.polygon(Role::Region, Tone::Difference, &[outer[from], outer[to], inner[to], inner[from]]);
            }
            picture.polygon(Role::OtherBoundary, Tone::Difference, &inner);
        }
    }

    /// Draws the lines and the path of `step`, and returns where to draw the robot's reference point. The answer gives
    /// `None`, since there the robot glides along the path.
    pub fn draw(&self, step: usize, picture: &mut Picture) -> Option<DVec2> {
        let (start, step) = (self.task.ends[0], self.step_at(step));
        if matches!(step, SlidingStep::Sight | SlidingStep::Leg(_)) {
            let role = if matches!(step, SlidingStep::Sight) { Role::Crease } else { Role::Candidate };
            self.graph.lines.iter().for_each(|line| picture.line(role, Tone::Ink, line.ends[0], line.ends[1]));
        }
        let legs = match step {
            SlidingStep::Leg(leg) => leg + 1,
            SlidingStep::Answer => usize::MAX,
            _ => 0,
        };
        self.path.windows(2).take(legs).for_each(|leg| picture.line(Role::Push, Tone::Ink, leg[0], leg[1]));
        match step {
            SlidingStep::Grow(obstacle) => {
                for &at in self.grown_from(obstacle).flat_map(|grown| &grown.corners) {
                    self.task.robot.draw(Role::Ghost, super::Configuration { at, ..start }, picture);
                    picture.dot(Role::Vertex, Tone::Difference, at);
                }
                let [corner, source] = self.featured_corner(obstacle);
                Some(draw_difference(corner, source, picture))
            }
            SlidingStep::Walls => {
                self.task.robot.draw(Role::Ghost, super::Configuration { at: self.bounds[0], ..start }, picture);
                picture.dot(Role::Tested, Tone::Ink, self.bounds[1]);
                picture.label(
                    Role::Measure,
                    Tone::Difference,
                    format_point(self.bounds[1]),
                    self.bounds[1],
                    -DVec2::ONE,
                );
                Some(self.bounds[1])
            }
            SlidingStep::Leg(leg) => {
                for way in self.ways_to_end_of(leg) {
                    let role = if way.ends[0] == self.path[leg] { Role::Feature } else { Role::Boundary };
                    picture.line(role, Tone::Ink, way.ends[0], way.ends[1]);
                }
                let (from, to) = (self.path[leg], self.path[leg + 1]);
                picture.label(
                    Role::Measure,
                    Tone::Ink,
                    format_rounded(from.distance(to)),
                    from.midpoint(to),
                    (to - from).perp(),
                );
                Some(to)
            }
            SlidingStep::Answer => None,
            _ => Some(start.at),
        }
    }
}

/// Draws a grown obstacle's `corner` as a − b, where a is the obstacle's point `source` and b is an arrow from the
/// corner to that point. Returns the corner.
fn draw_difference(corner: DVec2, source: DVec2, picture: &mut Picture) -> DVec2 {
    picture.arrow(Role::Direction, Tone::B, corner, source);
    picture.label(Role::Label, Tone::B, "b".into(), corner.midpoint(source), (source - corner).perp());
    for (tone, name, point, other) in [(Tone::A, "a", source, corner), (Tone::Difference, "a − b", corner, source)] {
        picture.dot(Role::Witness, tone, point);
        picture.label(Role::Label, tone, name.into(), point, point - other);
    }
    corner
}

impl Walkthrough for &SlidingPlan {
    fn script(&self, _step: usize) -> &'static LessonScript {
        &SCRIPT
    }

    fn step_count(&self) -> usize {
        let searching = if let Status::Blocked(_) = self.status { 0 } else { self.path.len().max(1) };
        self.task.obstacles.len() + 3 + searching
    }

    fn tell(&self, step: usize) -> Narration {
        let (line, sentence, cells) = match self.step_at(step) {
            SlidingStep::Point => (
                "point",
                "The robot only slides, so its dot says where all of it is. The planner moves that one point, in configuration space.".into(),
                ["start".into(), format_point(self.task.ends[0].at)],
            ),
            SlidingStep::Grow(obstacle) => {
                let corners: Vec<String> =
                    self.grown_from(obstacle).map(|grown| grown.corners.len().to_string()).collect();
                (
                    "grow",
                    format!("The robot, B, hits obstacle {step}, A, exactly when its dot is in the Minkowski difference A − B, so A grows to that."),
                    [format!("grow {step}"), format!("{} corners", corners.join(" + "))],
                )
            }
            SlidingStep::Walls => (
                "walls",
                "The robot must not cross a wall either, so the walls move in by its extent, which leaves the dot a smaller room.".into(),
                ["walls".into(), "moved in".into()],
            ),
            SlidingStep::Sight => (
                "sight",
                "A shortest path bends only at corners, so the visibility graph keeps the lines that graze corners and cross no obstacle.".into(),
                ["join".into(), format!("{} lines", self.graph.lines.len())],
            ),
            SlidingStep::Leg(leg) => {
                let (number, length) = (leg + 1, format_rounded(self.path[leg].distance(self.path[leg + 1])));
                let end = if number + 1 == self.path.len() { "the goal" } else { "this corner" };
                let sentence = match self.ways_to_end_of(leg).len() {
                    1 => format!("Dijkstra's search reached {end} by just one line, so that is leg {number} of the shortest path."),
                    _ => format!("Of the lines into {end}, this one gives the least length from the start, so it is leg {number} of the shortest path."),
                };
                ("leg", sentence, [format!("leg {number}"), length])
            }
            SlidingStep::Answer => {
                let result = if self.path.is_empty() { self.status.phrase() } else { format_rounded(self.length()) };
                ("answer", self.conclusion(), ["path".into(), result])
            }
        };
        Narration { line, sentence, cells: cells.into() }
    }

    fn working(&self, step: usize) -> Working {
        let mut working = Working::default();
        match self.step_at(step) {
            SlidingStep::Point => {
                let [start, goal] = self.task.ends.map(|end| end.at);
                let [from, to, shift] = [start, goal, goal - start].map(format_point);
                working.block("The dot's task");
                working.deciding_equation(format!("goal − start = {to} − {from} = {shift}"));
            }
            SlidingStep::Grow(obstacle) => self.write_growth(obstacle, &mut working),
            SlidingStep::Walls => {
                let moved = |name: &str, wall: DVec2, corner: DVec2| {
                    let [wall, extent, corner] = [wall, wall - corner, corner].map(format_point);
                    format!("{name} = {wall} − {extent} = {corner}")
                };
                working.block("The dot's room");
                working.note(
                    "From each corner of the room, subtract how far the robot extends from its dot toward those walls.",
                );
                working.equation(moved("lower left", DVec2::ZERO, self.bounds[0]));
                working.deciding_equation(moved("upper right", ROOM, self.bounds[1]));
            }
            SlidingStep::Sight => self.write_graph(&mut working),
            SlidingStep::Leg(leg) => self.write_leg(leg, &mut working),
            SlidingStep::Answer if self.path.is_empty() => self.status.write_why_no_path(&mut working),
            SlidingStep::Answer => {
                let legs: Vec<String> =
                    self.path.windows(2).map(|leg| format_number(leg[0].distance(leg[1]))).collect();
                let (mut sum, total) = (legs.join(" + "), format_equals(self.length()));
                working.block("Add up the legs");
                if legs.len() > MAX_SUMMED_LEGS {
                    working.equation(format!("{sum} {total}"));
                    sum = format!("sum of {} legs", legs.len());
                }
                working.deciding_equation(format!("length = {sum} {total}"));
            }
        }
        working
    }

    fn givens(&self) -> Vec<String> {
        self.task.givens()
    }

    fn conclusion(&self) -> String {
        let found =
            || format!("The shortest path is {} long. It bends only at grown corners.", format_rounded(self.length()));
        self.status.why_no_path().unwrap_or_else(found)
    }

    fn progress(&self, _step: usize, _is_asking: bool) -> Progress {
        Progress::default()
    }
}
