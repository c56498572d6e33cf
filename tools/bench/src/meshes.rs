//! The tables for triangle meshes. parry gets the very same vertices and triangles, as a `TriMesh`.

use crate::frames::{FrameLoop, frame_loop, posed_loop};
use crate::solids::{RADII, Solid};
use crate::timing::{Job, gaps, time, time_frames, verified_job};
use crate::workload::{FRAMES, pseudo_random};
use convex_lab::Options;
use convex_lab::space::{Compound, Pose};
use parry3d_f64::math::{Pose as ParryPose, Rotation, Vector};
use parry3d_f64::query::{Ray, RayCast};
use parry3d_f64::shape::{ConvexPolyhedron, TriMesh, TriMeshFlags};
use std::f64::consts::TAU;
use std::hint::black_box;

/// The cells along each side of a mesh, for about 10,000, 100,000 and 1,000,000 triangles.
const SIDES: [u32; 3] = [71, 224, 707];

struct Model {
    vertices: Vec<[f64; 3]>,
    triangles: Vec<[u32; 3]>,
    /// Where the body is at an angle round its path. It stays clear of the mesh.
    path: fn(f64) -> [f64; 3],
}

/// A grid of `side` by `side` cells. `place` gets two fractions from 0 to 1. A closed grid joins its opposite borders.
fn grid(side: u32, is_closed: bool, place: fn(f64, f64) -> [f64; 3], path: fn(f64) -> [f64; 3]) -> Model {
    let row = if is_closed { side } else { side + 1 };
    let fraction = |index: u32| f64::from(index) / f64::from(side);
    let vertices = (0..row * row).map(|index| place(fraction(index / row), fraction(index % row))).collect();
    let cell = |index: u32| {
        let corner = |down: u32, across: u32| (index / side + down) % row * row + (index % side + across) % row;
        [[corner(0, 0), corner(0, 1), corner(1, 1)], [corner(0, 0), corner(1, 1), corner(1, 0)]]
    };
    Model { vertices, triangles: (0..side * side).flat_map(cell).collect(), path }
}

/// A closed ring of radii 7 and 3. The body winds round its tube, through the hole.
fn torus(side: u32) -> Model {
    fn round_tube(radius: f64, u: f64, v: f64) -> [f64; 3] {
        [(7.0 + radius * v.cos()) * u.cos(), radius * v.sin(), (7.0 + radius * v.cos()) * u.sin()]
    }
    grid(side, true, |u, v| round_tube(3.0, TAU * u, TAU * v), |angle| round_tube(4.3, angle, 2.0 * angle))
}

/// Hills 20 across, with ripples on them. The body circles above them.
fn terrain(side: u32) -> Model {
    fn ground(x: f64, z: f64) -> [f64; 3] {
        [x, (0.5 * x).sin() * (0.4 * z).cos() + 0.1 * (2.3 * x + 1.0).sin() * (2.9 * z).sin(), z]
    }
    let path = |angle: f64| {
        let [x, y, z] = ground(7.0 * angle.cos(), 7.0 * angle.sin());
        [x, y + 1.5, z]
    };
    grid(side, false, |u, v| ground(20.0 * u - 10.0, 20.0 * v - 10.0), path)
}

impl Model {
    fn ours(&self) -> Compound {
        Compound::mesh(&self.vertices, &self.triangles).unwrap()
    }

    fn parry(&self, flags: TriMeshFlags) -> TriMesh {
        TriMesh::with_flags(self.vertices.iter().map(|&vertex| vertex.into()).collect(), self.triangles.clone(), flags)
            .unwrap()
    }

    /// The poses of the mesh, which drifts and turns, and of the body, which tumbles along its path.
    fn poses(&self) -> Vec<[ParryPose; 2]> {
        let frame = |index: usize| {
            let time = index as f64 / 60.0;
            let of_mesh = ParryPose::new(Vector::new(0.1 * time, 0.0, 0.0), Vector::new(0.1, 0.4, 0.2) * time);
            [of_mesh, of_mesh * ParryPose::new((self.path)(0.37 * time).into(), Vector::new(0.5, 0.6, 0.4) * time)]
        };
        (0..FRAMES).map(frame).collect()
    }
}

fn our_pose(pose: &ParryPose) -> Pose {
    Pose::new(pose.translation.into(), Rotation::to_array(&pose.rotation)).unwrap()
}

/// The times to build our mesh, parry's bare one, and parry's with the welding and topology that ours has.
fn building_times(model: &Model) -> Vec<f64> {
    let alike = TriMeshFlags::MERGE_DUPLICATE_VERTICES | TriMeshFlags::CONNECTED_COMPONENTS;
    let parry = |flags| Box::new(move || black_box(model.parry(flags)).num_triangles() as f64) as Job;
    time(&mut [Box::new(|| black_box(model.ours()).parts().len() as f64), parry(TriMeshFlags::empty()), parry(alike)])
}

