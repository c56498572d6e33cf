//! The coordinate reader.

mod faces;
mod files;
mod forms;
mod meshes;
mod properties;
mod refusals;
mod shapes;
mod svg;

use convex_lab::{Points, parse_points_from_bytes};

/// The points as lists, or the message.
fn read(source: impl AsRef<[u8]>) -> Result<Vec<Vec<f64>>, String> {
    match parse_points_from_bytes(source.as_ref()).map_err(|error| error.to_string())? {
        Points::Plane(points) => Ok(points.into_iter().map(Vec::from).collect()),
        Points::Space(points) => Ok(points.into_iter().map(Vec::from).collect()),
    }
}
