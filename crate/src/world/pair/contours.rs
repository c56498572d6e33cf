//! A 2D body as lists of points: outlines, their holes, and lines with no width.

use crate::error::{Result, error};
use crate::geometry::exact::turn;
use crate::geometry::{Pose, Region, hull};
use crate::numbers::{format_list, parse_numbers};
use glam::DVec2;

/// What a list of points stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum ContourKind {
    /// The ring round a filled area.
    Outline,
    /// The ring round a hole in the last outline before it.
    Hole,
    /// An open line with no width.
    Line,
}

/// One ring or line, which has at least one point.
#[derive(Clone, Debug, PartialEq)]
struct Contour {
    kind: ContourKind,
    points: Vec<[f64; 2]>,
}

/// The rings and lines of a body. Its vertices are numbered through all of them in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Contours(Vec<Contour>);

/// Writes points as a link does, like `0,0;2,0;1,3`.
pub(super) fn format_points(points: &[[f64; 2]]) -> String {
    points.iter().map(|point| format_list(point, ",")).collect::<Vec<_>>().join(";")
}

/// Whether a ring, in the order listed, turns both left and right.
fn turns_both_ways(ring: &[[f64; 2]]) -> bool {
    let mut ring = ring.to_vec();
    ring.dedup();
    let count = ring.len() - usize::from(ring.len() > 1 && ring.first() == ring.last());
    let turns = || {
        (0..count).map(|first| [0, 1, 2].map(|step| ring[(first + step) % count].into())).map(|[a, b, c]| turn(a, b, c))
    };
    turns().any(|turn| turn > 0.0) && turns().any(|turn| turn < 0.0)
}

/// The corners of the points' hull, sorted so that two hulls can be compared.
fn sorted_corners(points: &[[f64; 2]]) -> Vec<[f64; 2]> {
    let corners: Vec<_> = hull::corners(points).into_iter().map(|index| points[index as usize]).collect();
    hull::distinct_indices(&corners).into_iter().map(|index| corners[index as usize]).collect()
}

impl Contours {
    /// A single outline through `points`, or no contour at all if there are none.
    pub fn of_outline(points: Vec<[f64; 2]>) -> Self {
        Self(Vec::from_iter((!points.is_empty()).then_some(Contour { kind: ContourKind::Outline, points })))
    }

    /// The contours of `regions`. Segments that follow on from each other are joined into one line.
    pub fn of_regions(regions: Vec<Region>) -> Self {
        let mut contours: Vec<Contour> = Vec::new();
        for Region { outline, holes } in regions {
            match (&outline[..], contours.last_mut()) {
                ([from, to], Some(Contour { kind: ContourKind::Line, points })) if points.last() == Some(from) => {
                    points.push(*to)
                }
                ([_, _], _) => contours.push(Contour { kind: ContourKind::Line, points: outline }),
                _ => contours.push(Contour { kind: ContourKind::Outline, points: outline }),
            }
            contours.extend(holes.into_iter().map(|points| Contour { kind: ContourKind::Hole, points }));
        }
        Self(contours)
    }

    /// The regions that the contours cover. Each segment of a line is a region of two points.
    pub fn regions(&self) -> Vec<Region> {
        let mut regions: Vec<Region> = Vec::new();
        for Contour { kind, points } in &self.0 {
            match (kind, regions.last_mut()) {
                (ContourKind::Hole, Some(region)) => region.holes.push(points.clone()),
                (ContourKind::Line, _) if points.len() > 1 => {
                    regions.extend(points.windows(2).map(|ends| Region::from(ends.to_vec())))
                }
                _ => regions.push(points.clone().into()),
            }
        }
        regions
    }

    /// The rings of all the regions, placed by `pose`.
    pub fn posed_rings(&self, pose: Pose) -> Vec<Vec<DVec2>> {
        let posed = |ring: &[[f64; 2]]| ring.iter().map(|&point| pose.point_to_world(point.into())).collect();
        self.regions().iter().flat_map(Region::rings).map(posed).collect()
    }

    /// Parses a link's lists of points, which are joined by `:`. A hole starts with `h`, and a line with `l`.
    pub fn parse(text: &str) -> Result<Self> {
        let mut contours: Vec<Contour> = Vec::new();
        for list in text.split(':') {
            let (kind, list) = match list.split_at_checked(1) {
                Some(("h", rest)) => (ContourKind::Hole, rest),
                Some(("l", rest)) => (ContourKind::Line, rest),
                _ => (ContourKind::Outline, list),
            };
            let points = list.split(';').map(parse_numbers).collect::<Result<_>>()?;
            if kind == ContourKind::Hole && contours.last().is_none_or(|last| last.kind == ContourKind::Line) {
                return Err(error!("a hole must follow the outline that it is in"));
            }
            contours.push(Contour { kind, points });
        }
        Ok(Self(contours))
    }

    /// The contours as a link writes them.
    pub fn link_text(&self) -> String {
        let list = |contour: &Contour| match contour.kind {
            ContourKind::Outline => format_points(&contour.points),
            ContourKind::Hole => format!("h{}", format_points(&contour.points)),
            ContourKind::Line => format!("l{}", format_points(&contour.points)),
        };
        self.0.iter().map(list).collect::<Vec<_>>().join(":")
    }

