//! The picture of A − B.

use super::{bounds::Bounds, deferred_radii, magnifier::inset_camera, simplex::is_among, snapshot::SearchSnapshot};
use crate::geometry::degrees::rotation;
use crate::geometry::space::{self, Polytope, Pose};
use crate::geometry::{Shape, hull};

use crate::lesson::{Run, StepCursor};
use crate::numbers::{decimal_exponent, format_exact, round_to_decimal_place};
use crate::picture::{
    Camera, Figure, Marks, Picture, Role, Term, Tone, View, outline_from_support, polytope_from_support,
};
use crate::query::Shapes;
use crate::query::events::{Finding, Sample};
use crate::query::plane::{Pair, minkowski};
use glam::{DVec2, DVec3};

/// How near, in pixels, the pointer must be to highlight a vertex.
const HOVER_RADIUS: f64 = 22.0;
/// The length in pixels of the arrow for a search direction, unless it reaches to the origin.
const ARROW_LENGTH: f64 = 44.0;

/// The pane in which a search of A − B is drawn.
pub(crate) struct DifferencePane<'a> {
    run: Run<'a>,
    figure: &'a Figure<'a>,
    cursor: StepCursor,
    snapshot: SearchSnapshot<'a>,
    camera: Camera,
    /// The camera of the magnified inset, if some points are too close to tell apart.
    inset: Option<Camera>,
    /// Adds marks of the caller's to the search, so that their labels keep clear of its own.
    pub overlay: &'a dyn Fn(&mut Picture),
}

/// The outline of A − B, shrunk by `shrink` all round. A curve is traced most finely where its normal is `focus`.
fn difference_outline([a, b]: [&Shape; 2], shrink: f64, focus: Option<DVec2>) -> Vec<DVec2> {
    let pair = Pair::new(a, b);
    if !pair.has_curve() && a.radius + b.radius <= shrink {
        return minkowski::edges(&pair).map(|edge| a.pose.rotate(edge.sources[0] - edge.sources[1])).collect();
    }
    let support = |direction: DVec2| a.world_support(direction) - b.world_support(-direction) - shrink * direction;
    let Some(focus) = focus else { return outline_from_support(&support) };
    (-150..150).map(|step| support(focus.rotate(rotation(180.0 * (f64::from(step) / 150.0).powi(7))))).collect()
}

/// A − B as a polytope, and whether that is only a sampled approximation, as it is for curves and for large polytopes.
/// `of_cores` leaves out the shapes' radii.
fn difference_polytope([a, b]: [&space::Shape; 2], of_cores: bool) -> (Polytope, bool) {
    let is_faceted = |shape: &space::Shape| shape.is_polytope() || (of_cores && shape.curve.is_none());
    if is_faceted(a) && is_faceted(b) && a.polytope.points.len() * b.polytope.points.len() <= 400 {
        let from = |&point: &DVec3| {
            b.polytope.points.iter().map(move |&other| a.pose.point_to_world(point) - b.pose.point_to_world(other))
        };
        return (Polytope::around(&a.polytope.points.iter().flat_map(from).collect::<Vec<_>>()), false);
    }
    let radii = if of_cores { 0.0 } else { a.radius + b.radius };
    (
        polytope_from_support(
            &|direction| a.core_support(direction) - b.core_support(-direction) + radii * direction,
            200,
        ),
        true,
    )
}

impl<'a> DifferencePane<'a> {
    /// A view that holds the origin, and A − B however the shapes turn.
    pub fn fit(figure: &Figure) -> View {
        let centre = figure.centre(0) - figure.centre(1);
        let radius = (figure.appearances[0].radius + figure.appearances[1].radius).max(figure.unit);
        let (low, high) =
            ((centre - radius).min(DVec2::splat(-0.35 * radius)), (centre + radius).max(DVec2::splat(0.35 * radius)));
        View { centre: (low + high) / 2.0, size: ((high - low) * 1.18).max(DVec2::splat(1e-100)) }
    }

