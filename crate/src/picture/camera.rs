//! Which part of the plane is shown, and where on the canvas.

use crate::error::{Result, error};
use crate::numbers::{decimal_exponent, format_list, parse_numbers, round_to_decimal_place, times_power_of_ten};
use glam::DVec2;

const MIN_SIZE: f64 = 1e-100;

/// A box of the plane that is shown whole, whatever the canvas's proportions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    pub centre: DVec2,
    pub size: DVec2,
}

impl View {
    /// Reads a view from a link's "x,y,width,height".
    pub fn parse(text: &str) -> Result<Self> {
        let [x, y, width, height] = parse_numbers(text)?;
        if width.min(height) < MIN_SIZE {
            return Err(error!("a view's width and height must be at least 1e-100"));
        }
        Ok(Self { centre: DVec2::new(x, y), size: DVec2::new(width, height) })
    }

    /// Writes the view as a link's "x,y,width,height".
    pub fn text(self) -> String {
        format_list(&[self.centre.x, self.centre.y, self.size.x, self.size.y], ",")
    }

    /// A view with about this centre and size, rounded by less than a pixel so that it is short in a link.
    pub fn tidy(centre: DVec2, size: DVec2) -> Self {
        // Any closer, and neighbouring pixels would share their coordinates.
        let size = size.max(DVec2::splat((1e-12 * centre.abs().max_element()).max(10.0 * MIN_SIZE)));
        let round_size = |length| round_to_decimal_place(length, decimal_exponent(length) - 2);
        let exponent = decimal_exponent(size.max_element()) - 3;
        Self { centre: centre.map(|value| round_to_decimal_place(value, exponent)), size: size.map(round_size) }
    }

    /// The view after its picture has slid by this many pixels.
    pub fn panned(self, camera: &Camera, pixels: DVec2) -> Self {
        Self::tidy(self.centre - pixels * FLIP_Y / camera.scale, self.size)
    }

    /// The view after its picture has grown by `factor` about `pixel`.
    pub fn zoomed(self, camera: &Camera, factor: f64, pixel: DVec2) -> Self {
        let (fixed, factor) = (camera.world(pixel), factor.clamp(0.1, 10.0));
        Self::tidy(fixed + (self.centre - fixed) / factor, self.size / factor)
    }
}

/// Maps the plane, y up, to a pane of the canvas, y down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Camera {
    /// The pane's upper left corner, in pixels.
    pub low: DVec2,
    /// The pane's lower right corner, in pixels.
    pub high: DVec2,
    /// The point of the plane that is in the middle of the pane.
    centre: DVec2,
    /// The number of pixels in one unit of length.
    pub scale: f64,
}

const FLIP_Y: DVec2 = DVec2::new(1.0, -1.0);

impl Camera {
    /// The camera that fits all of `view` into the pane with these corners, in pixels.
    pub fn new(view: View, [low, high]: [DVec2; 2]) -> Self {
        Self { low, high, centre: view.centre, scale: ((high - low).max(DVec2::ONE) / view.size).min_element() }
    }

    /// The pixel at which a point of the plane is drawn.
    pub fn screen(&self, point: DVec2) -> DVec2 {
        (point - self.centre) * FLIP_Y * self.scale + (self.low + self.high) / 2.0
    }

    /// The point of the plane that is drawn at `pixel`.
    pub fn world(&self, pixel: DVec2) -> DVec2 {
        (pixel - (self.low + self.high) / 2.0) * FLIP_Y / self.scale + self.centre
    }

    /// Whether a point of the plane falls inside the pane.
    pub fn shows(&self, point: DVec2) -> bool {
        let pixel = self.screen(point);
        pixel.cmpge(self.low).all() && pixel.cmple(self.high).all()
    }

    /// How far a point can move along `direction`, in multiples of it, and stay `margin` pixels inside the pane. A
    /// point that is outside the pane gives infinity.
    pub fn distance_to_edge(&self, point: DVec2, direction: DVec2, margin: f64) -> f64 {
        let (pixel, heading) = (self.screen(point), Self::screen_direction(direction) * self.scale);
        let wall = DVec2::select(heading.cmpgt(DVec2::ZERO), self.high - margin, self.low + margin);
        let [across, down] = ((wall - pixel) / heading).abs().to_array();
        if self.shows(point) { across.min(down) } else { f64::INFINITY }
    }

    /// Converts a direction in the plane, y up, to one on the canvas, y down, of the same length.
    pub fn screen_direction(direction: DVec2) -> DVec2 {
        direction * FLIP_Y
    }

    /// The exponent of a power of ten that is smaller than a pixel.
    pub fn precision(&self) -> i32 {
        decimal_exponent(1.0 / self.scale)
    }

    /// The least length that is 1, 2 or 5 times a power of ten and is at least `pixels` long on screen.
    pub fn round_length(&self, pixels: f64) -> f64 {
        let length = pixels / self.scale;
        let exponent = decimal_exponent(length);
        let multiples = [1.0, 2.0, 5.0, 10.0].map(|digit| times_power_of_ten(digit, exponent));
        multiples.into_iter().find(|&multiple| multiple >= length).unwrap_or(length)
    }
}
