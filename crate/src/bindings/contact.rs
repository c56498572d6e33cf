//! Contact manifolds.

use super::exchange::{Writer, arguments, features_from_codes, result_writer, succeeded, write_long_result};
use super::table::{AnyPair, with_pair};
use crate::query::Shapes;
use crate::{Among, CompoundContact, Contact, ContactPoint, contact, space};
use wasm_bindgen::prelude::*;

/// A point on shapes with parts is three vectors, its gap, its id and its two parts.
const NUMBERS_PER_PART_POINT: usize = 13;

/// Finds the contact of the shapes in two slots, and returns whether that succeeded. The other arguments and the result
/// pass through the exchange arrays.
#[wasm_bindgen]
pub fn run_contact(a: usize, b: usize) -> bool {
    let [feature_a, feature_b, part_a, part_b, margin] = arguments();
    let start = features_from_codes([feature_a, feature_b]);
    let parts = || (part_a >= 0.0).then_some([part_a as usize, part_b as usize]);
    succeeded(with_pair(a, b, |pair| match pair {
        AnyPair::Convex(Shapes::Plane([a, b])) => contact(a, b, margin, start).map(|found| write_contact(&found)),
        AnyPair::Convex(Shapes::Space([a, b])) => {
            space::contact(a, b, margin, start).map(|found| write_contact(&found))
        }
        AnyPair::PlaneParts([a, b]) => a.contact(b, margin, parts()).map(write_compound_contact),
        AnyPair::SpaceParts([a, b]) => a.contact(b, margin, parts()).map(write_compound_contact),
    }))
}

#[inline]
fn write_contact<const D: usize>(found: &Contact<D>) {
    let writer = result_writer()
        .stop(found.stop)
        .number(found.iterations)
        .features(found.features)
        .parts(None)
        .vector(Some(found.normal))
        .number(found.points().len() as u32);
    found.points().iter().fold(writer, write_point);
}

/// Writes the contact of two compounds as the call's result. The points go in the array for lists, as there can be any
/// number of them.
#[inline(never)]
fn write_compound_contact<const D: usize>(found: CompoundContact<D>) {
    result_writer()
        .stop(found.stop)
        .number(0)
        .features(found.features)
        .parts(Some(found.parts))
        .vector(Some(found.normal))
        .number(found.points.len() as u32);
    write_long_result(NUMBERS_PER_PART_POINT * found.points.len(), |mut writer| {
        for Among { result, parts } in &found.points {
            writer = write_point(writer, result).vector(Some(result.normal)).parts(Some(*parts));
        }
    });
}

#[inline]
fn write_point<'a, const D: usize>(writer: Writer<'a>, point: &ContactPoint<D>) -> Writer<'a> {
    writer.vector(Some(point.point_a)).vector(Some(point.point_b)).number(point.gap + 0.0).number(point.id as f64)
}