    /// Gathers the state of the search at the cursor, and frames a magnified inset if its points are crowded.
    pub fn new(run: Run<'a>, figure: &'a Figure<'a>, cursor: StepCursor, camera: Camera) -> Self {
        let snapshot = SearchSnapshot::of(run, cursor);
        let points: Vec<DVec2> = snapshot.vertices().iter().map(|sample| figure.project(sample.point())).collect();
        let inset = cursor.step.and_then(|_| inset_camera(&points, &camera));
        Self { run, figure, cursor, snapshot, camera, inset, overlay: &|_| {} }
    }

    /// The number of the simplex's vertex nearest to `pixel`, if one is close enough to hover over.
    pub fn vertex_at(&self, pixel: DVec2) -> Option<u32> {
        let camera = self.inset.filter(|inset| inset.shows(inset.world(pixel))).unwrap_or(self.camera);
        let distance = |sample: &Sample| camera.screen(self.figure.project(sample.point())).distance(pixel);
        let near = self.snapshot.vertices().into_iter().filter(|sample| distance(sample) < HOVER_RADIUS);
        near.min_by(|first, second| distance(first).total_cmp(&distance(second))).map(|sample| sample.number)
    }

    /// The number of the simplex's next vertex after the highlighted one, or of its first if none is highlighted.
    pub fn next_vertex(&self) -> Option<u32> {
        self.snapshot
            .vertices()
            .into_iter()
            .map(|sample| sample.number)
            .filter(|&number| Some(number) > self.cursor.highlighted)
            .min()
    }

    /// Draws the whole pane: A − B, the bounds, the search, the heading and any inset. `terms` are highlighted.
    /// A step has numbers on its axes only if it `shows_axes`.
    pub fn draw(&self, terms: &[Term], shows_axes: bool, marks: &mut Marks) {
        let mut picture = Picture::new(marks, self.camera);
        picture.draw_divider();
        if !self.run.shapes.are_in_space() {
            picture.grid(0.0, shows_axes || self.cursor.step.is_none());
        }
        self.draw_shape(None, &mut picture);
        // A step has its bounds in the heading, and draws them as circles only when they meet.
        let have_met = self.snapshot.probe.is_some_and(|probe| probe.finding == Finding::NothingBeyond);
        if let Some(Bounds { lower, upper, .. }) =
            self.snapshot.bounds.filter(|_| have_met || self.cursor.step.is_none())
        {
            for (role, radius) in [(Role::OtherBoundary, lower), (Role::Axis, upper)] {
                picture.polygon(role, Tone::Ink, &outline_from_support(&|direction| radius * direction));
            }
        }
        self.draw_search(terms, &mut picture);
        let is_narrow = self.camera.high.x - self.camera.low.x < 300.0;
        picture.heading(self.snapshot.bounds.map_or("A − B".into(), |bounds| bounds.heading(self.run, is_narrow)));
        let Some(inset) = self.inset else { return picture.finish() };

        let (centre, half) =
            (inset.world(inset.low.midpoint(inset.high)), (inset.high.x - inset.low.x) / 2.0 / inset.scale);
        let arm = DVec2::splat(half.max(10.0 / self.camera.scale));
        picture.polygon(Role::Crease, Tone::Ink, &[arm, arm.perp(), -arm, -arm.perp()].map(|arm| centre + arm));
        picture.keep_labels_out_of(&inset);
        picture.finish();

        let mut picture = Picture::new(marks, inset);
        picture.draw_inset_background();
        let normal = self.snapshot.direction.unwrap_or(-self.snapshot.vertices()[0].point());
        self.draw_shape(Some(normal.truncate().normalize_or(DVec2::X)), &mut picture);
        self.draw_search(terms, &mut picture);
        let power = inset.scale / self.camera.scale;
        picture.heading(format!("×{}", format_exact(round_to_decimal_place(power, decimal_exponent(power) - 1))));
        picture.finish();
    }

