//! Random shapes about one unit across. Each is given as points, and the shape is their convex hull.

use super::random::{Random, direction};
use super::{corners, shape};
use glam::DVec2;
use std::f64::consts::TAU;

pub type Points = Vec<DVec2>;

/// `count` random points on an ellipse of random width and tilt.
pub fn ellipse(random: &mut Random, count: usize) -> Points {
    let (radii, tilt) = (DVec2::new(1.0, random.between(0.2, 1.0)), direction(random.angle()));
    (0..count).map(|_| tilt.rotate(radii * direction(random.angle()))).collect()
}

/// From 3 to 12 random points on an ellipse.
pub fn ordinary(random: &mut Random) -> Points {
    let count = 3 + random.below(10);
    ellipse(random, count)
}

/// A regular polygon of 3 to 12 vertices on the unit circle.
pub fn regular(random: &mut Random) -> Points {
    let count = 3 + random.below(10);
    (0..count).map(|index| direction(TAU * index as f64 / count as f64)).collect()
}

/// An axis-aligned box whose corners have small whole coordinates.
pub fn grid_box(random: &mut Random) -> Points {
    let (low, size) = (random.grid_point(3), random.grid_point(2) + 1.0);
    vec![low, low + size * DVec2::X, low + size, low + size * DVec2::Y]
}

/// From 1 to 5 points with small whole coordinates.
pub fn on_grid(random: &mut Random) -> Points {
    (0..=random.below(5)).map(|_| random.grid_point(4)).collect()
}

/// One or two random points.
pub fn point_or_segment(random: &mut Random) -> Points {
    (0..=random.below(2)).map(|_| random.point(1.0)).collect()
}

/// A very thin shape along the x axis, with sharp or blunt ends.
pub fn sliver(random: &mut Random) -> Points {
    let narrowest = random.pick(&[-13.0, -3.0]);
    let squash = DVec2::new(1.0, random.magnitude(-18.0, narrowest));
    let outline = random.pick(&[ordinary, regular, grid_box])(random);
    outline.into_iter().map(|point| point * squash).collect()
}

/// A polygon with extra vertices that barely stand out from its edges.
pub fn almost_collinear(random: &mut Random) -> Points {
    let mut points = corners(&shape(&random.pick(&[ordinary, grid_box])(random)));
    let count = points.len();
    for _ in 0..3 {
        let index = random.below(count);
        let (start, span) = (points[index], points[(index + 1) % count] - points[index]);
        let bulge = random.tiny();
        points.extend((0..=random.below(4)).map(|_| {
            let along = random.between(0.0, 1.0);
            start + along * span - bulge * along * (1.0 - along) * span.perp()
        }));
    }
    points
}

/// A shape with clusters of vertices, which are joined by tiny edges in any direction.
pub fn almost_repeated(random: &mut Random) -> Points {
    let mut points = random.pick(&[ordinary, grid_box, point_or_segment, sliver])(random);
    for _ in 0..3 {
        let (centre, spread) = (random.pick(&points), random.tiny());
        points.extend((0..=random.below(4)).map(|_| centre + random.point(spread)));
    }
    points
}

/// A shape of a kind chosen at random from those in this module.
pub fn any(random: &mut Random) -> Points {
    let kinds = [ordinary, regular, grid_box, on_grid, point_or_segment, sliver, almost_collinear, almost_repeated];
    random.pick(&kinds)(random)
}
