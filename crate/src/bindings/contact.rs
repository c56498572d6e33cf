//! Contact manifolds.

use super::exchange::{arguments, features_from_codes, result_writer, succeeded};
use super::table::with_pair;
use crate::query::Shapes;
use crate::{Contact, contact, space};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn run_contact(a: usize, b: usize) -> bool {
    let [feature_a, feature_b, _part_a, _part_b, margin] = arguments();
    let start = features_from_codes([feature_a, feature_b]);
    succeeded(with_pair(a, b, |pair| match pair.convex("contact")? {
        Shapes::Plane([a, b]) => contact(a, b, margin, start).map(|found| write_contact(&found)),
        Shapes::Space([a, b]) => space::contact(a, b, margin, start).map(|found| write_contact(&found)),
    }))
}

#[inline]
fn write_contact<const D: usize>(found: &Contact<D>) {
    let mut writer = result_writer()
        .stop(found.stop)
        .number(found.iterations)
        .features(found.features)
        .parts(None)
        .vector(Some(found.normal))
        .number(found.points().len() as u32);
    for point in found.points() {
        writer = writer
            .vector(Some(point.point_a))
            .vector(Some(point.point_b))
            .number(point.gap + 0.0)
            .number(point.id as f64);
    }
}
