//! The loop over a workload's frames, which every engine that is called from Rust shares.

use std::hint::black_box;

/// Plays every frame, and writes each gap to the slice. A depth is a negative gap.
pub type FrameLoop = Box<dyn FnMut(&mut [f64])>;

/// A loop that calls `measure` with each frame's two poses and a start. `measure` returns the gap and the next frame's
/// start, which a cold loop drops.
pub fn frame_loop<Pose: 'static, Start>(
    poses: Vec<[Pose; 2]>,
    is_warm: bool,
    mut measure: impl FnMut(&[Pose; 2], Option<Start>) -> (f64, Option<Start>) + 'static,
) -> FrameLoop {
    Box::new(move |gaps| {
        let mut start = None;
        for (both, gap) in poses.iter().zip(gaps) {
            let (found, next) = measure(both, start);
            (*gap, start) = (found, next.filter(|_| is_warm));
        }
    })
}

/// A [`frame_loop`] for our shapes, which hold their own poses. `measure` gets the shapes after `set_pose` has placed
/// them.
pub fn posed_loop<Shape: 'static, Pose: Copy + 'static, Start>(
    [mut a, mut b]: [Shape; 2],
    poses: Vec<[Pose; 2]>,
    set_pose: impl Fn(&mut Shape, Pose) + 'static,
    is_warm: bool,
    measure: impl Fn(&Shape, &Shape, Option<Start>) -> (f64, Option<Start>) + 'static,
) -> FrameLoop {
    frame_loop(poses, is_warm, move |&[of_a, of_b], start| {
        set_pose(&mut a, of_a);
        set_pose(&mut b, of_b);
        measure(black_box(&a), black_box(&b), start)
    })
}
