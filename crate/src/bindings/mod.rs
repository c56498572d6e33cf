//! The WebAssembly exports. www/api wraps them in the public JavaScript API.

mod clock;
mod contact;
mod crowd;
mod exchange;
mod exercise;
mod experiments;
mod impact;
mod judge;
mod memory;
mod query;
mod ray;
mod read;
mod scene;
mod shape;
mod support;
mod table;

use crate::Feature;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

/// Nothing should panic, but if something does the console says where.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

impl From<crate::Error> for JsValue {
    /// Makes a JavaScript `Error` whose `code` is the error's kind. If a support function threw, its exception is given
    /// instead.
    fn from(error: crate::Error) -> Self {
        support::take_thrown().unwrap_or_else(|| {
            let exception = js_sys::Error::new(&error.to_string());
            js_sys::Reflect::set(&exception, &"code".into(), &error.kind().to_string().into())
                .expect("a new Error takes any property");
            exception.into()
        })
    }
}

/// Converts `value` to plain objects and arrays, with `undefined` for what is missing.
fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).expect("what crosses to JavaScript has only text for keys")
}

#[wasm_bindgen(typescript_custom_section)]
const NAMES: &str = "export type Feature = string;";

impl Serialize for Feature {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