    /// The contours as well-known text (WKT), with a row for each. Islands go in one `MULTIPOLYGON`, because two
    /// separate polygons would be read back as shapes A and B.
    pub fn well_known_text(&self) -> String {
        let list = |points: &[[f64; 2]]| {
            format!("({})", points.iter().map(|point| format_list(point, " ")).collect::<Vec<_>>().join(", "))
        };
        let closed = |Contour { points, .. }: &Contour| {
            if points.first() == points.last() { list(points) } else { list(&[points, &points[..1]].concat()) }
        };
        let (mut polygons, mut geometries) = (Vec::new(), Vec::new());
        for group in self.0.chunk_by(|_, next| next.kind == ContourKind::Hole) {
            let Contour { kind, points } = &group[0];
            if points.len() == 1 {
                geometries.push(format!("POINT {}", list(points)));
            } else if *kind == ContourKind::Line || hull::corners(points).len() < 3 {
                geometries.push(format!("LINESTRING {}", list(points)));
            } else {
                polygons.push(format!("({})", group.iter().map(closed).collect::<Vec<_>>().join(",\n  ")));
            }
        }
        match &polygons[..] {
            [] => {}
            [only] => geometries.insert(0, format!("POLYGON {only}")),
            several => geometries.insert(0, format!("MULTIPOLYGON (\n{})", several.join(",\n"))),
        }
        match &geometries[..] {
            [only] => format!("{only}\n"),
            several => format!("GEOMETRYCOLLECTION (\n{})\n", several.join(",\n")),
        }
    }

    /// All the vertices, in the order of their numbers.
    pub fn points(&self) -> Vec<[f64; 2]> {
        self.0.iter().flat_map(|contour| contour.points.iter().copied()).collect()
    }

    /// The number of vertices. A last point that only closes its contour is not counted.
    pub fn point_count(&self) -> usize {
        let count = |Contour { points, .. }: &Contour| {
            points.len() - usize::from(points.len() > 1 && points.first() == points.last())
        };
        self.0.iter().map(count).sum()
    }

    /// Whether there is just one outline, with no hole, island or line.
    pub fn is_single_outline(&self) -> bool {
        matches!(self.0[..], [Contour { kind: ContourKind::Outline, .. }])
    }

    /// Whether the contours cover less than their hull does. They do unless one region is that whole hull.
    pub fn is_concave(&self) -> bool {
        let corners = sorted_corners(&self.points());
        let is_hull = |Region { outline, holes }: &Region| {
            holes.is_empty() && !turns_both_ways(outline) && sorted_corners(outline) == corners
        };
        !self.regions().iter().any(is_hull)
    }

    /// The same contours, with each vertex moved to where `move_point` puts it.
    pub fn map(mut self, move_point: impl Fn([f64; 2]) -> [f64; 2]) -> Self {
        self.0.iter_mut().flat_map(|contour| &mut contour.points).for_each(|point| *point = move_point(*point));
        self
    }

    /// The index of the contour that has this vertex, and the vertex's index within it.
    fn locate(&self, mut vertex: usize) -> (usize, usize) {
        let mut contour = 0;
        while vertex >= self.0[contour].points.len() {
            vertex -= self.0[contour].points.len();
            contour += 1;
        }
        (contour, vertex)
    }

    /// The vertex at the far end of the edge that leaves `vertex`. A lone point and the end of a line have no such edge.
    pub fn next_vertex(&self, vertex: usize) -> Option<usize> {
        let (contour, index) = self.locate(vertex);
        let Contour { kind, points } = &self.0[contour];
        if index + 1 < points.len() {
            Some(vertex + 1)
        } else {
            (*kind != ContourKind::Line && index > 0).then_some(vertex - index)
        }
    }

    pub fn move_vertex(&mut self, vertex: usize, to: [f64; 2]) {
        let (contour, index) = self.locate(vertex);
        self.0[contour].points[index] = to;
    }

    /// Inserts `point` after `vertex`, in the same contour.
    pub fn insert_after(&mut self, vertex: usize, point: [f64; 2]) {
        let (contour, index) = self.locate(vertex);
        self.0[contour].points.insert(index + 1, point);
    }

    /// Removes a vertex. A contour goes with its last point, and a hole as soon as it would have no area.
    pub fn remove_vertex(&mut self, vertex: usize) -> Result<()> {
        let (contour, index) = self.locate(vertex);
        let is_before_hole = self.0.get(contour + 1).is_some_and(|next| next.kind == ContourKind::Hole);
        match (self.0[contour].kind, self.0[contour].points.len()) {
            (ContourKind::Outline, ..=3) if is_before_hole => {
                return Err(error!("an outline with a hole needs at least three points"));
            }
            (_, 1) if self.0.len() == 1 => return Err(error!("a shape needs at least one point")),
            (ContourKind::Hole, ..=3) | (_, 1) => drop(self.0.remove(contour)),
            _ => drop(self.0[contour].points.remove(index)),
        }
        Ok(())
    }
}
