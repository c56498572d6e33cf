//! The list of algorithms, and their names. `dispatch.rs` says what runs for each.

use crate::error::{Error, error, quoted};
use std::{fmt, str::FromStr};

/// A way to find the distance. Parses from, and prints as, its name in JavaScript and in links.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// `auto`: the fastest for the shapes at hand.
    #[default]
    Auto,
    /// `lin-canny`: the closest-feature walk of Lin and Canny (1991), with Mirtich's (1998) escape from the far side.
    LinCanny,
    /// `brute-force`: every vertex against every edge, in O(nm). The reference for the others.
    BruteForce,
    /// `gjk`: Gilbert, Johnson and Keerthi (1988), then EPA on overlap. Takes any shape.
    Gjk,
    /// `gjk-intersection`: GJK's yes-or-no form. Gives only `intersecting`.
    GjkIntersection,
    /// `gjk-nesterov`: GJK with momentum (Montaut et al. 2022).
    GjkNesterov,
    /// `sat`: the separating axis test, for polygons. Gives the depth and a normal, but no gap or points.
    Sat,
    /// `mpr`: Minkowski Portal Refinement. Its depth is along one ray, so it is at least the minimum.
    Mpr,
}

impl Algorithm {
    pub(crate) const ALL: [Self; 8] = [
        Self::Auto,
        Self::LinCanny,
        Self::BruteForce,
        Self::Gjk,
        Self::GjkIntersection,
        Self::GjkNesterov,
        Self::Sat,
        Self::Mpr,
    ];

    /// The algorithm's name in JavaScript and in links.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::LinCanny => "lin-canny",
            Self::BruteForce => "brute-force",
            Self::Gjk => "gjk",
            Self::GjkIntersection => "gjk-intersection",
            Self::GjkNesterov => "gjk-nesterov",
            Self::Sat => "sat",
            Self::Mpr => "mpr",
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|algorithm| algorithm.name() == name).ok_or_else(|| {
            error!("unknown algorithm {}: choose one of {}", quoted(name), Self::ALL.map(Self::name).join(", "))
        })
    }
}
