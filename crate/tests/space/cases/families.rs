//! The kinds of pair, each built round the origin at about unit size.

use super::Random;
use super::solids::*;
use glam::{DVec3, dvec3};

/// A named kind of pair, with the function that makes the points of a random pair of that kind.
pub struct Family {
    pub name: &'static str,
    pub build: fn(&mut Random) -> [Cloud; 2],
}

pub const ORDINARY: Family = Family { name: "ordinary", build: |random| scattered(random, ordinary) };

pub const DEGENERATE: &[Family] = &[
    Family { name: "aligned boxes", build: aligned_boxes },
    Family { name: "stacked boxes", build: |random| stacked(random, box_with_whole_sides) },
    Family { name: "shared centres", build: shared_centres },
    Family { name: "identical shapes", build: identical },
    Family { name: "parallel faces", build: |random| stacked(random, with_parallel_faces) },
    Family { name: "parallel edges", build: |random| stacked(random, wedge) },
    Family { name: "grazing", build: |random| stacked(random, any) },
    Family { name: "slivers and needles", build: |random| in_any_arrangement(random, sliver) },
    Family { name: "points, segments, polygons", build: |random| in_any_arrangement(random, flat) },
    Family { name: "in one plane", build: in_one_plane },
    Family {
        name: "almost redundant vertices",
        build: |random| in_any_arrangement(random, with_almost_redundant_points),
    },
    Family { name: "prisms and cones", build: |random| in_any_arrangement(random, many_sided) },
    Family { name: "grids", build: |random| [grid(random), moved(grid(random), grid_point(random, 2))] },
    Family { name: "unequal sizes", build: unequal_sizes },
];

/// A function that makes the points of one random shape.
type ShapeMaker = fn(&mut Random) -> Cloud;

/// A Platonic solid, a box or a random cloud of points, rotated at random.
fn ordinary(random: &mut Random) -> Cloud {
    let cloud = match random.below(6) {
        0 => platonic(random.below(5)),
        1 => cuboid(point(random, 0.4) + 0.6),
        _ => stretched(random_cloud(random, 16), point(random, 0.4) + 1.0),
    };
    turned(cloud, rotation(random))
}

/// A shape of a random kind, which may be ordinary or degenerate.
fn any(random: &mut Random) -> Cloud {
    random.pick(&[
        ordinary as ShapeMaker,
        ordinary,
        box_with_whole_sides,
        sliver,
        flat,
        with_almost_redundant_points,
        grid,
    ])(random)
}

/// Two shapes from `make_shape`, with the second rotated and moved at random.
fn scattered(random: &mut Random, make_shape: ShapeMaker) -> [Cloud; 2] {
    let max_offset = random.pick(&[1.0, 3.0]);
    [make_shape(random), moved(turned(make_shape(random), rotation(random)), point(random, max_offset))]
}

/// Two shapes from `make_shape`, with the second mirrored in z and set on the first. Its lowest point is level with the
/// first's highest, apart from a gap or an overlap that is usually tiny.
fn stacked(random: &mut Random, make_shape: ShapeMaker) -> [Cloud; 2] {
    let (a, mut b) = (make_shape(random), stretched(make_shape(random), dvec3(1.0, 1.0, -1.0)));
    let twist = [0.0, random.tiny(), random.angle()];
    b = turned(b, rotation_about(DVec3::Z, random.pick(&twist)));
    if random.one_in(3) {
        b = turned(b, rotation_about(unit(random), random.tiny()));
    }
    let top = *a.iter().max_by(|p, q| p.z.total_cmp(&q.z)).unwrap();
    let bottom = *b.iter().min_by(|p, q| p.z.total_cmp(&q.z)).unwrap();
    let slides = [DVec3::ZERO, top - bottom, top - bottom + tiny_offset(random), point(random, 1.0), DVec3::X / 2.0];
    let gap = if random.one_in(5) { random.between(-0.5, 1.0) } else { random.tiny() };
    [a, moved(b, random.pick(&slides).with_z(top.z - bottom.z + gap))]
}

/// A shape from `make_shape` and a second shape, placed in one of four ways: scattered, beside a shape of any kind,
/// almost at the same origin, or stacked.
fn in_any_arrangement(random: &mut Random, make_shape: ShapeMaker) -> [Cloud; 2] {
    match random.below(4) {
        0 => scattered(random, make_shape),
        1 => [make_shape(random), moved(any(random), point(random, 2.0))],
        2 => [make_shape(random), moved(make_shape(random), tiny_offset(random))],
        _ => stacked(random, make_shape),
    }
}

/// An axis-aligned box round the origin, each of whose sides is 1 or 2 long.
fn box_with_whole_sides(random: &mut Random) -> Cloud {
    cuboid((grid_point(random, 1) + 1.0) / 2.0)
}

