//! A fast body that passes through a wall between two frames.

use super::outlines::circle;
use super::{Caption, Idea, without_rounding};
use crate::geometry::vector::box_corners;
use crate::lesson::notation::format_number;
use crate::picture::{Picture, Role, Tone};
use glam::DVec2;

const RADIUS: f64 = 0.3;
/// The wall's left and right faces.
const WALL: [f64; 2] = [6.0, 6.2];
/// Frames beyond this place would not be wholly in view.
const LAST_PLACE: f64 = 9.2;

/// The ball starts at the origin, and the point that is dragged is its place one frame later.
pub(super) const TUNNELLING: Idea = Idea {
    name: "tunnelling",
    view: [4.4, 0.0, 10.4, 4.0],
    start: &[[2.4, 0.0]],
    confine: |_, place| DVec2::new(place.x.clamp(0.6, 3.0), 0.0),
    show,
};

/// Draws the ball at each frame, until it touches the wall or would leave the view. The caption says whether a frame
/// catches the collision or the ball tunnels through.
fn show(points: &[DVec2], picture: &mut Picture) -> Caption {
    let stride = points[0].x;
    let place_at = |frame: u32| without_rounding(stride * f64::from(frame));
    let frames = || (0..).take_while(|&frame| place_at(frame) <= LAST_PLACE);
    let hit = frames().find(|&frame| (WALL[0] - RADIUS..=WALL[1] + RADIUS).contains(&place_at(frame)));
    picture.polygon(Role::Body, Tone::A, &box_corners([DVec2::new(WALL[0], -1.6), DVec2::new(WALL[1], 1.6)]));
    picture.label(Role::Label, Tone::A, "wall".into(), DVec2::new(WALL[1], 1.3), DVec2::X);
    for frame in frames().take_while(|&frame| hit.is_none_or(|hit| frame <= hit)) {
        let centre = DVec2::new(place_at(frame), 0.0);
        if hit == Some(frame) {
            picture.polygon(Role::Lit, Tone::B, &circle(centre, RADIUS));
        }
        picture.polygon(Role::Body, Tone::B, &circle(centre, RADIUS));
        picture.label(Role::MinorLabel, Tone::B, frame.to_string(), centre - RADIUS * DVec2::Y, -DVec2::Y);
    }
    let sentence = match hit {
        Some(frame) => format!("The ball touches the wall on frame {frame}, so this time the collision is noticed."),
        None => "The ball touches the wall on none of these frames, so it sails straight through.".into(),
    };
    Caption { sentence, equation: format!("move in one frame = {}", format_number(stride)) }
}
