//! The way from a pair of hulls to the same points kept concave.

use crate::Compound;
use crate::error::Result;
use crate::geometry::exact::turn;
use crate::world::concave::ConcaveSetup;
use crate::world::pair::Pair;
use crate::world::pair::body::{Body, Outline};
use crate::world::{Change, Desk};

impl Pair {
    /// Whether a hull has dropped a point, and the points as listed turn both ways.
    pub(in crate::world::pair) fn has_dent(&self, side: usize) -> bool {
        let Outline::Points(points) = &self.setup.bodies[side].outline else { return false };
        let turns = || {
            (0..points.len())
                .map(|first| [0, 1, 2].map(|step| points[(first + step) % points.len()].into()))
                .map(|[a, b, c]| turn(a, b, c))
        };
        !self.setup.dropped(side).is_empty() && turns().any(|turn| turn > 0.0) && turns().any(|turn| turn < 0.0)
    }

    pub(super) fn keep_concave(&self, desk: &Desk) -> Result<Change> {
        let mut setup = self.setup.clone();
        setup.restart_motion();
        let other = usize::from(self.has_dent(desk.hand.selected)) ^ desk.hand.selected;
        // The other body's points may be a cloud in no order, which outlines nothing.
        if let Body { outline: Outline::Points(points), rounding, placement, .. } = setup.bodies[other].clone()
            && Compound::outline(&points).is_err()
        {
            let mut hull = Body::new(Outline::points(self.silhouette(other).vertices())?, rounding, placement);
            // It now turns about another centre, so it is shifted back to where it was.
            let centre = hull.centre.truncate();
            hull.placement.shift = (setup.bodies[other].pose(placement).apply(centre) - centre).extend(0.0);
            setup.bodies[other] = hull;
        }
        let concave = ConcaveSetup::of(setup);
        Ok(Change::Opens(Box::new(concave)))
    }
}