/// Two axis-aligned boxes on a grid of half units. The second is sometimes off the grid by a tiny amount.
fn aligned_boxes(random: &mut Random) -> [Cloud; 2] {
    let nudge = tiny_offset(random) * random.pick(&[0.0, 1.0]);
    [box_with_whole_sides(random), moved(box_with_whole_sides(random), grid_point(random, 4) / 2.0 + nudge)]
}

/// Two shapes that are each centred on the origin.
fn shared_centres(random: &mut Random) -> [Cloud; 2] {
    [0; 2].map(|_| {
        let half = any(random).into_iter().take(8);
        if random.one_in(2) { platonic(random.below(5)) } else { half.flat_map(|point| [point, -point]).collect() }
    })
}

/// A shape and a copy of it. The copy is left in place, or is moved by a tiny amount, by the offset between two of its
/// points, or at random.
fn identical(random: &mut Random) -> [Cloud; 2] {
    let a = any(random);
    let steps = [DVec3::ZERO, tiny_offset(random), random.pick(&a) - random.pick(&a), point(random, 2.0)];
    [a.clone(), moved(a, random.pick(&steps))]
}

/// Random points on the planes z = 0 and z = 1, whose hull has two parallel faces.
fn with_parallel_faces(random: &mut Random) -> Cloud {
    (0..6 + random.below(6)).map(|index| random.point(1.0).extend((index % 2) as f64)).collect()
}

/// A shape whose top is a ridge along x, which ranges from sharp to almost flat.
fn wedge(random: &mut Random) -> Cloud {
    let drop = if random.one_in(2) { 1.0 } else { random.magnitude(-16.0, 0.0) };
    let below = (0..3).map(|_| random.point(1.0).extend(-drop));
    below.chain([DVec3::X, DVec3::NEG_X, DVec3::NEG_Z]).collect()
}

/// A shape that is squashed very thin along z, and sometimes along y too, which makes a needle.
fn sliver(random: &mut Random) -> Cloud {
    let cloud = if random.one_in(3) { box_with_whole_sides(random) } else { random_cloud(random, 10) };
    let (thin, other) = (random.magnitude(-18.0, -2.0), random.magnitude(-18.0, 0.0));
    stretched(cloud, dvec3(1.0, random.pick(&[1.0, thin, other]), thin))
}

/// A point, a segment or a polygon in the plane z = 0.
fn flat(random: &mut Random) -> Cloud {
    let (count, is_whole) = (random.pick(&[1, 2, 2, 3, 4, 9]), random.one_in(2));
    (0..count).map(|_| if is_whole { random.grid_point(2) } else { random.point(1.0) }.extend(0.0)).collect()
}

/// Two flat shapes in the same plane, or a tiny distance out of it.
fn in_one_plane(random: &mut Random) -> [Cloud; 2] {
    let (a, b) = (flat(random), flat(random));
    let steps = [DVec3::ZERO, random.pick(&a) - random.pick(&b), random.point(2.0).extend(0.0)];
    let nudge = tiny_offset(random) * random.pick(&[DVec3::ZERO, DVec3::Z, DVec3::ONE - DVec3::Z]);
    [a, moved(b, random.pick(&steps) + nudge)]
}

/// A shape with extra points that are almost on a vertex, or almost on a line or a plane through other points.
fn with_almost_redundant_points(random: &mut Random) -> Cloud {
    let mut cloud = random.pick(&[box_with_whole_sides as ShapeMaker, |random| random_cloud(random, 6), flat])(random);
    for _ in 0..1 + random.below(7) {
        let mut extra = random.pick(&cloud);
        for _ in 0..random.below(3) {
            extra = extra.lerp(random.pick(&cloud), random.between(0.0, 1.0));
        }
        cloud.push(extra + tiny_offset(random));
    }
    cloud
}

/// A prism or a cone with up to about 100 sides, which may be squashed, upside down or lying on its side.
fn many_sided(random: &mut Random) -> Cloud {
    let most = if random.one_in(20) { 100 } else { 14 };
    let cloud = random.pick(&[prism, cone])(3 + random.below(most));
    let (squash, is_lying) = (random.magnitude(-12.0, 0.0), random.one_in(3));
    let cloud = stretched(cloud, dvec3(1.0, 1.0, random.pick(&[1.0, -1.0, squash])));
    cloud.into_iter().map(|p| if is_lying { dvec3(p.z, p.y, p.x) } else { p }).collect()
}

/// From 1 to 14 random points with small whole coordinates.
fn grid(random: &mut Random) -> Cloud {
    let side = 1 + random.below(3);
    (0..1 + random.below(14)).map(|_| grid_point(random, side)).collect()
}

/// A shape of any kind, and a far smaller one that is near one of its vertices, edges or faces, or inside it.
fn unequal_sizes(random: &mut Random) -> [Cloud; 2] {
    let (a, scale) = (any(random), random.magnitude(-16.0, -1.0));
    let mut place = random.pick(&a);
    for _ in 0..random.below(3) {
        place = place.lerp(random.pick(&a), random.between(0.0, 1.0));
    }
    [a, moved(stretched(any(random), DVec3::splat(scale)), place + tiny_offset(random))]
}
