//! Fair timing on a noisy machine.

use crate::frames::FrameLoop;
use crate::workload::FRAMES;
use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 30;
const TIME_LIMIT: Duration = Duration::from_secs(4);
const SAMPLE_LENGTH: Duration = Duration::from_millis(4);

/// Does its work once, and returns a number that depends on all of it.
pub type Job<'a> = Box<dyn FnMut() -> f64 + 'a>;

/// The least time that each job took, in nanoseconds. The jobs take turns, and a busy machine only slows samples down.
pub fn time(jobs: &mut [Job]) -> Vec<f64> {
    let mut best = vec![f64::MAX; jobs.len()];
    let start = Instant::now();
    for round in 0..ROUNDS {
        if round >= 3 && start.elapsed() > TIME_LIMIT {
            break;
        }
        for (job, best) in jobs.iter_mut().zip(&mut best) {
            let (start, mut runs) = (Instant::now(), 0.0);
            while runs == 0.0 || start.elapsed() < SAMPLE_LENGTH {
                black_box(job());
                runs += 1.0;
            }
            *best = best.min(start.elapsed().as_nanos() as f64 / runs);
        }
    }
    best
}

/// Plays the frames once, and returns the gap of each.
pub fn gaps(mut play: FrameLoop) -> Vec<f64> {
    let mut gaps = vec![0.0; FRAMES];
    play(&mut gaps);
    gaps
}

/// Turns a loop into a job to time. Panics unless the loop gives the expected gap on every frame.
pub fn verified_job(name: &str, mut play: FrameLoop, expected: &[f64], tolerance: f64) -> Job<'static> {
    let mut gaps = vec![0.0; FRAMES];
    play(&mut gaps);
    for (frame, (found, expected)) in gaps.iter().zip(expected).enumerate() {
        assert!((found - expected).abs() <= tolerance, "{name}, frame {frame}: {found} against {expected}");
    }
    Box::new(move || {
        play(&mut gaps);
        black_box(&gaps)[0]
    })
}

/// The least time that each job took for a frame, in nanoseconds.
pub fn time_frames(jobs: &mut [Job]) -> Vec<f64> {
    time(jobs).into_iter().map(|time| time / FRAMES as f64).collect()
}

/// Formats times as table cells, with a warm time and a cold time in each.
pub fn warm_cold_cells(times: &[f64]) -> String {
    times.chunks(2).map(|pair| format!("{:.0} / {:.0}", pair[0], pair[1])).collect::<Vec<_>>().join(" | ")
}

/// A peer's warm and cold times over ours, so that under 1 is a loss.
pub fn warm_cold_ratios(peer: &[f64], ours: &[f64]) -> String {
    format!("{:.2} / {:.2}", peer[0] / ours[0], peer[1] / ours[1])
}
