//! Shows where an outline that was refused crosses itself.

use crate::error::Error;
use crate::picture::{Camera, Marks, Picture, Role, Tone, View};
use crate::world::pair::{PairSetup, PairWorld};
use crate::world::{Interaction, ViewContext};
use glam::DVec2;

/// A refused body and the point at which it crosses itself, in world coordinates.
#[derive(Clone, Debug)]
pub(in crate::world::pair) struct Crossing {
    side: usize,
    rings: Vec<Vec<DVec2>>,
    point: DVec2,
    /// Whether the user was moving one vertex, and so is already looking at the place.
    pub is_from_moved_vertex: bool,
}

impl Crossing {
    /// Finds where body `side` of `setup` crosses itself, if it does.
    fn find(setup: &PairSetup, side: usize) -> Option<Self> {
        let body = &setup.bodies[side];
        let (location, pose) = (body.convex_parts()?.err()?.location()?, body.pose(setup.placement(side)));
        Some(Self {
            side,
            rings: body.outline.contours()?.posed_rings(pose),
            point: pose.point_to_world(location.into()),
            is_from_moved_vertex: false,
        })
    }

    /// A camera that shows the whole refused body in the middle of the `main` pane.
    fn inset_camera(&self, main: &Camera) -> Camera {
        let points = self.rings.iter().flatten();
        let [low, high] = points.fold([self.point; 2], |[low, high], &point| [low.min(point), high.max(point)]);
        let margin = (main.high - main.low) * 0.12;
        Camera::new(View::tidy(low.midpoint(high), (high - low) * 1.4), [main.low + margin, main.high - margin])
    }
}

impl PairWorld {
    /// If `refusal` is about a crossing in the `refused` setup, marks the crossing in the picture and says so in the
    /// error. Any other error is returned as it is.
    pub(super) fn mark_crossing(
        &mut self,
        refused: &PairSetup,
        refusal: Error,
        interaction: &mut Interaction,
    ) -> Error {
        self.crossing = refusal.location().and_then(|_| (0..2).find_map(|side| Crossing::find(refused, side)));
        interaction.shows_crossing = self.crossing.is_some();
        match self.crossing {
            Some(_) => Error::new(refusal.kind(), format_args!("{refusal}; the picture marks the place")),
            None => refusal,
        }
    }

    /// Draws the last refused outline with its crossing ringed. Unless a vertex was being moved, the outline may lie
    /// anywhere, so it is drawn in an inset, which leaves the view as it was.
    pub(in crate::world) fn draw_crossing(&self, context: &ViewContext, marks: &mut Marks) {
        let Some(crossing) = self.crossing.as_ref().filter(|_| context.interaction.shows_crossing) else { return };
        let is_inset = !crossing.is_from_moved_vertex;
        let mut picture =
            Picture::new(marks, if is_inset { crossing.inset_camera(&context.camera) } else { context.camera });
        if is_inset {
            picture.draw_inset_background();
            picture.heading(format!("Refused for {}. Press here to close.", ["A", "B"][crossing.side]));
        }
        crossing.rings.iter().for_each(|ring| picture.polygon(Role::Refused, Tone::Ink, ring));
        picture.dot(Role::Crossing, Tone::Ink, crossing.point);
        picture.label(Role::Label, Tone::Ink, "crossing".into(), crossing.point, DVec2::X);
        picture.finish();
    }
}
