//! Shapes and queries. Only numbers cross the boundary, which keeps a query from JavaScript cheap.
//!
//! A shape is known by its slot in a table, and results and errors are left where JavaScript can read them. Exported
//! classes and `Result`s would take longer to pass than a query takes to run.

use super::support::Script;
use super::to_js;
use crate::error::{Result, error};
use crate::geometry::{PackedFeatures, limits::mixed_dimensions};
use crate::query::{self, Packed, Shapes};
use crate::{Algorithm, Compound, Error, Options, Pose, Shape, space};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[allow(clippy::large_enum_variant, reason = "a box would cost every query in the plane a load")]
#[derive(Clone)]
pub(super) enum Slot {
    Vacant,
    Plane(Shape),
    Space(Box<space::Shape>),
    PlaneParts(Compound),
    SpaceParts(space::Compound),
}

pub(super) struct Table {
    pub slots: Vec<Slot>,
    vacant: Vec<usize>,
    result: Packed,
    result_in_space: Packed<3>,
    error: Option<Error>,
}

thread_local! {
    static TABLE: &'static RefCell<Table> = Box::leak(Box::new(RefCell::new(Table {
        slots: Vec::new(),
        vacant: Vec::new(),
        result: Packed::default(),
        result_in_space: Packed::default(),
        error: None,
    })));
}

#[inline(always)]
pub(super) fn table() -> std::cell::RefMut<'static, Table> {
    TABLE.with(|table| *table).borrow_mut()
}

/// `numbers` are the coordinates of a polygon or a hull, or the sizes of any other `kind`. Returns the shape's slot.
#[wasm_bindgen]
pub fn new_shape(
    kind: &str,
    dimension: u32,
    numbers: &[f64],
    radius: f64,
    support: Option<js_sys::Function>,
) -> Result<usize> {
    let solid = |shape: Result<space::Shape>| Ok(Slot::Space(Box::new(shape?.rounded(radius)?)));
    let flat = |shape: Result<Shape>| Ok(Slot::Plane(shape?.rounded(radius)?));
    let shape: Result<Slot> = match (kind, dimension, numbers) {
        ("support", 2, _) => flat(Shape::custom(Script::new(support.unwrap_or_default()))),
        ("support", _, _) => solid(space::Shape::custom(Script::new(support.unwrap_or_default()))),
        ("polygon", 2, _) => flat(Shape::polygon(numbers.as_chunks().0)),
        ("outline", 2, _) => Compound::rounded_outline(numbers.as_chunks().0, radius).map(Slot::PlaneParts),
        ("outline", ..) => Err(error!("an outline's points must be 2D; in 3D use parts")),
        ("hull" | "capsule", 2, _) => flat(Shape::hull(numbers.as_chunks().0)),
        ("hull" | "capsule", 3, _) => solid(space::Shape::hull(numbers.as_chunks().0)),
        ("box", _, &[x, y]) => flat(Shape::cuboid([x, y])),
        ("box", _, &[x, y, z]) => solid(space::Shape::cuboid([x, y, z])),
        ("circle", _, &[radius]) => flat(Shape::circle(radius)),
        ("ellipse", _, &[x, y]) => flat(Shape::ellipse([x, y])),
        ("sphere", _, &[radius]) => solid(space::Shape::sphere(radius)),
        ("ellipsoid", _, &[x, y, z]) => solid(space::Shape::ellipsoid([x, y, z])),
        ("cylinder", _, &[radius, height]) => solid(space::Shape::cylinder(radius, height)),
        _ => Err(error!("a polygon's points must be 2D; for 3D points use a hull")),
    };
    shape.map(store)
}

pub(super) fn store(shape: Slot) -> usize {
    let mut table = table();
    let slot = table.vacant.pop().unwrap_or(table.slots.len());
    if slot == table.slots.len() {
        table.slots.push(Slot::Vacant);
    }
    table.slots[slot] = shape;
    slot
}

#[wasm_bindgen]
pub fn free_shape(slot: usize) {
    let mut table = table();
    table.slots[slot] = Slot::Vacant;
    table.vacant.push(slot);
}

#[wasm_bindgen]
pub fn shape_vertices(slot: usize) -> Vec<f64> {
    match &table().slots[slot] {
        Slot::Plane(shape) => shape.vertices().into_flattened(),
        Slot::Space(shape) => shape.vertices().into_flattened(),
        _ => Vec::new(),
    }
}

#[wasm_bindgen]
pub fn shape_support(slot: usize, direction: &[f64]) -> Result<Vec<f64>> {
    let shape = table().slots[slot].clone();
    match (&shape, direction) {
        (Slot::Plane(shape), &[x, y]) => shape.support([x, y]).map(Vec::from),
        (Slot::Space(shape), &[x, y, z]) => shape.support([x, y, z]).map(Vec::from),
        _ => Err(error!("a direction must have as many numbers as the shape has dimensions")),
    }
}

/// The vertices of each face, or else of each edge, of a shape in space.
#[wasm_bindgen(unchecked_return_type = "number[][] | undefined")]
pub fn shape_parts(slot: usize, faces: bool) -> JsValue {
    let Slot::Space(shape) = &table().slots[slot] else { return JsValue::UNDEFINED };
    let parts = if faces { shape.faces() } else { shape.edges().into_iter().map(Vec::from).collect() };
    to_js(&parts)
}

/// Why the last call that returned false or zero did so.
#[wasm_bindgen]
pub fn last_error() -> JsValue {
    table().error.take().map_or(JsValue::UNDEFINED, JsValue::from)
}