    /// Draws A − B without any deferred radii, and in the plane a ghost outline with them. `focus` is given only in the
    /// inset, where a curve gets the most detail near that normal and a smooth solid is left out.
    fn draw_shape(&self, focus: Option<DVec2>, picture: &mut Picture) {
        let radii = deferred_radii(self.run);
        match self.run.shapes {
            Shapes::Space(solids) => {
                let (difference, is_smooth) = difference_polytope(solids, radii > 0.0);
                // Close up, a sampled surface would lie far from the points on the true one.
                if !is_smooth || focus.is_none() {
                    self.figure.draw_polytope(&difference, &Pose::IDENTITY, is_smooth, Tone::Faint, picture);
                }
            }
            Shapes::Plane(shapes) => {
                picture.polygon(Role::Difference, Tone::Difference, &difference_outline(shapes, radii, focus));
                if radii > 0.0 {
                    picture.polygon(Role::Ghost, Tone::Difference, &difference_outline(shapes, 0.0, focus));
                }
            }
        }
    }

    /// Where points of A − B fall in the plane of the picture.
    fn project(&self, samples: &[Sample]) -> Vec<DVec2> {
        samples.iter().map(|sample| self.figure.project(sample.point())).collect()
    }

    /// Draws the state of the search and what this step does to it, and highlights `terms`.
    fn draw_search(&self, terms: &[Term], picture: &mut Picture) {
        self.draw_simplices(picture);
        self.draw_support(picture);
        self.draw_corners(picture);
        if let Some(point) = self.snapshot.nearest.map(|point| self.figure.project(point)) {
            picture.line(Role::Dropped, Tone::Ink, point, DVec2::ZERO);
            // In a search for a support point, the nearest point is only where the direction starts.
            if self.snapshot.has_momentum {
                picture.label(Role::Label, Tone::Ink, "d₀".into(), point / 2.0, -point.perp());
            } else if self.snapshot.probe.is_none() {
                if self.snapshot.simplex.len() > 1 {
                    picture.dot(Role::Vertex, Tone::Ink, point);
                }
                picture.label(Role::Label, Tone::Ink, "q".into(), point, point);
            }
        }
        picture.dot(Role::Witness, Tone::Ink, DVec2::ZERO);
        picture.label(Role::Label, Tone::Ink, "origin".into(), DVec2::ZERO, DVec2::NEG_Y);
        (self.overlay)(picture);
        picture.highlight_labelled(terms);
    }

    /// Draws EPA's polytope, MPR's ray, the simplex before and after any reduction, and the edges that this step adds.
    fn draw_simplices(&self, picture: &mut Picture) {
        let (Self { run, figure, snapshot, .. }, tone) = (self, Tone::Difference);
        if !snapshot.polytope.is_empty() && run.shapes.are_in_space() {
            let corners: Vec<DVec3> = snapshot.polytope.iter().take(500).map(Sample::point).collect();
            figure.draw_polytope(&Polytope::around(&corners), &Pose::IDENTITY, false, Tone::Faint, picture);
        } else if !snapshot.polytope.is_empty() {
            let all: Vec<[f64; 2]> = self.project(&snapshot.polytope).into_iter().map(Into::into).collect();
            let corners: Vec<DVec2> = hull::corners(&all).into_iter().map(|index| all[index as usize].into()).collect();
            picture.polygon(Role::Polytope, tone, &corners);
        }
        let simplex = self.project(&snapshot.simplex);
        if let Some([centre, ray]) = snapshot.ray.map(|vectors| vectors.map(|vector| figure.project(vector))) {
            picture.polygon(Role::Region, tone, &[&[centre][..], &simplex].concat());
            picture.ray(Role::Boundary, Tone::Ink, centre, ray);
            picture.dot(Role::Vertex, Tone::Ink, centre);
            picture.label(Role::MinorLabel, Tone::Ink, "centre".into(), centre, -ray);
            let past_origin = ray * 2.0 * ARROW_LENGTH / picture.camera.scale;
            picture.label(Role::MinorLabel, Tone::Ink, "ray".into(), past_origin, -ray.perp());
            if simplex.len() > 1 {
                let middle = simplex.iter().sum::<DVec2>() / simplex.len() as f64;
                picture.label(Role::MinorLabel, tone, "portal".into(), middle, middle - centre);
            }
        }
        for (role, corners) in [(Role::Ghost, self.project(snapshot.whole)), (Role::Simplex, simplex)] {
            match corners[..] {
                [a, b, c, d] => [[a, b, c], [a, b, d], [a, c, d], [b, c, d]]
                    .iter()
                    .for_each(|side| picture.polygon(role, tone, side)),
                _ => picture.polygon(role, tone, &corners),
            }
        }
        if let Some((_, found)) = snapshot.support {
            for corner in self.project(&snapshot.joined) {
                picture.line(Role::Growth, tone, corner, figure.project(found.point()));
            }
        }
    }

