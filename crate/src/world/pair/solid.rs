//! The outline of a body in space. Stored links depend on these exact coordinates.

use super::body::MAX_VERTICES;
use crate::error::{Result, error};
use crate::geometry::degrees::spiral_direction;
use crate::geometry::space::Shape;
use crate::numbers::{format_list, parse_number_between, parse_numbers, parse_whole_number};
use crate::world::random::Random;
use glam::DVec3;
use std::sync::Arc;

pub(super) const PLATONIC: [&str; 5] = ["tetrahedron", "cube", "octahedron", "dodecahedron", "icosahedron"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SolidOutline {
    /// One of [`PLATONIC`], about 2 across, or a box, an ellipsoid or a cylinder with its sizes.
    Named(&'static str, Vec<f64>),
    /// This many points on an ellipsoid, drawn from the scene's seed.
    Cloud(u32),
    Points(Arc<[[f64; 3]]>),
}

impl SolidOutline {
    /// Parses a solid as a link writes it. Returns `None` if the text describes no solid at all, as a 2D outline does
    /// not.
    pub fn parse(text: &str) -> Result<Option<Self>> {
        let (name, sizes) = text.split_once(':').unwrap_or((text, ""));
        let sized = |name, count| {
            let sizes =
                sizes.split(',').map(|size| parse_number_between(size, 0.0, 1e30)).collect::<Result<Vec<_>>>()?;
            if sizes.len() == count {
                Ok(Self::Named(name, sizes))
            } else {
                Err(error!("a {name} takes {count} sizes"))
            }
        };
        Ok(Some(match (name, PLATONIC.iter().find(|&&each| each == text)) {
            (_, Some(name)) => Self::Named(name, Vec::new()),
            ("box", _) => sized("box", 3)?,
            ("ellipsoid", _) => sized("ellipsoid", 3)?,
            ("cylinder", _) => sized("cylinder", 2)?,
            ("cloud", _) => Self::Cloud(parse_whole_number(sizes, 4, MAX_VERTICES)?),
            _ if text.split([';', ':']).next().is_some_and(|first| first.split(',').count() == 3) => {
                Self::points(text.split(';').map(parse_numbers).collect::<Result<_>>()?)?
            }
            _ => return Ok(None),
        }))
    }

    /// The hull of these points. Fails if there are more than the lab takes.
    pub fn points(points: Vec<[f64; 3]>) -> Result<Self> {
        super::body::check_count(points.len())?;
        Ok(Self::Points(points.into()))
    }

    /// The solid as a link writes it.
    pub fn text(&self) -> String {
        match self {
            Self::Named(name, sizes) if sizes.is_empty() => (*name).into(),
            Self::Named(name, sizes) => format!("{name}:{}", format_list(sizes, ",")),
            Self::Cloud(count) => format!("cloud:{count}"),
            Self::Points(points) => points.iter().map(|point| format_list(point, ",")).collect::<Vec<_>>().join(";"),
        }
    }

    /// Builds the 3D shape, drawing a cloud's points from `random`.
    pub fn shape(&self, mut random: Random) -> Result<Shape> {
        match self {
            Self::Named("ellipsoid", sizes) => Shape::ellipsoid([sizes[0], sizes[1], sizes[2]]),
            Self::Named("cylinder", sizes) => Shape::cylinder(sizes[0], sizes[1]),
            Self::Named(name, sizes) => Shape::hull(&corners(name, sizes)),
            Self::Points(points) => Shape::hull(points),
            &Self::Cloud(count) => {
                let radii = DVec3::new(1.0, random.between(0.75, 0.95), random.between(0.7, 0.9));
                let point =
                    |index| (spiral_direction(f64::from(index) + random.between(-0.04, 0.04), count) * radii).into();
                Shape::hull(&(0..count).map(point).collect::<Vec<_>>())
            }
        }
    }

    /// The centre that the shape turns about, and the radius of a ball there that holds it.
    pub fn bounds(&self) -> (DVec3, f64) {
        match self {
            Self::Named("box", sizes) => (DVec3::ZERO, DVec3::from_slice(sizes).length() / 2.0),
            Self::Named("ellipsoid", sizes) => (DVec3::ZERO, DVec3::from_slice(sizes).max_element()),
            Self::Named("cylinder", sizes) => (DVec3::ZERO, DVec3::new(sizes[0], sizes[1] / 2.0, 0.0).length()),
            Self::Named(..) => (DVec3::ZERO, 1.1),
            Self::Cloud(_) => (DVec3::ZERO, 1.0),
            Self::Points(points) => super::body::bounds(&mut points.iter().map(|&point| point.into())),
        }
    }
}

/// The vertices of the Platonic solid of this name, or of a box with these sizes. A vertex may be listed more than
/// once.
fn corners(name: &str, sizes: &[f64]) -> Vec<[f64; 3]> {
    // The dodecahedron's faces are flat for any h. With this short one, near the golden ratio, they are exactly so.
    const H: f64 = 20_252.0 / 32_768.0;
    const S: f64 = 0.625;
    // Each of these points is taken with every choice of signs and, if it is marked `true`, with its coordinates cycled
    // too.
    let seeds: &[([f64; 3], bool)] = match name {
        "box" => &[([sizes[0] / 2.0, sizes[1] / 2.0, sizes[2] / 2.0], false)],
        "octahedron" => &[([1.0625, 0.0, 0.0], true)],
        "dodecahedron" => &[([S; 3], false), ([0.0, S * (1.0 + H), S * (1.0 - H * H)], true)],
        "icosahedron" => &[([0.0, 0.5625, 0.5625 * (1.0 + H)], true)],
        _ => &[([S; 3], false)],
    };
    let mut corners = Vec::new();
    for &(seed, is_cycled) in seeds {
        for shift in 0..if is_cycled { 3 } else { 1 } {
            for signs in (0..8u8).filter(|signs| name != "tetrahedron" || signs.count_ones() % 2 == 0) {
                corners.push(
                    [0, 1, 2]
                        .map(|axis| seed[(axis + shift) % 3] * if signs >> axis & 1 == 0 { -1.0 } else { 1.0 } + 0.0),
                );
            }
        }
    }
    corners
}
