//! The scene's exports: first its public members, then those that only the lab element uses. Each wraps the method of
//! the same name on [`Scene`].

use super::clock::time_each;
use super::to_js;
use crate::Scene;
use crate::error::{Result, error};
use crate::picture::Marks;
use crate::scene::compare::PlainQuery;
use glam::DVec2;
use js_sys::{Array, Float32Array};
use std::hint::black_box;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreScene(pub(super) Scene);

#[wasm_bindgen]
impl CoreScene {
    /// The default scene.
    pub fn standard() -> Self {
        Self(Scene::new())
    }

    pub fn from_link(link: &str) -> Result<Self> {
        Scene::from_link(link).map(Self)
    }

    pub fn to_link(&self) -> Result<String> {
        self.0.to_link()
    }

    pub fn step(&mut self) {
        self.0.step();
    }

    pub fn step_back(&mut self) {
        self.0.step_back();
    }

    pub fn reset_cold(&mut self) {
        self.0.reset_cold();
    }

    pub fn step_mode(&self) -> bool {
        self.0.step_mode()
    }

    pub fn set_step_mode(&mut self, on: bool) {
        self.0.set_step_mode(on);
    }

    pub fn distance(&self) -> Option<f64> {
        self.0.distance()
    }

    pub fn brute_force_distance(&self) -> Option<f64> {
        self.0.brute_force_distance()
    }

    pub fn warm_iterations(&self) -> u32 {
        self.0.warm_iterations()
    }

    pub fn cold_iterations(&self) -> u32 {
        self.0.cold_iterations()
    }

    pub fn converged(&self) -> bool {
        self.0.converged()
    }

    pub fn intersecting(&self) -> bool {
        self.0.intersecting()
    }

    pub fn depth(&self) -> Option<f64> {
        self.0.depth()
    }

    #[wasm_bindgen(unchecked_return_type = "[string, string] | undefined")]
    pub fn features(&self) -> JsValue {
        to_js(&self.0.features())
    }

    pub fn command(&mut self, name: &str, argument: &str) -> Result<()> {
        self.0.command(name, argument)
    }

    #[wasm_bindgen(unchecked_return_type = "Panel")]
    pub fn panel(&self) -> JsValue {
        to_js(&self.0.panel())
    }

    /// The marks' numbers, and the labels' texts.
    #[wasm_bindgen(unchecked_return_type = "[Float32Array, string[]]")]
    pub fn draw(&mut self, width: f64, height: f64) -> Array {
        marks_to_js(&self.0.draw(DVec2::new(width, height)))
    }

    /// The marks for paper, and their height.
    #[wasm_bindgen(unchecked_return_type = "[[Float32Array, string[]], number]")]
    pub fn figure(&self, width: f64) -> Array {
        let (marks, height) = self.0.figure(width);
        Array::of2(&marks_to_js(&marks), &height.into())
    }

    pub fn points_text(&self) -> String {
        self.0.points_text()
    }

    pub fn take_file(&mut self, bytes: &[u8]) -> Result<String> {
        self.0.take_file(bytes)
    }

    pub fn select_at(&mut self, x: f64, y: f64) {
        self.0.select_at(DVec2::new(x, y));
    }

    pub fn setup_with(&self, fields: &str) -> Result<String> {
        self.0.setup_with(fields)
    }

    #[wasm_bindgen(unchecked_return_type = "Session")]
    pub fn session(&self) -> Result<JsValue> {
        Ok(to_js(&self.0.session()?))
    }

    pub fn resume(&mut self, #[wasm_bindgen(unchecked_param_type = "Session")] session: JsValue) -> Result<()> {
        let session = serde_wasm_bindgen::from_value(session)
            .map_err(|_| error!("the work from before the reload could not be read"))?;
        self.0.resume(session)
    }

    pub fn table_text(&self) -> String {
        self.0.table_text()
    }

    pub fn table_markup(&self) -> String {
        self.0.table_markup()
    }

    pub fn link_with(&self, fields: &str) -> Result<String> {
        self.0.link_with(fields)
    }

    pub fn set(&mut self, fields: &str) -> Result<()> {
        self.0.set(fields)
    }

    #[wasm_bindgen(unchecked_return_type = "any")]
    pub fn state(&self) -> JsValue {
        to_js(&self.0.state())
    }

    pub fn check_terms(&self, terms: &str) -> Result<()> {
        self.0.check_terms(terms)
    }

    /// An independent copy of the scene.
    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn cursor_at(&self, x: f64, y: f64) -> String {
        self.0.cursor_at(DVec2::new(x, y)).into()
    }

    pub fn tap(&mut self, x: f64, y: f64) -> Result<bool> {
        self.0.tap(DVec2::new(x, y))
    }

    pub fn point_at(&mut self, x: f64, y: f64) -> bool {
        self.0.point_at(DVec2::new(x, y))
    }

    pub fn press(&mut self, x: f64, y: f64, is_finger: bool) -> bool {
        self.0.press(DVec2::new(x, y), is_finger)
    }

    pub fn drag(&mut self, x: f64, y: f64) {
        self.0.drag(DVec2::new(x, y));
    }

    pub fn release(&mut self) {
        self.0.release();
    }

    /// Nanoseconds that this frame's query takes.
    pub fn time_query(&self) -> Option<f64> {
        self.0.time_query(&|query| nanoseconds_per_run(query, 2.0))
    }

    /// One row of "Compare algorithms": the counts and the time of the algorithm at this place in the list.
    #[wasm_bindgen(unchecked_return_type = "Comparison | undefined")]
    pub fn compare(&self, place: usize) -> JsValue {
        to_js(&self.0.compare(place, &|query| nanoseconds_per_run(query, 6.0)))
    }
}

/// Times a query by repeating it for about this many milliseconds.
fn nanoseconds_per_run(query: PlainQuery, milliseconds: f64) -> f64 {
    time_each(milliseconds, &|count| (0..count).for_each(|_| drop(black_box(black_box(query).run()))))
}

/// Marks as JavaScript takes them: an array of their numbers, and an array of the labels' texts.
fn marks_to_js(marks: &Marks) -> Array {
    Array::of2(&Float32Array::from(&marks.numbers[..]), &to_js(&marks.texts))
}

/// The names of the marks' roles, in the order of their numbers.
#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn role_names() -> JsValue {
    to_js(&Marks::ROLES)
}
