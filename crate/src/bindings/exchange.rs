//! The array of numbers through which the calls made on every frame pass their arguments and results.
//!
//! JavaScript writes the arguments into the module's memory, calls an export, and reads the result from the same place.
//! Passing objects, arrays or `Result`s through the generated glue would take several times as long as a query.
//! `www/api/exchange.js` is the other half. A vector always takes three places, and NaN marks a missing value.

use crate::error::{Error, Result};
use crate::geometry::PackedFeatures;
use crate::{Feature, Stop};
use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use wasm_bindgen::prelude::*;

/// One number of the array. The module has a single thread, so this compiles to a plain load or store, and it can lie
/// in a `static` at a fixed address.
#[derive(Default)]
#[repr(transparent)]
struct Number(AtomicU64);

impl Number {
    #[inline]
    fn get(&self) -> f64 {
        f64::from_bits(self.0.load(Relaxed))
    }

    #[inline]
    fn set(&self, value: f64) {
        self.0.store(value.to_bits(), Relaxed);
    }
}

/// The array for calls on two shapes.
static PAIR_NUMBERS: [Number; 48] = [const { Number(AtomicU64::new(0)) }; 48];

thread_local! {
    /// The array for calls whose arguments or results have no fixed length.
    static LIST_NUMBERS: RefCell<Vec<Number>> = const { RefCell::new(Vec::new()) };
    static FAILURE: RefCell<Option<Error>> = const { RefCell::new(None) };
}

/// The address of the array for calls on two shapes.
#[wasm_bindgen]
pub fn pair_exchange() -> usize {
    PAIR_NUMBERS.as_ptr() as usize
}

/// Makes room for at least `length` numbers in the array for lists, and returns its address.
#[wasm_bindgen]
pub fn list_exchange(length: usize) -> usize {
    LIST_NUMBERS.with_borrow_mut(|numbers| {
        numbers.resize_with(numbers.len().max(length), Number::default);
        numbers.as_ptr() as usize
    })
}

/// Tells JavaScript whether a call succeeded, and keeps its error for [`last_error`].
#[inline]
pub(super) fn succeeded(outcome: Result<()>) -> bool {
    outcome.map_err(|error| FAILURE.set(Some(error))).is_ok()
}

/// Takes the error of the last call that returned false, so that asking again gives `undefined`.
#[wasm_bindgen]
pub fn last_error() -> JsValue {
    FAILURE.take().map_or(JsValue::UNDEFINED, JsValue::from)
}

/// A copy of the first `N` arguments. A support function may make calls of its own, which overwrite the array.
#[inline]
pub(super) fn arguments<const N: usize>() -> [f64; N] {
    std::array::from_fn(|index| PAIR_NUMBERS[index].get())
}

/// The first `count` arguments in the array for lists, as whole numbers.
pub(super) fn whole_arguments(count: usize) -> Vec<usize> {
    LIST_NUMBERS.with_borrow(|numbers| numbers[..count].iter().map(|number| number.get() as usize).collect())
}

/// The features that two arguments stand for. A negative code means that there are none.
#[inline]
pub(super) fn features_from_codes([on_a, on_b]: [f64; 2]) -> Option<[Feature; 2]> {
    PackedFeatures::from_codes([on_a as i32 as u32, on_b as i32 as u32]).get()
}

/// The writer of the result of a call on two shapes.
#[inline]
pub(super) fn result_writer() -> Writer<'static> {
    Writer(&PAIR_NUMBERS)
}

/// Writes a result that is `length` numbers long. The array may move to make room.
pub(super) fn write_long_result(length: usize, write: impl FnOnce(Writer)) {
    list_exchange(length);
    LIST_NUMBERS.with_borrow(|numbers| write(Writer(numbers)));
}

/// The part of the array that is still to be written. Each method writes at its start, and returns the rest.
pub(super) struct Writer<'a>(&'a [Number]);

impl Writer<'_> {
    #[inline]
    pub fn number(self, value: impl Into<f64>) -> Self {
        self.0[0].set(value.into());
        Self(&self.0[1..])
    }

    #[inline]
    pub fn optional(self, value: Option<f64>) -> Self {
        self.number(value.unwrap_or(f64::NAN))
    }

    /// Writes a vector as three numbers, with z = 0 in the plane and NaN if the vector is missing. Adding zero turns -0
    /// into 0, so that a result equals its JSON copy.
    #[inline]
    pub fn vector<const D: usize>(self, vector: Option<[f64; D]>) -> Self {
        let vector = vector.unwrap_or([f64::NAN; D]);
        self.number(vector[0] + 0.0).number(vector[1] + 0.0).number(vector.get(2).map_or(0.0, |z| z + 0.0))
    }

    /// Writes 1 if the search converged, and 0 if it reached its limit.
    #[inline]
    pub fn stop(self, stop: Stop) -> Self {
        self.number(stop == Stop::Converged)
    }

    /// Writes the two features' codes, or -1 twice.
    #[inline]
    pub fn features(self, features: Option<[Feature; 2]>) -> Self {
        let [on_a, on_b] = PackedFeatures::new(features).codes();
        self.number(on_a as i32).number(on_b as i32)
    }

    /// Writes the two parts' numbers, or -1 twice.
    #[inline]
    pub fn parts(self, parts: Option<[usize; 2]>) -> Self {
        let (of_a, of_b) = parts.map_or((-1, -1), |[of_a, of_b]| (of_a as i32, of_b as i32));
        self.number(of_a).number(of_b)
    }
}
