//! The coordinate reader.

use crate::error::Result;
use crate::{ParsedShape, Points, Region, parse_points_from_bytes, parse_shape_from_bytes};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// The points' coordinates in one list, followed by their dimension.
#[wasm_bindgen]
pub fn read_points(bytes: &[u8]) -> Result<Vec<f64>> {
    Ok(match parse_points_from_bytes(bytes)? {
        Points::Plane(points) => [points.as_flattened(), &[2.0]].concat(),
        Points::Space(points) => [points.as_flattened(), &[3.0]].concat(),
    })
}

/// A shape as the `Shape` constructor takes it.
#[derive(Serialize)]
#[serde(untagged)]
enum ShapeDescription {
    Hull {
        hull: Vec<Vec<f64>>,
    },
    Outline {
        outline: Vec<[f64; 2]>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        holes: Vec<Vec<[f64; 2]>>,
    },
    Parts {
        parts: Vec<ShapeDescription>,
    },
    Mesh {
        mesh: MeshDescription,
    },
}

/// The indices are `f64` as they are in JavaScript, so both lists share the code that converts them.
#[derive(Serialize)]
struct MeshDescription {
    vertices: Vec<[f64; 3]>,
    triangles: Vec<[f64; 3]>,
}

impl ShapeDescription {
    fn hull<const D: usize>(points: Vec<[f64; D]>) -> Self {
        Self::Hull { hull: points.into_iter().map(Vec::from).collect() }
    }
}

impl From<Region> for ShapeDescription {
    fn from(Region { outline, holes }: Region) -> Self {
        if outline.len() < 3 { Self::hull(outline) } else { Self::Outline { outline, holes } }
    }
}

/// The description of the shape in a file or a text.
#[wasm_bindgen]
pub fn read_shape(bytes: &[u8]) -> Result<JsValue> {
    let description = match parse_shape_from_bytes(bytes)? {
        ParsedShape::Hull(Points::Plane(points)) => ShapeDescription::hull(points),
        ParsedShape::Hull(Points::Space(points)) => ShapeDescription::hull(points),
        ParsedShape::Regions(mut regions) if regions.len() == 1 => regions.remove(0).into(),
        ParsedShape::Regions(regions) => {
            ShapeDescription::Parts { parts: regions.into_iter().map(Into::into).collect() }
        }
        ParsedShape::Mesh { vertices, triangles } => {
            let triangles = triangles.into_iter().map(|corners| corners.map(f64::from)).collect();
            ShapeDescription::Mesh { mesh: MeshDescription { vertices, triangles } }
        }
    };
    Ok(serde_wasm_bindgen::to_value(&description).expect("a description is only lists and numbers"))
}
