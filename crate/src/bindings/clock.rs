//! Timing with a browser's coarse clock.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// Measures the nanoseconds that one run of a job takes. `repeat` runs the job as many times as it is told.
///
/// Clocks tick as rarely as once a millisecond, so this grows the batch until the total spans `milliseconds`.
pub(super) fn time_each(milliseconds: f64, repeat: &dyn Fn(u32)) -> f64 {
    let now = || PERFORMANCE.with(Performance::now);
    let (start, mut runs) = (now(), 0);
    loop {
        let batch = runs / 4 + 1;
        repeat(batch);
        runs += batch;
        let elapsed = now() - start;
        // The cap on runs ends the loop under a clock that stands still.
        if elapsed >= milliseconds || runs > 1 << 19 {
            return elapsed * 1e6 / f64::from(runs);
        }
    }
}
