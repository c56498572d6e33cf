//! Making, placing and describing shapes.

use super::exchange::succeeded;
use super::memory::grow_memory_ahead;
use super::support::JsSupport;
use super::table::{AnyShape, SHAPES, copy_of, needs_convex};
use super::to_js;
use crate::error::{Result, error};
use crate::query::compound::hierarchy::Hierarchy;
use crate::{Compound, Pose, Region, Shape, space};
use wasm_bindgen::prelude::*;

/// Makes a convex shape that is grown by `radius`, and returns its slot. `numbers` are the coordinates of a polygon, a
/// hull or a capsule, or the sizes of any other built-in `kind`.
#[wasm_bindgen]
pub fn new_shape(
    kind: &str,
    dimension: u32,
    numbers: &[f64],
    radius: f64,
    support: Option<js_sys::Function>,
) -> Result<usize> {
    let solid = |shape: Result<space::Shape>| Ok(AnyShape::Space(Box::new(shape?.rounded(radius)?)));
    let flat = |shape: Result<Shape>| Ok(AnyShape::Plane(shape?.rounded(radius)?));
    let shape: Result<AnyShape> = match (kind, dimension, numbers) {
        ("support", 2, _) => flat(Shape::custom(JsSupport::new(support.unwrap_or_default()))),
        ("support", _, _) => solid(space::Shape::custom(JsSupport::new(support.unwrap_or_default()))),
        ("polygon", 2, _) => flat(Shape::polygon(numbers.as_chunks().0)),
        ("hull" | "capsule", 2, _) => flat(Shape::hull(numbers.as_chunks().0)),
        ("hull" | "capsule", 3, _) => solid(space::Shape::hull(numbers.as_chunks().0)),
        ("box", _, &[x, y]) => flat(Shape::cuboid([x, y])),
        ("box", _, &[x, y, z]) => solid(space::Shape::cuboid([x, y, z])),
        ("circle", _, &[radius]) => flat(Shape::circle(radius)),
        ("ellipse", _, &[x, y]) => flat(Shape::ellipse([x, y])),
        ("sphere", _, &[radius]) => solid(space::Shape::sphere(radius)),
        ("ellipsoid", _, &[x, y, z]) => solid(space::Shape::ellipsoid([x, y, z])),
        ("cylinder", _, &[radius, height]) => solid(space::Shape::cylinder(radius, height)),
        _ => Err(error!(DimensionMismatch: "a polygon's points must be 2D; for 3D points use a hull")),
    };
    shape.map(add_to_table)
}

/// Splits a polygon with holes into convex parts, and returns the shape's slot. `coordinates` holds the outline and
/// then each hole, and `lengths` says how many points each of those rings has.
#[wasm_bindgen]
pub fn new_outline(coordinates: &[f64], lengths: &[usize], radius: f64) -> Result<usize> {
    let mut points = coordinates.as_chunks().0.iter().copied();
    let mut rings = lengths.iter().map(|&length| points.by_ref().take(length).collect());
    let region = Region { outline: rings.next().unwrap_or_default(), holes: rings.collect() };
    Compound::from_rounded_regions(&[region], radius).map(AnyShape::PlaneParts).map(add_to_table)
}

/// Makes a triangle mesh that is grown by `radius`, and returns its slot. `indices` holds three for each triangle.
#[wasm_bindgen]
pub fn new_mesh(coordinates: &[f64], indices: &[u32], radius: f64) -> Result<usize> {
    let mesh = space::Compound::rounded_mesh(coordinates.as_chunks().0, indices.as_chunks().0, radius)?;
    Ok(add_to_table(AnyShape::SpaceParts(mesh)))
}

/// Unites the convex shapes and the outlines in these slots, each grown by `radius`. Returns the new shape's slot.
#[wasm_bindgen]
pub fn new_compound(slots: &[usize], radius: f64) -> Result<usize> {
    let (mut flat, mut solid) = (Vec::new(), Vec::new());
    for &slot in slots {
        match copy_of(slot) {
            AnyShape::Plane(shape) => flat.push(shape.rounded(radius)?),
            AnyShape::Space(shape) => solid.push(shape.rounded(radius)?),
            AnyShape::PlaneParts(outline) => {
                for part in outline.parts() {
                    flat.push(part.clone().rounded(radius)?);
                }
            }
            AnyShape::SpaceParts(_) => unreachable!("JavaScript passes no mesh or list of parts as a part"),
        }
    }
    Ok(add_to_table(match (flat.is_empty(), solid.is_empty()) {
        (_, true) => AnyShape::PlaneParts(Compound(Hierarchy::new(flat)?)),
        (true, _) => AnyShape::SpaceParts(space::Compound::new(solid)?),
        _ => return Err(error!(DimensionMismatch: "some parts are 2D and some 3D; all must have the same dimension")),
    }))
}

