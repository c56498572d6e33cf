//! Rotations and directions given in degrees. Stored links depend on these exact formulas.

use glam::{DMat3, DVec2, DVec3};

/// The matrix that rotates by `tilt.x` degrees about x, then by `tilt.y` about y, and then by `degrees` about z.
pub(crate) fn rotation_matrix(tilt: DVec2, degrees: f64) -> DMat3 {
    let (x, y, z) = (rotation(tilt.x), rotation(tilt.y), rotation(degrees));
    DMat3::from_cols(z.extend(0.0), z.perp().extend(0.0), DVec3::Z)
        * DMat3::from_cols(DVec3::new(y.x, 0.0, -y.y), DVec3::Y, DVec3::new(y.y, 0.0, y.x))
        * DMat3::from_cols(DVec3::X, DVec3::new(0.0, x.x, x.y), DVec3::new(0.0, -x.y, x.x))
}

/// The cosine and sine of an angle. They are exact at right angles, so that a box turned by 90° is still aligned.
pub(crate) fn rotation(degrees: f64) -> DVec2 {
    let degrees = degrees % 360.0;
    let quarters = (degrees / 90.0).round();
    let (sin, cos) = libm::sincos((degrees - 90.0 * quarters).to_radians());
    (0..quarters as i32 & 3).fold(DVec2::new(cos, sin), |turned, _| turned.perp())
}

/// Unit vector number `index` of `count` that are evenly spread over the sphere, on a golden-angle spiral.
pub(crate) fn spiral_direction(index: f64, count: u32) -> DVec3 {
    let height = 1.0 - 2.0 * (index + 0.5) / f64::from(count);
    let horizontal = rotation(137.507_764_05 * index) * (1.0 - height * height).sqrt();
    DVec3::new(horizontal.x, height, horizontal.y)
}
