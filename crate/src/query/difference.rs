//! Points of the Minkowski difference A − B, in the plane or in space.

use super::events::{Finding, Probe, Sample};
use crate::geometry::{space, vector};
use glam::{DVec2, DVec3};
use std::ops::{Add, Mul, Sub};

/// What the code that serves both dimensions needs of a vector.
pub(crate) trait Vector:
    Copy + Add<Output = Self> + Add<f64, Output = Self> + Sub<Output = Self> + Mul<f64, Output = Self>
{
    const X: Self;

    fn dot(self, other: Self) -> f64;

    /// The unit vector and the length, both accurate even where the length's square underflows.
    fn direction_and_length(self) -> (Self, f64);

    /// Turns each coordinate of -0 into 0, which prints better.
    fn without_negative_zero(self) -> Self {
        self + 0.0
    }

    /// The vector in three coordinates, as events hold it, with z = 0 in the plane.
    fn lifted(self) -> DVec3;

    /// The inverse of [`lifted`](Self::lifted).
    fn from_lifted(vector: DVec3) -> Self;
}

impl Vector for DVec2 {
    const X: Self = Self::X;

    fn dot(self, other: Self) -> f64 {
        self.dot(other)
    }

    fn direction_and_length(self) -> (Self, f64) {
        vector::direction_and_length(self)
    }

    fn lifted(self) -> DVec3 {
        self.extend(0.0)
    }

    fn from_lifted(vector: DVec3) -> Self {
        vector.truncate()
    }
}

impl Vector for DVec3 {
    const X: Self = Self::X;

    fn dot(self, other: Self) -> f64 {
        self.dot(other)
    }

    fn direction_and_length(self) -> (Self, f64) {
        space::vector::direction_and_length(self)
    }

    fn lifted(self) -> DVec3 {
        self
    }

    fn from_lifted(vector: DVec3) -> Self {
        vector
    }
}

/// A point of A − B in A's frame, with the points that it comes from. Simplices and polytopes are made of these.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Vertex<V> {
    pub point: V,
    pub on_a: V,
    /// The indices of the vertices of A and B that the point comes from.
    pub corners: [u32; 2],
    /// The point's place in the order of discovery, from 1.
    pub number: u32,
}

impl<V: Vector> Vertex<V> {
    /// The vertex in the form that events record.
    pub fn sample(&self) -> Sample {
        Sample {
            sources: [self.on_a.lifted(), (self.on_a - self.point).lifted()],
            corners: self.corners,
            number: self.number,
        }
    }
}

/// Builds the record of one search for a support point, which went along `direction` from the `known` vertices.
pub(super) fn probe<V: Vector>(
    known: &[Vertex<V>],
    direction: V,
    found: &Vertex<V>,
    finding: Finding,
    [gain, least_gain]: [f64; 2],
    [lower, upper]: [f64; 2],
) -> Probe {
    let known = known.iter().map(Vertex::sample).collect();
    Probe { known, direction: direction.lifted(), found: found.sample(), finding, gain, least_gain, lower, upper }
}