#[wasm_bindgen]
pub fn set_pose(slot: usize, x: f64, y: f64, angle: f64) -> bool {
    let table = &mut *table();
    match (Pose::new([x, y], angle), table.slots.get_mut(slot)) {
        (Ok(pose), Some(Slot::Plane(shape))) => shape.set_pose(pose),
        (Ok(pose), Some(Slot::PlaneParts(shape))) => shape.set_pose(pose),
        (Ok(_), _) => return false,
        (Err(error), _) => return table.fail(error) != 0,
    }
    true
}

#[wasm_bindgen]
#[allow(clippy::too_many_arguments)]
pub fn set_pose_in_space(slot: usize, x: f64, y: f64, z: f64, i: f64, j: f64, k: f64, w: f64) -> bool {
    let table = &mut *table();
    match (space::Pose::new([x, y, z], [i, j, k, w]), table.slots.get_mut(slot)) {
        (Ok(pose), Some(Slot::Space(shape))) => shape.set_pose(pose),
        (Ok(pose), Some(Slot::SpaceParts(shape))) => shape.set_pose(pose),
        (Ok(_), _) => return false,
        (Err(error), _) => return table.fail(error) != 0,
    }
    true
}

/// `algorithm` is an [`algorithm_code`], and the starts are coded as in [`PackedFeatures`], or both -1 for a cold start.
/// Returns the dimension of the result, or 0 on failure.
#[wasm_bindgen]
#[allow(clippy::too_many_arguments)]
pub fn run_query(
    a: usize,
    b: usize,
    algorithm: usize,
    start_a: u32,
    start_b: u32,
    x: f64,
    y: f64,
    z: f64,
    tolerance: f64,
) -> usize {
    let mut guard = table();
    let table = &mut *guard;
    let options = options(algorithm, [start_a, start_b], [x, y, z], tolerance);
    match (table.slots.get(a), table.slots.get(b)) {
        (Some(first), Some(second)) if first.has_curve() || second.has_curve() => {
            drop(guard);
            run_query_on_copies(a, b, options)
        }
        (Some(Slot::Plane(a)), Some(Slot::Plane(b))) => match query::query(a, b, options) {
            Ok(result) => {
                table.result = Packed::from(result);
                2
            }
            Err(error) => table.fail(error),
        },
        (Some(Slot::Space(a)), Some(Slot::Space(b))) => match query::space::shared_query(a, b, options) {
            Ok(result) => {
                table.result_in_space = Packed::from(result);
                3
            }
            Err(error) => table.fail(error),
        },
        _ => table.fail(mixed_dimensions()),
    }
}

#[inline(never)]
fn run_query_on_copies(a: usize, b: usize, options: Options) -> usize {
    match with_pair(a, b, |shapes| Ok((shapes.ask(options)?, shapes.are_in_space()))) {
        Ok((result, true)) => {
            table().result_in_space = result.into();
            3
        }
        Ok((result, false)) => {
            table().result = result.resized().into();
            2
        }
        Err(error) => table().fail(error),
    }
}

/// Works on copies, because a support function may itself use the table.
pub(super) fn with_pair<T>(a: usize, b: usize, work: impl FnOnce(Shapes) -> Result<T>) -> Result<T> {
    match &[a, b].map(|slot| table().slots[slot].clone()) {
        [Slot::Plane(a), Slot::Plane(b)] => work(Shapes::Plane([a, b])),
        [Slot::Space(a), Slot::Space(b)] => work(Shapes::Space([a, b])),
        _ => Err(mixed_dimensions()),
    }
}

impl Slot {
    #[inline(always)]
    fn has_curve(&self) -> bool {
        match self {
            Self::Plane(shape) => shape.curve.is_some(),
            Self::Space(shape) => shape.curve.is_some(),
            _ => false,
        }
    }
}

#[inline(always)]
pub(super) fn options(algorithm: usize, start: [u32; 2], axis: [f64; 3], tolerance: f64) -> Options {
    // JavaScript has refused any NaN of the user's, so one stands for no axis.
    let axis = Some(axis).filter(|axis| !axis[0].is_nan());
    Options { algorithm: Algorithm::ALL[algorithm], start: PackedFeatures::from_codes(start).get(), axis, tolerance }
}

/// Where [`run_query`] leaves one field of a result of this dimension. The address never changes.
///
/// JavaScript asks for each field by name, so the layout is declared by [`Packed`] alone.
#[wasm_bindgen]
pub fn result_address(dimension: u32, field: &str) -> usize {
    fn address<const D: usize>(result: &Packed<D>, field: &str) -> usize {
        match field {
            "distance" => &raw const result.lengths[0] as usize,
            "depth" => &raw const result.lengths[1] as usize,
            "point_a" => &raw const result.vectors[0] as usize,
            "point_b" => &raw const result.vectors[1] as usize,
            "normal" => &raw const result.vectors[2] as usize,
            "features" => &raw const result.features as usize,
            "iterations" => &raw const result.iterations as usize,
            "intersecting" => &raw const result.intersecting as usize,
            "stop" => &raw const result.stop as usize,
            _ => unreachable!("a result has no such field"),
        }
    }
    let table = table();
    if dimension == 2 { address(&table.result, field) } else { address(&table.result_in_space, field) }
}

impl Table {
    #[cold]
    fn fail(&mut self, error: Error) -> usize {
        self.error = Some(error);
        0
    }
}

#[wasm_bindgen]
pub fn algorithm_code(name: &str) -> Result<usize> {
    let algorithm: Algorithm = name.parse()?;
    Ok(Algorithm::ALL.iter().take_while(|&&each| each != algorithm).count())
}