    /// Draws the search direction, and the line or plane that has swept along it as far as the support point.
    fn draw_support(&self, picture: &mut Picture) {
        let Self { run, figure, snapshot, .. } = self;
        let Some(unit) = snapshot.direction else { return };
        let direction = figure.project(unit);
        if let Some((_, found)) = snapshot.support {
            let ends_search = snapshot.probe.is_some_and(|probe| probe.finding != Finding::Progress);
            let role = if ends_search { Role::Violated } else { Role::Boundary };
            match run.shapes.are_in_space() {
                true => figure.draw_plane_patch([found.point(), unit], 44.0, Tone::Difference, picture),
                false => [direction.perp(), -direction.perp()]
                    .into_iter()
                    .for_each(|way| picture.ray(role, Tone::Difference, figure.project(found.point()), way)),
            }
        }
        let known = self.project(&snapshot.simplex);
        let middle = known.iter().sum::<DVec2>() / known.len().max(1) as f64;
        let from = snapshot.nearest.map_or(middle, |point| figure.project(point));
        // An arrow that aims at the origin stops just short of its dot, unless it would then be too small to read.
        let aims_at_origin = snapshot.nearest.is_some_and(|point| point.dot(unit) < -0.999_999 * point.length());
        let pixels = from.length() * picture.camera.scale;
        let tip = match aims_at_origin && pixels > ARROW_LENGTH {
            true => from * 9.0 / pixels,
            false => from + direction * ARROW_LENGTH / picture.camera.scale,
        };
        picture.arrow(Role::Direction, Tone::Ink, from, tip);
        picture.label(Role::Label, Tone::Ink, "d".into(), from.lerp(tip, 0.6), -direction.perp());
    }

    /// Marks and names the points that this step uses. Those that it drops or does not take are hollow.
    fn draw_corners(&self, picture: &mut Picture) {
        let (Self { figure, snapshot, cursor, .. }, tone) = (self, Tone::Difference);
        let middle = figure.centre(0) - figure.centre(1);
        let (in_use, is_few) = (snapshot.vertices(), snapshot.polytope.len() <= 8);
        for sample in snapshot.polytope.iter().filter(|sample| !is_among(sample, &in_use)) {
            if is_few || Some(sample.number) == cursor.highlighted {
                let point = figure.project(sample.point());
                picture.label(Role::MinorLabel, tone, Term::sample_label(sample.number), point, point - middle);
            }
        }
        let added = snapshot.probe.filter(|probe| probe.finding == Finding::Progress).map(|probe| probe.found.number);
        // The newest point goes first, so that a corner at the same place covers it.
        for sample in in_use.iter().rev() {
            let point = figure.project(sample.point());
            if cursor.highlighted == Some(sample.number) {
                picture.dot(Role::Tested, tone, point);
            }
            let is_kept = is_among(sample, &snapshot.simplex) || added == Some(sample.number);
            picture.dot(if is_kept { Role::Witness } else { Role::Grip }, tone, point);
            picture.label(Role::Label, tone, Term::sample_label(sample.number), point, point - middle);
        }
    }
}
