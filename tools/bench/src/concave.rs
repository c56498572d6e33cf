//! The table for concave outlines. parry gets the very same convex parts, as a compound shape.

use crate::frames::{FrameLoop, frame_loop, posed_loop};
use crate::timing::{gaps, time_frames, verified_job};
use crate::workload::{FRAMES, Workload, pseudo_random};
use convex_lab::{Compound, Options, Pose};
use parry2d_f64::math::{Pose as ParryPose, Vector};
use parry2d_f64::shape::{Compound as ParryCompound, ConvexPolygon, SharedShape};
use std::f64::consts::TAU;
use std::hint::black_box;

/// Vertices at even angles round the origin. `radius` is given each vertex's index and angle.
fn polar_outline(vertices: usize, radius: impl Fn(usize, f64) -> f64) -> Vec<[f64; 2]> {
    let point = |index: usize| {
        let angle = TAU * index as f64 / vertices as f64;
        [angle.cos(), angle.sin()].map(|part| part * radius(index, angle))
    };
    (0..vertices).map(point).collect()
}

/// An outline whose radius swings smoothly between half of `size` and all of it, once for each petal.
fn flower(vertices: usize, petals: f64, size: f64) -> Vec<[f64; 2]> {
    polar_outline(vertices, |_, angle| size * (0.75 + 0.25 * (petals * angle).cos()))
}

/// The usual orbit, with two flower outlines.
fn flowers(vertices: usize) -> Workload {
    Workload { outlines: [flower(vertices, 5.0, 1.0), flower(vertices, 7.0, 1.0)], ..Workload::orbit(8) }
}

/// The usual orbit, with outlines that have a random radius at every vertex.
fn stars(vertices: usize) -> Workload {
    let star = |stream| polar_outline(vertices, |index, _| 0.5 + 0.5 * pseudo_random(index, stream));
    Workload { outlines: [star(0), star(1)], ..Workload::orbit(8) }
}

/// B wanders and spins inside a C, so their hulls always overlap.
fn nested(vertices: usize) -> Workload {
    let arc = |radius: f64| {
        let angle = move |index: usize| 0.9 * TAU * index as f64 / (vertices / 2 - 1) as f64;
        (0..vertices / 2).map(move |index| [radius * angle(index).cos(), radius * angle(index).sin()])
    };
    let Workload { relative, .. } = Workload::orbit(8);
    Workload {
        outlines: [arc(2.5).chain(arc(2.0).rev()).collect(), flower(vertices, 5.0, 1.0)],
        relative: relative.into_iter().map(|(position, angle)| (position.map(|x| x / 4.0), angle)).collect(),
    }
}

fn compounds(workload: &Workload) -> [Compound; 2] {
    workload.outlines.each_ref().map(|outline| Compound::outline(outline).unwrap())
}

/// Our loop. A warm query starts from the last frame's closest parts and features.
fn our_loop(workload: &Workload, is_warm: bool) -> FrameLoop {
    let poses = workload.poses(|(position, angle)| Pose::new(position, angle).unwrap());
    posed_loop(compounds(workload), poses, Compound::set_pose, is_warm, |a, b, start| {
        let (features, parts) = start.unzip();
        let found = black_box(a.query(b, Options::default().start(features.flatten()), parts).unwrap());
        (found.result.distance.unwrap(), Some((found.result.features, found.parts)))
    })
}

/// parry's loop. `distance` is its cheapest query on compound shapes, and gives no points, and has no warm start.
fn parry_loop(workload: &Workload) -> FrameLoop {
    let part = |part: &convex_lab::Shape| {
        let points = part.vertices().into_iter().map(Vector::from).collect();
        (ParryPose::IDENTITY, SharedShape::new(ConvexPolygon::from_convex_polyline_unmodified(points).unwrap()))
    };
    let [a, b] = compounds(workload).map(|compound| ParryCompound::new(compound.parts().map(part).collect()));
    let poses = workload.poses(|(position, angle)| ParryPose::new(Vector::from(position), angle));
    frame_loop(poses, false, move |[of_a, of_b], _: Option<()>| {
        (parry2d_f64::query::distance(of_a, black_box(&a), of_b, black_box(&b)).unwrap().distance, None)
    })
}

pub fn print_tables() {
    println!("\nTwo concave outlines over {FRAMES} frames, in ns, warm / cold\n");
    println!(
        "| Outlines | Parts | Convex Lab | parry | parry ÷ ours | Ours ÷ ours at a tenth |\n|---|---|---|---|---|---|"
    );
    for (name, make) in [("Flowers", flowers as fn(usize) -> Workload), ("Stars", stars), ("Nested", nested)] {
        let mut smaller: Option<[f64; 2]> = None;
        for vertices in [20, 200, 2_000] {
            let workload = make(vertices);
            let expected = gaps(parry_loop(&workload));
            let loops = [
                ("warm", our_loop(&workload, true)),
                ("cold", our_loop(&workload, false)),
                ("parry", parry_loop(&workload)),
            ];
            let times = time_frames(&mut loops.map(|(name, play)| verified_job(name, play, &expected, 1e-6)));
            let ([warm, cold, peer], [of_a, of_b]) =
                ([0, 1, 2].map(|index| times[index]), compounds(&workload).map(|each| each.parts().len()));
            let growth = smaller.map_or(String::new(), |then| format!("{:.1} / {:.1}", warm / then[0], cold / then[1]));
            let ratios = format!("{:.1} / {:.1}", peer / warm, peer / cold);
            println!(
                "| {name}, {vertices} | {of_a}, {of_b} | {warm:.0} / {cold:.0} | {peer:.0} | {ratios} | {growth} |"
            );
            smaller = Some([warm, cold]);
        }
    }
}
