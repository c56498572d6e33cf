//! Nesterov's momentum for GJK's search direction (Montaut et al. 2022). In the plane, z is 0.

use super::Trace;
use super::events::Blend;
use crate::geometry::space::vector::direction_and_length;
use glam::DVec3;

/// Momentum ends after this many steps. It weighs the past more at each, until the direction barely turns.
const MAX_STEPS: f64 = 48.0;

/// The running average of search directions that accelerates GJK.
pub(super) struct Momentum {
    /// The paper's d, which points away from the origin.
    gradient: DVec3,
    last_support: Option<DVec3>,
    steps: f64,
    /// The paper finds that polytopes need both terms normalised.
    normalises: bool,
    /// The vectors and the weight that made the last direction.
    pub blend: Blend,
}

impl Momentum {
    pub fn new(is_curved: bool) -> Self {
        Self { gradient: DVec3::ZERO, last_support: None, steps: 0.0, normalises: !is_curved, blend: Blend::default() }
    }

    /// Updates the momentum, and returns the unit direction to search in. `x` is the simplex's point nearest the
    /// origin, and is not zero.
    pub fn steer(&mut self, x: DVec3, trace: &mut impl Trace) -> DVec3 {
        let delta = (self.steps + 1.0) / (self.steps + 3.0);
        let (d, s) = self.last_support.map_or((x, x), |support| (self.gradient, support));
        let y = delta * x + (1.0 - delta) * s;
        let (d, slope) =
            if self.normalises { (direction_and_length(d).0, direction_and_length(y).0) } else { (d, 2.0 * y) };
        trace.dots(if self.normalises { 4 } else { 2 });
        self.gradient = delta * d + (1.0 - delta) * slope;
        self.blend = Blend { weight: delta, parts: [d, slope] };
        self.steps += 1.0;
        direction_and_length(if self.gradient == DVec3::ZERO { -x } else { -self.gradient }).0
    }

    /// Notes the support point that joined the simplex, or switches the momentum off after its last step.
    pub fn advance(momentum: &mut Option<Self>, support: DVec3) {
        match momentum {
            Some(running) if running.steps < MAX_STEPS => running.last_support = Some(support),
            _ => *momentum = None,
        }
    }
}
