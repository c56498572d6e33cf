//! The shapes that JavaScript has made. It knows each by its slot in this table, as a number is quick to pass.

use crate::error::{Result, error};
use crate::geometry::limits::mixed_dimensions;
use crate::query::Shapes;
use crate::{Compound, Shape, space};
use slab::Slab;
use std::cell::RefCell;

#[allow(clippy::large_enum_variant, reason = "a box would cost every query in the plane a load")]
#[derive(Clone)]
pub(super) enum AnyShape {
    Plane(Shape),
    Space(Box<space::Shape>),
    PlaneParts(Compound),
    SpaceParts(space::Compound),
}

thread_local! {
    pub(super) static SHAPES: RefCell<Slab<AnyShape>> = const { RefCell::new(Slab::new()) };
}

/// Two shapes of one dimension. If either has parts, both are given as compounds.
pub(super) enum AnyPair<'a> {
    Convex(Shapes<'a>),
    PlaneParts([&'a Compound; 2]),
    SpaceParts([&'a space::Compound; 2]),
}

impl AnyShape {
    /// Whether using the shape may call a support function that is written in JavaScript. Every curve and every
    /// compound counts, whatever it is made of.
    #[inline]
    fn may_call_javascript(&self) -> bool {
        match self {
            Self::Plane(shape) => shape.curve.is_some(),
            Self::Space(shape) => shape.curve.is_some(),
            Self::PlaneParts(_) | Self::SpaceParts(_) => true,
        }
    }

    fn has_parts(&self) -> bool {
        matches!(self, Self::PlaneParts(_) | Self::SpaceParts(_))
    }

    /// A convex shape becomes a compound of one part.
    fn into_compound(self) -> Self {
        match self {
            Self::Plane(shape) => Self::PlaneParts(shape.into()),
            Self::Space(shape) => Self::SpaceParts((*shape).into()),
            compound => compound,
        }
    }
}

/// A copy of the shape in `slot`. Copies share their vertices, so this takes constant time.
pub(super) fn copy_of(slot: usize) -> AnyShape {
    SHAPES.with_borrow(|shapes| shapes[slot].clone())
}

/// Calls `work` on the shapes in two slots. Fails if one is 2D and the other 3D.
#[inline]
pub(super) fn with_pair<T>(a: usize, b: usize, work: impl FnOnce(AnyPair) -> Result<T>) -> Result<T> {
    SHAPES.with(|table| {
        let (shapes, copies) = (table.borrow(), std::cell::OnceCell::new());
        // A support function may itself make or move shapes, so the table must not be borrowed while one runs.
        let pair = if shapes[a].may_call_javascript() || shapes[b].may_call_javascript() {
            drop(shapes);
            copies.get_or_init(|| copies_of_one_kind(a, b)).each_ref()
        } else {
            [&shapes[a], &shapes[b]]
        };
        work(match pair {
            [AnyShape::Plane(a), AnyShape::Plane(b)] => AnyPair::Convex(Shapes::Plane([a, b])),
            [AnyShape::Space(a), AnyShape::Space(b)] => AnyPair::Convex(Shapes::Space([a, b])),
            [AnyShape::PlaneParts(a), AnyShape::PlaneParts(b)] => AnyPair::PlaneParts([a, b]),
            [AnyShape::SpaceParts(a), AnyShape::SpaceParts(b)] => AnyPair::SpaceParts([a, b]),
            _ => return Err(mixed_dimensions()),
        })
    })
}

/// Copies of the shapes in two slots, both as compounds if either has parts.
#[inline(never)]
fn copies_of_one_kind(a: usize, b: usize) -> Box<[AnyShape; 2]> {
    let copies = [copy_of(a), copy_of(b)];
    Box::new(if copies.iter().any(AnyShape::has_parts) { copies.map(AnyShape::into_compound) } else { copies })
}

impl<'a> AnyPair<'a> {
    /// The two shapes, unless one has parts. `function` is the name to blame in the error.
    #[inline]
    pub fn convex(self, function: &str) -> Result<Shapes<'a>> {
        match self {
            Self::Convex(shapes) => Ok(shapes),
            _ => Err(needs_convex(function)),
        }
    }
}

pub(super) fn needs_convex(function: &str) -> crate::Error {
    error!(Unsupported: "{function} needs convex shapes, not an outline, parts or a mesh; make a Shape of one of shape.parts")
}
