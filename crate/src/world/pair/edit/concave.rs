//! The way from a pair of hulls to the same points kept concave.

use crate::error::{Result, error};
use crate::world::concave::ConcaveSetup;
use crate::world::pair::PairWorld;
use crate::world::pair::body::{BodyOutline, BodySetup};
use crate::world::{Change, EditContext, Interaction};

impl PairWorld {
    /// The side of an unlocked body that has a dent, a hole or an island, preferring the selected body.
    pub(in crate::world::pair) fn concave_side(&self, interaction: &Interaction) -> Option<usize> {
        [interaction.selected, 1 - interaction.selected]
            .into_iter()
            .find(|&side| !interaction.lock.covers(side) && self.setup.bodies[side].is_concave)
    }

    /// The change that turns this pair into the concave scene, where the other body stays a hull if it is locked or
    /// crosses itself. Fails if no unlocked body is concave, or if the concave one crosses itself, which is then
    /// marked.
    pub(super) fn keep_concave(&mut self, context: &mut EditContext) -> Result<Change> {
        let mut setup = self.setup.clone();
        setup.restart_motion();
        let side = self.concave_side(context.interaction).ok_or_else(|| error!("neither shape has a dent to keep"))?;
        // The other body's points may be a cloud in no order, which outlines nothing. If it is locked, it stays a hull.
        let other = &setup.bodies[1 - side];
        if matches!(other.convex_parts(), Some(Err(_)))
            || (context.interaction.lock.covers(1 - side) && other.is_concave)
        {
            let corners = BodyOutline::points(self.silhouette(1 - side).vertices())?;
            let mut hull = BodySetup::new(corners, other.rounding, other.placement);
            // The hull turns about a different centre, so it is shifted back to where the body was.
            let centre = hull.centre.truncate();
            hull.placement.shift = (other.pose(other.placement).point_to_world(centre) - centre).extend(0.0);
            setup.bodies[1 - side] = hull;
        }
        match self.posed.decomposed(&setup) {
            Ok(_) => Ok(Change::Becomes(Box::new(ConcaveSetup::of(setup)))),
            Err(refusal) => Err(self.mark_crossing(&setup, refusal, context.interaction)),
        }
    }
}
