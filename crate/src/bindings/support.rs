//! Shapes whose support function is written in JavaScript.

use crate::{Support, space};
use js_sys::{Float64Array, Function};
use slab::Slab;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static FUNCTIONS: RefCell<Slab<Function>> = const { RefCell::new(Slab::new()) };
    /// The exception that a function has thrown. Its support point is then NaN, which makes the query fail.
    static THROWN: RefCell<Option<JsValue>> = const { RefCell::new(None) };
}

/// Takes the exception that a support function threw, if there is one, which lets support functions be called again.
pub(super) fn take_thrown() -> Option<JsValue> {
    THROWN.take()
}

/// A function's key in `FUNCTIONS`. A shape must be able to move between threads, and the function itself cannot.
pub(super) struct JsSupport(usize);

impl JsSupport {
    pub fn new(function: Function) -> Self {
        Self(FUNCTIONS.with_borrow_mut(|functions| functions.insert(function)))
    }

    /// The function's support point along `direction`, or NaN once any support function has thrown in this query.
    fn call<const D: usize>(&self, direction: [f64; D]) -> [f64; D] {
        let mut point = [f64::NAN; D];
        if THROWN.with_borrow(Option::is_none) {
            let function = FUNCTIONS.with_borrow(|functions| functions[self.0].clone());
            match function.call1(&JsValue::UNDEFINED, &Float64Array::from(&direction[..])) {
                Ok(numbers) => Float64Array::from(numbers).copy_to(&mut point),
                Err(thrown) => THROWN.set(Some(thrown)),
            }
        }
        point
    }
}

impl Drop for JsSupport {
    fn drop(&mut self) {
        FUNCTIONS.with_borrow_mut(|functions| functions.remove(self.0));
    }
}

impl Support for JsSupport {
    fn support(&self, direction: [f64; 2]) -> [f64; 2] {
        self.call(direction)
    }
}

impl space::Support for JsSupport {
    fn support(&self, direction: [f64; 3]) -> [f64; 3] {
        self.call(direction)
    }
}
