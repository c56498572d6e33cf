//! coal's signed distance between solids. The loop is in `coal.cpp`.

use crate::frames::FrameLoop;
use crate::solids::{Solid, Solids};
use crate::timing::{Job, gaps, verified_job};
use std::ffi::c_void;

#[repr(C)]
struct Placement {
    position: [f64; 3],
    turn: [f64; 4],
}

unsafe extern "C" {
    fn hull_new(points: *const [f64; 3], count: usize) -> *mut c_void;
    safe fn ellipsoid_new(radii: &[f64; 3]) -> *mut c_void;
    safe fn cylinder_new(radius: f64, height: f64) -> *mut c_void;
    fn scene_new(
        shapes: &[*mut c_void; 2],
        frames: *const [Placement; 2],
        count: usize,
        has_momentum: bool,
        epa_limit: usize,
    ) -> *mut c_void;
    fn scene_play(scene: *mut c_void, is_warm: bool, gaps: *mut f64);
    fn scene_free(scene: *mut c_void);
}

struct Scene {
    handle: *mut c_void,
    frames: usize,
}

impl Scene {
    /// Plays every frame, and writes each gap to the slice.
    fn play(&mut self, is_warm: bool, gaps: &mut [f64]) {
        assert_eq!(gaps.len(), self.frames);
        // SAFETY: the scene is alive, and there is room for each frame's gap.
        unsafe { scene_play(self.handle, is_warm, gaps.as_mut_ptr()) }
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        // SAFETY: the handle came from `scene_new`, and nothing else holds it.
        unsafe { scene_free(self.handle) }
    }
}

/// A job that plays every frame in coal, checked against the expected gaps.
///
/// coal's default of 64 iterations of EPA is too few for a deep overlap of large hulls, but a higher limit slows every
/// call of EPA. So the limit is doubled only until the answers are right.
pub fn job(solids: &Solids, is_warm: bool, has_momentum: bool, expected: &[f64], tolerance: f64) -> Job<'static> {
    let with_limit = |epa_limit| frame_loop(solids, is_warm, has_momentum, epa_limit);
    let is_enough = |&limit: &usize| {
        gaps(with_limit(limit)).iter().zip(expected).all(|(found, expected)| (found - expected).abs() <= tolerance)
    };
    verified_job(
        "coal",
        with_limit([64, 128, 256, 512].into_iter().find(is_enough).unwrap_or(1024)),
        expected,
        tolerance,
    )
}

/// coal's loop over the frames, with Nesterov momentum or without, and with this limit on EPA's iterations.
fn frame_loop(solids: &Solids, is_warm: bool, has_momentum: bool, epa_limit: usize) -> FrameLoop {
    let shapes = solids.shapes.each_ref().map(|solid| match *solid {
        // SAFETY: the list comes with its length, and is copied before the call returns.
        Solid::Hull(ref points) => unsafe { hull_new(points.as_ptr(), points.len()) },
        Solid::Ellipsoid(ref radii) => ellipsoid_new(radii),
        Solid::Cylinder { radius, height } => cylinder_new(radius, height),
    });
    let poses = solids.poses(|position, turn| Placement { position, turn });
    // SAFETY: the scene takes over the new shapes, and copies the poses, which come with their count.
    let handle = unsafe { scene_new(&shapes, poses.as_ptr(), poses.len(), has_momentum, epa_limit) };
    let mut scene = Scene { handle, frames: poses.len() };
    Box::new(move |gaps| scene.play(is_warm, gaps))
}
