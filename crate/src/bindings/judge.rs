//! Judging a program's steps, and showing them in a scene.

use super::table::with_pair;
use super::to_js;
use crate::bindings::scene::CoreScene;
use crate::error::{Result, error};
use crate::query::Shapes;
use crate::{Claim, Feature, judge};
use serde::{Deserialize, Deserializer, de};
use wasm_bindgen::prelude::*;

impl<'de> Deserialize<'de> for Feature {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// Reads a program's steps. JavaScript replaces a step that it cannot read by a string that says why.
fn claims(steps: Vec<JsValue>) -> Vec<Claim> {
    let unreadable = |cause: serde_wasm_bindgen::Error| {
        Claim::Unreadable(format!("This step cannot be read: {}", cause.to_string().trim_start_matches("Error: ")))
    };
    let claim = |step: JsValue| {
        step.as_string()
            .map_or_else(|| serde_wasm_bindgen::from_value(step).unwrap_or_else(unreadable), Claim::Unreadable)
    };
    steps.into_iter().map(claim).collect()
}

#[wasm_bindgen(unchecked_return_type = "{ index: number, text: string } | undefined")]
pub fn first_mistake(a: usize, b: usize, steps: Vec<JsValue>) -> Result<JsValue> {
    with_pair(a, b, |pair| match pair.convex("judge")? {
        Shapes::Plane([a, b]) => Ok(to_js(&judge(a, b, &claims(steps))?)),
        Shapes::Space(_) => Err(error!(Unsupported: "judge takes only 2D shapes")),
    })
}

#[wasm_bindgen]
impl CoreScene {
    #[wasm_bindgen(unchecked_return_type = "number[][][] | undefined")]
    pub fn outlines(&self) -> JsValue {
        to_js(&self.0.outlines())
    }

    pub fn review(&mut self, steps: Vec<JsValue>) -> Result<Option<usize>> {
        self.0.review(&claims(steps))
    }
}
