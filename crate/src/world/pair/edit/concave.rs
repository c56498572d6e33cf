//! The way from a pair of hulls to the same points kept concave.

use crate::Compound;
use crate::error::{Result, error};
use crate::geometry::exact::turn;
use crate::world::concave::ConcaveSetup;
use crate::world::pair::Pair;
use crate::world::pair::body::{Body, Outline};
use crate::world::{Change, Desk, Hand};

impl Pair {
    /// A body that the hand may change, whose points as listed turn both ways. The selected one comes first.
    pub(in crate::world::pair) fn dented(&self, hand: &Hand) -> Option<usize> {
        [hand.selected, 1 - hand.selected].into_iter().find(|&side| !hand.lock.holds(side) && self.has_dent(side))
    }

    fn has_dent(&self, side: usize) -> bool {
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
        let other = 1 - self.dented(desk.hand).ok_or_else(|| error!("neither shape has a dent to keep"))?;
        // The other body's points may be a cloud in no order, which outlines nothing. If it is locked, it stays a hull.
        if let Body { outline: Outline::Points(points), rounding, placement, .. } = setup.bodies[other].clone()
            && (Compound::outline(&points).is_err() || (desk.hand.lock.holds(other) && self.has_dent(other)))
        {
            let mut hull = Body::new(Outline::points(self.silhouette(other).vertices())?, rounding, placement);
            // It now turns about another centre, so it is shifted back to where it was.
            let centre = hull.centre.truncate();
            hull.placement.shift = (setup.bodies[other].pose(placement).apply(centre) - centre).extend(0.0);
            setup.bodies[other] = hull;
        }
        Ok(Change::Becomes(Box::new(ConcaveSetup::of(setup))))
    }
}