/// Stores `shape` and returns its slot. If the module's memory has been growing, this first grows it further.
fn add_to_table(shape: AnyShape) -> usize {
    grow_memory_ahead();
    SHAPES.with_borrow_mut(|shapes| shapes.insert(shape))
}

#[wasm_bindgen]
pub fn free_shape(slot: usize) {
    SHAPES.with_borrow_mut(|shapes| shapes.remove(slot));
}

#[wasm_bindgen]
pub fn set_pose(slot: usize, x: f64, y: f64, angle: f64) -> bool {
    succeeded(Pose::new([x, y], angle).map(|pose| {
        SHAPES.with_borrow_mut(|shapes| match &mut shapes[slot] {
            AnyShape::Plane(shape) => shape.set_pose(pose),
            AnyShape::PlaneParts(shape) => shape.set_pose(pose),
            _ => unreachable!("JavaScript knows each shape's dimension"),
        });
    }))
}

#[wasm_bindgen]
#[allow(clippy::too_many_arguments, reason = "separate numbers are the quickest to pass")]
pub fn set_pose_in_space(slot: usize, x: f64, y: f64, z: f64, i: f64, j: f64, k: f64, w: f64) -> bool {
    succeeded(space::Pose::new([x, y, z], [i, j, k, w]).map(|pose| {
        SHAPES.with_borrow_mut(|shapes| match &mut shapes[slot] {
            AnyShape::Space(shape) => shape.set_pose(pose),
            AnyShape::SpaceParts(shape) => shape.set_pose(pose),
            _ => unreachable!("JavaScript knows each shape's dimension"),
        });
    }))
}

#[wasm_bindgen]
pub fn shape_support(slot: usize, direction: &[f64]) -> Result<Vec<f64>> {
    match (copy_of(slot), direction) {
        (AnyShape::Plane(shape), &[x, y]) => shape.support([x, y]).map(Vec::from),
        (AnyShape::Space(shape), &[x, y, z]) => shape.support([x, y, z]).map(Vec::from),
        _ => Err(needs_convex("support")),
    }
}

/// The coordinates of the lower corner of the shape's bounding box, and then those of the upper corner.
#[wasm_bindgen]
pub fn shape_bounds(slot: usize) -> Result<Vec<f64>> {
    fn corners<const D: usize>(bounds: crate::Bounds<D>) -> Vec<f64> {
        [bounds.min, bounds.max].concat()
    }
    match copy_of(slot) {
        AnyShape::Plane(shape) => shape.bounds().map(corners),
        AnyShape::Space(shape) => shape.bounds().map(corners),
        AnyShape::PlaneParts(shape) => shape.bounds().map(corners),
        AnyShape::SpaceParts(shape) => shape.bounds().map(corners),
    }
}

/// The coordinates of a convex shape's vertices, one vertex after another.
#[wasm_bindgen]
pub fn shape_vertices(slot: usize) -> Vec<f64> {
    match copy_of(slot) {
        AnyShape::Plane(shape) => shape.vertices().into_flattened(),
        AnyShape::Space(shape) => shape.vertices().into_flattened(),
        _ => Vec::new(),
    }
}

/// The vertices of each part of a shape that has parts.
#[wasm_bindgen(unchecked_return_type = "number[][][] | undefined")]
pub fn shape_parts(slot: usize) -> JsValue {
    match copy_of(slot) {
        AnyShape::PlaneParts(shape) => to_js(&shape.parts().map(Shape::vertices).collect::<Vec<_>>()),
        AnyShape::SpaceParts(shape) => {
            to_js(&(0..shape.0.part_count()).map(|part| shape.0.part(part).vertices()).collect::<Vec<_>>())
        }
        _ => JsValue::UNDEFINED,
    }
}

/// The vertex numbers of each edge of a convex shape in space.
#[wasm_bindgen(unchecked_return_type = "number[][] | undefined")]
pub fn shape_edges(slot: usize) -> JsValue {
    if let AnyShape::Space(shape) = copy_of(slot) { to_js(&shape.edges()) } else { JsValue::UNDEFINED }
}

/// The vertex numbers of each face of a convex shape in space.
#[wasm_bindgen(unchecked_return_type = "number[][] | undefined")]
pub fn shape_faces(slot: usize) -> JsValue {
    if let AnyShape::Space(shape) = copy_of(slot) { to_js(&shape.faces()) } else { JsValue::UNDEFINED }
}
