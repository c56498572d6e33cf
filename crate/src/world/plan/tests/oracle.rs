//! Collision checks that share no code with the planners: separating axes, on points turned by the standard library.

use crate::lesson::plan::{Configuration, ROOM, Task};
use glam::DVec2;
use std::collections::VecDeque;

/// The spacing of the grid on which [`grid_length`] searches.
pub const CELL: f64 = 0.25;

/// Rotates `points` by the place's angle, and then moves them to its position.
pub fn placed(points: &[[f64; 2]], Configuration { at, degrees }: Configuration) -> Vec<DVec2> {
    let (sin, cos) = degrees.to_radians().sin_cos();
    points.iter().map(|&[x, y]| at + DVec2::new(cos * x - sin * y, sin * x + cos * y)).collect()
}

/// Whether the robot, slid from `place` by `shift`, is ever deeper than `slack` in an obstacle or a wall. The obstacles'
/// points must be listed in order round them.
pub fn collides(task: &Task, place: Configuration, shift: DVec2, slack: f64) -> bool {
    let sides = |points: &[DVec2]| -> Vec<DVec2> {
        (0..points.len()).map(|index| points[(index + 1) % points.len()] - points[index]).collect()
    };
    let projection = |points: &[DVec2], axis: DVec2| {
        points
            .iter()
            .fold([f64::MAX, f64::MIN], |[low, high], point| [low.min(point.dot(axis)), high.max(point.dot(axis))])
    };
    task.robot.parts.iter().any(|part| {
        let part = placed(part, place);
        let swept: Vec<DVec2> = part.iter().flat_map(|&point| [point, point + shift]).collect();
        let meets = |obstacle: &Vec<[f64; 2]>| {
            let obstacle: Vec<DVec2> = obstacle.iter().map(|&point| point.into()).collect();
            let edges = sides(&obstacle).into_iter().chain(sides(&part)).chain([shift]);
            edges.filter_map(|edge| edge.perp().try_normalize()).all(|axis| {
                let ([low, high], [from, to]) = (projection(&swept, axis), projection(&obstacle, axis));
                high - from > slack && to - low > slack
            })
        };
        let is_outside = |point: &DVec2| point.min(ROOM - *point).min_element() < -slack;
        swept.iter().any(is_outside) || task.obstacles.iter().any(meets)
    })
}

/// Whether the robot is deeper than `slack` in anything at one of many places along `path`. The places are at most
/// 0.004 and 0.2 degrees apart.
pub fn samples_collide(task: &Task, path: &[Configuration], slack: f64) -> bool {
    path.windows(2).any(|leg| {
        let (shift, turn) = (leg[1].at - leg[0].at, (leg[1].degrees - leg[0].degrees + 900.0) % 360.0 - 180.0);
        let count = (shift.length() / 0.004).max(turn.abs() / 0.2) as u32 + 1;
        (0..=count).map(|index| f64::from(index) / f64::from(count)).any(|fraction| {
            let place = Configuration { at: leg[0].at + shift * fraction, degrees: leg[0].degrees + turn * fraction };
            collides(task, place, DVec2::ZERO, slack)
        })
    })
}

/// The length of the shortest sliding path that moves between grid points in 16 directions, or `None` if there is none.
/// Both ends must lie on the grid. The true shortest path is never longer.
pub fn grid_length(task: &Task) -> Option<f64> {
    let index = |at: DVec2| (at.x / CELL) as usize * 100 + (at.y / CELL) as usize;
    let moves = [[1.0, 0.0], [1.0, 1.0], [2.0, 1.0], [1.0, 2.0]].map(|step| DVec2::from(step) * CELL);
    let moves = moves.map(|step| [step, step.perp(), -step, -step.perp()]).concat();
    let (mut lengths, mut queue) = (vec![f64::INFINITY; 10_000], VecDeque::from([task.ends[0].at]));
    lengths[index(task.ends[0].at)] = 0.0;
    while let Some(at) = queue.pop_front() {
        for &step in &moves {
            let length = lengths[index(at)] + step.length();
            if length < lengths[index(at + step)] - 1e-9
                && !collides(task, Configuration { at, ..task.ends[0] }, step, 1e-12)
            {
                lengths[index(at + step)] = length;
                queue.push_back(at + step);
            }
        }
    }
    Some(lengths[index(task.ends[1].at)]).filter(|length| length.is_finite())
}