/// The times of a warm distance query, a cold one, and parry's, between the mesh and a hull of 32 vertices.
fn distance_times(model: &Model) -> Vec<f64> {
    let body = Solid::polytope(32, RADII[1]).shape();
    let ours = |is_warm| {
        let (shapes, poses) = ([model.ours(), body.clone().into()], model.poses());
        let poses = poses.iter().map(|both| both.each_ref().map(our_pose)).collect();
        posed_loop(shapes, poses, Compound::set_pose, is_warm, |a, b, start| {
            let (features, parts) = start.unzip();
            let found = black_box(a.query(b, Options::default().start(features.flatten()), parts).unwrap());
            (found.result.distance.unwrap(), Some((found.result.features, found.parts)))
        })
    };
    let parry = || -> FrameLoop {
        let points: Vec<Vector> = body.vertices().into_iter().map(Vector::from).collect();
        let (mesh, body) = (model.parry(TriMeshFlags::empty()), ConvexPolyhedron::from_convex_hull(&points).unwrap());
        frame_loop(model.poses(), false, move |[of_a, of_b], _: Option<()>| {
            (parry3d_f64::query::distance(of_a, black_box(&mesh), of_b, black_box(&body)).unwrap().distance, None)
        })
    };
    let expected = gaps(parry());
    assert!(expected.iter().all(|&gap| gap > 0.0), "the body touches the mesh");
    let loops = [("warm", ours(true)), ("cold", ours(false)), ("parry", parry())];
    time_frames(&mut loops.map(|(name, play)| verified_job(name, play, &expected, 1e-6)))
}

/// Our time and parry's for a ray to a random point of the mesh's box. `origin` gives a ray's start from its number.
fn ray_times(model: &Model, origin: &dyn Fn(usize) -> Vector) -> Vec<f64> {
    let (mut ours, parry, pose) = (model.ours(), model.parry(TriMeshFlags::empty()), model.poses()[100][0]);
    ours.set_pose(our_pose(&pose));
    let ray = |index: usize| {
        let target = (2.0 * random_vector(index, 3) - 1.0) * parry.local_aabb().half_extents();
        [pose * origin(index), pose.rotation * (target - origin(index)).normalize()]
    };
    let rays: Vec<_> = (0..FRAMES).map(ray).collect();
    let our_loop = frame_loop(rays.clone(), false, move |&[from, along], _: Option<()>| {
        let hit = black_box(ours.ray_cast(from.into(), along.into(), f64::INFINITY).unwrap());
        (hit.map_or(-1.0, |hit| hit.distance), None)
    });
    let parry_loop = |mesh: TriMesh| {
        frame_loop(rays.clone(), false, move |&[from, along], _: Option<()>| {
            let hit = black_box(mesh.cast_ray_and_get_normal(&pose, &Ray::new(from, along), f64::MAX, true));
            (hit.map_or(-1.0, |hit| hit.time_of_impact), None)
        })
    };
    let expected = gaps(parry_loop(parry.clone()));
    time_frames(
        &mut [("ours", our_loop), ("parry", parry_loop(parry))]
            .map(|(name, play)| verified_job(name, play, &expected, 1e-9)),
    )
}

/// A point of the unit cube, from three streams of random numbers that begin at `stream`.
fn random_vector(index: usize, stream: u64) -> Vector {
    [0, 1, 2].map(|axis| pseudo_random(index, stream + axis)).into()
}

pub fn print_tables() {
    let models = || [("Torus", torus as fn(u32) -> Model), ("Terrain", terrain)].into_iter();
    println!("\nA mesh and a hull over {FRAMES} frames, in µs, warm / cold\n");
    println!("| Mesh | Convex Lab | parry | parry ÷ ours | Growth |\n|---|---|---|---|---|");
    for (name, make) in models() {
        let mut smaller: Option<[f64; 2]> = None;
        for model in SIDES.map(make) {
            let [warm, cold, peer] = [0, 1, 2].map({
                let times = distance_times(&model);
                move |index| times[index] / 1e3
            });
            let growth = smaller.map_or(String::new(), |then| format!("{:.1} / {:.1}", warm / then[0], cold / then[1]));
            let (count, ratios) = (model.triangles.len(), format!("{:.1} / {:.1}", peer / warm, peer / cold));
            println!("| {name}, {count} | {warm:.1} / {cold:.1} | {peer:.0} | {ratios} | {growth} |");
            smaller = Some([warm, cold]);
        }
    }
    println!("\nBuilding in ms, and rays in ns, each with parry's time over ours\n");
    println!("| Mesh | Building | Bare parry | Welded parry | Ray from afar | parry | Ray from the body | parry |");
    println!("|---|---|---|---|---|---|---|---|");
    for (name, make) in models() {
        for model in SIDES.map(make) {
            let built = building_times(&model);
            let afar = ray_times(&model, &|index| 20.0 * (random_vector(index, 0) - 0.5).normalize());
            let near = ray_times(&model, &|index| (model.path)(TAU * pseudo_random(index, 0)).into());
            let cells = |times: &[f64], unit: f64| {
                let ratios = times[1..].iter().map(|time| format!(" | {:.2}", time / times[0]));
                format!("{:.0}{}", times[0] / unit, ratios.collect::<String>())
            };
            let (count, rays) = (model.triangles.len(), [cells(&afar, 1.0), cells(&near, 1.0)].join(" | "));
            println!("| {name}, {count} | {} | {rays} |", cells(&built, 1e6));
        }
    }
}
