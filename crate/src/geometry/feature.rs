//! Names for the vertices, edges and faces of a shape.

use crate::error::{Error, error, quoted};
use std::{fmt, str::FromStr};

/// A vertex, an edge or a face, numbered as in [`Shape::vertices`](crate::Shape::vertices).
///
/// ```
/// use convex_lab::Feature;
///
/// assert_eq!("e2".parse(), Ok(Feature::Edge(2)));
/// assert_eq!(Feature::Vertex(0).to_string(), "v0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// The vertex with this number.
    Vertex(u32),
    /// The edge from the vertex with this number to the next one. A segment's two sides are edges 0 and 1.
    /// In space, the edge with this number in [`edges`](crate::space::Shape::edges).
    Edge(u32),
    /// The face with this number, of a shape in space.
    Face(u32),
}

impl Feature {
    /// The feature's number, whatever its kind.
    #[inline(always)]
    pub(crate) fn index(self) -> u32 {
        let (Self::Vertex(index) | Self::Edge(index) | Self::Face(index)) = self;
        index
    }
}

/// An `Option<[Feature; 2]>` packed into one machine word. Each feature is stored as a 32-bit code: four times its
/// index, plus 0 for a vertex, 1 for an edge or 2 for a face.
///
/// An `Option` of two enums is written in four-byte pieces and copied in larger ones. A processor cannot forward such
/// a load from its store buffer, so calls that are not inlined pass the packed form instead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PackedFeatures(u64);

/// An index that is too large for any shape, and that still fits in a feature's code.
pub(crate) const MAX_INDEX: u32 = 1 << 28;

impl PackedFeatures {
    pub const NONE: Self = Self(u64::MAX);

    /// Packs the code of a feature of A and the code of a feature of B.
    #[inline(always)]
    pub fn from_codes([a, b]: [u32; 2]) -> Self {
        Self(u64::from(a) | u64::from(b) << 32)
    }

    /// Packs a feature of each shape, or none. An index above [`MAX_INDEX`] is clamped to it, and so stays invalid.
    #[inline(always)]
    pub fn new(features: Option<[Feature; 2]>) -> Self {
        #[inline(always)]
        fn encode(feature: Feature) -> u32 {
            let kind = match feature {
                Feature::Vertex(_) => 0,
                Feature::Edge(_) => 1,
                Feature::Face(_) => 2,
            };
            (if feature.index() < MAX_INDEX { feature.index() } else { MAX_INDEX }) << 2 | kind
        }
        match features {
            Some([a, b]) => Self::from_codes([encode(a), encode(b)]),
            None => Self::NONE,
        }
    }

    /// The codes of A's feature and of B's.
    #[inline(always)]
    pub fn codes(self) -> [u32; 2] {
        [self.0 as u32, (self.0 >> 32) as u32]
    }

    /// The indices of A's feature and of B's. If there are no features, both are too large for any shape.
    #[inline(always)]
    pub fn indices(self) -> [u32; 2] {
        [self.0 as u32 >> 2, (self.0 >> 34) as u32]
    }

    /// Unpacks the features.
    #[inline(always)]
    pub fn get(self) -> Option<[Feature; 2]> {
        #[inline(always)]
        fn decode(code: u32) -> Option<Feature> {
            match code & 3 {
                0 => Some(Feature::Vertex(code >> 2)),
                1 => Some(Feature::Edge(code >> 2)),
                2 => Some(Feature::Face(code >> 2)),
                _ => None,
            }
        }
        match (decode(self.0 as u32), decode((self.0 >> 32) as u32)) {
            (Some(a), Some(b)) => Some([a, b]),
            _ => None,
        }
    }
}

impl Default for PackedFeatures {
    fn default() -> Self {
        Self::NONE
    }
}

impl fmt::Display for Feature {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Vertex(index) => write!(formatter, "v{index}"),
            Self::Edge(index) => write!(formatter, "e{index}"),
            Self::Face(index) => write!(formatter, "f{index}"),
        }
    }
}

impl FromStr for Feature {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.split_at_checked(1).map(|(kind, number)| (kind, number.parse())) {
            Some(("v", Ok(index))) => Ok(Self::Vertex(index)),
            Some(("e", Ok(index))) => Ok(Self::Edge(index)),
            Some(("f", Ok(index))) => Ok(Self::Face(index)),
            _ => Err(error!("{} is not a feature: write a vertex like v0 or an edge like e2", quoted(name))),
        }
    }
}
