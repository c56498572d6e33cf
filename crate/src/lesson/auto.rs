//! The lesson for `auto`, which on polygons guesses, aims and bisects before it starts a Lin-Canny walk.

use super::notation::{Notation, format_against_zero, format_equals, format_number, vertex_name};
use super::run::Shown;
use super::step::{Bracket, QueryStep};
use super::support::Supports;
use super::words::{letter, pair_phrase, point_name};
use super::working::{Row, Working};
use super::{Lesson, LessonScript, Narration, Run, StepCursor, lin_canny};
use crate::geometry::Feature;
use crate::geometry::vector::direction_and_length;
use crate::numbers::format_rounded;
use crate::picture::{Figure, Picture, Role, Tone};
use crate::query::{Algorithm, Side};
use glam::{DVec2, DVec3};

pub(super) const LESSON: Lesson =
    Lesson { algorithm: Algorithm::Auto, title: "Auto", script: &SCRIPT, tell, working, draw, ..lin_canny::LESSON };

const SCRIPT: LessonScript = LessonScript {
    heading: "The search",
    lines: &[
        ("start", "Try the last answer, or a guess"),
        ("test-a test-b jump", "Walk a few moves"),
        ("aim", "Many vertices? Aim at the gap"),
        ("bisect", "Still far? Bracket it, and halve"),
        ("apart", "The walk proves the answer"),
        ("overlap", "They meet? Hand over for depth"),
    ],
    columns: lin_canny::SCRIPT.columns,
};

/// The vertex of A and the vertex of B that a guess, an aim or a bracket looks at. Other steps give `None`.
fn examined_vertices(step: &QueryStep) -> Option<[u32; 2]> {
    match *step {
        QueryStep::Guess { vertices }
        | QueryStep::Aim { vertices, .. }
        | QueryStep::Bracket(Bracket { vertices, .. }) => Some(vertices),
        _ => None,
    }
}

/// The word for a sense of rotation: "counter-clockwise" or "clockwise".
fn winding_name(is_counter_clockwise: bool) -> &'static str {
    if is_counter_clockwise { "counter-clockwise" } else { "clockwise" }
}

/// The vector from A's vertex to B's.
fn joining_line(run: Run, vertices: [u32; 2]) -> DVec3 {
    run.shapes.vertex(1, vertices[1]) - run.shapes.vertex(0, vertices[0])
}

/// The cross product of `direction` and the line that joins `vertices`, which is above zero if that line leans
/// counter-clockwise of it.
fn lean(run: Run, direction: DVec2, vertices: [u32; 2]) -> f64 {
    Notation::new(run.shapes).dot_or_zero(joining_line(run, vertices), direction.perp().extend(0.0))
}

/// The angle between `direction` and the line that joins `vertices`, in degrees.
fn lean_in_degrees(run: Run, direction: DVec2, vertices: [u32; 2]) -> f64 {
    let ahead = direction.dot(joining_line(run, vertices).truncate());
    libm::atan2(lean(run, direction, vertices).abs(), ahead).to_degrees()
}

/// One step of the bisection, and the normal whose test decided it.
struct Halving {
    /// The shape whose arc was halved, and whether the counter-clockwise half was kept.
    side: Side,
    is_after: bool,
    /// The shape whose middle edge gives `normal`.
    owner: Side,
    normal: DVec2,
    /// Whether both arcs still had edges, so that the more clockwise of their two normals was tested.
    has_rival: bool,
    /// Whether the normal lies outside the two rays, which decides without the joining line.
    is_outside_rays: bool,
    /// The halved arc as it was before: its first vertex and its number of edges.
    whole_arc: (u32, u32),
    /// The two rays as they were before.
    earlier_rays: [DVec2; 2],
}

impl Halving {
    /// The halving that step `index` made, if it made one.
    fn at(run: Run, index: usize) -> Option<Self> {
        let [.., QueryStep::Bracket(before), QueryStep::Bracket(after)] = &run.steps()[..=index] else { return None };
        let ((side, is_after), has_rival) = (after.halved?, before.arcs.iter().all(|&(_, edges)| edges > 0));
        // A gap that is not past the earlier normal is before the later one, whose shape's arc is then halved.
        let owner = if has_rival && !is_after { side.other() } else { side };
        let normal = facing_normal(run, owner, after.vertices[owner as usize]);
        let is_outside_rays = !has_rival && (lean(run, normal, after.vertices) > 0.0) != is_after;
        Some(Self {
            side,
            is_after,
            owner,
            normal,
            has_rival,
            is_outside_rays,
            whole_arc: before.arcs[side as usize],
            earlier_rays: before.directions,
        })
    }
}

/// The narration of step `index`. The steps of the final walk are left to the Lin-Canny lesson.
fn tell(run: Run, index: usize) -> Narration {
    let Some(vertices) = examined_vertices(run.step_with_state(index)) else { return lin_canny::tell(run, index) };
    let narration = match &run.steps()[index] {
        QueryStep::Start => {
            let sentence = match run.options.start {
                Some(_) => "The last answer is too far off to walk from, so the search starts afresh.",
                None => "With no earlier answer, the first guess at the gap's direction is d, from A's centre to B's.",
            };
            ("start", sentence.into(), "start".into())
        }
        QueryStep::Bracket(Bracket { arcs, .. }) => {
            let sentence = match Halving::at(run, index) {
                None => "The gap's direction lies between each shape's two rays, so only the vertices on the thick arcs can be closest.".into(),
                Some(Halving { side, is_after, is_outside_rays, .. }) => {
                    let (shape, way) = (letter(side), winding_name(is_after));
                    let subject = if is_outside_rays { "Both rays point" } else { "The line {A:p_A} {B:p_B} points" };
                    format!("{subject} {way} of the normal n, so the closest point is that way, and half of {shape}'s arc is ruled out.")
                }
            };
            ("bisect", sentence, format!("{} × {} left", arcs[0].1 + 1, arcs[1].1 + 1))
        }
        &QueryStep::Aim { direction, .. } => {
            let how = match lean(run, direction, vertices) {
                0.0 => "runs along".into(),
                product => format!("leans {} of", winding_name(product > 0.0)),
            };
            let sentence = format!(
                "{{A:p_A}} and {{B:p_B}} face each other along d, and the line between them {how} d. The less lean, the better the aim."
            );
            ("aim", sentence, format!("{}° off", format_rounded(lean_in_degrees(run, direction, vertices))))
        }
        _ => {
            let pair = pair_phrase(vertices.map(Feature::Vertex));
            (
                "start",
                format!("With so few vertices, the walk starts at {pair}, which face each other along d."),
                "guess".into(),
            )
        }
    };
    lin_canny::narration_with_row(run, index, narration)
}

/// Writes the arithmetic of step `index`. The steps of the final walk are left to the Lin-Canny lesson.
fn working(run: Run, index: usize, working: &mut Working) {
    let Some(vertices) = examined_vertices(run.step_with_state(index)) else {
        return lin_canny::working(run, index, working);
    };
    let (notation, [a, b]) = (Notation::new(run.shapes), [Side::A, Side::B].map(point_name));
    match &run.steps()[index] {
        QueryStep::Start if run.options.start.is_some() => lin_canny::working(run, index, working),
        QueryStep::Start => {
            let [of_a, of_b] = [0, 1].map(|side| run.shapes.centre(side));
            let numbers = format!("{} − {}", notation.point(of_b), notation.point(of_a));
            working.block("First direction");
            working.note("A shape's centre is the mean of its vertices.");
            working.deciding_equation_in_brief(format!(
                "d = centre of B − centre of A = {numbers} = {}",
                notation.point(of_b - of_a)
            ));
        }
        &QueryStep::Aim { direction, .. } => {
            write_facing_vertices(notation, direction.extend(0.0), vertices, working);
            working.block("How the joining line leans");
            write_lean(run, ("d", direction), vertices, working);
            working.equation(format!(
                "the angle between them ≈ {}°",
                format_number(lean_in_degrees(run, direction, vertices))
            ));
        }
        QueryStep::Bracket(bracket) => {
            let halving = Halving::at(run, index);
            if let Some(halving) = &halving {
                write_halving(run, bracket, halving, working);
            }
            write_bracket(notation, bracket, halving.is_none(), working);
        }
        _ => {
            let (direction, joining) = (between_centres(run), joining_line(run, vertices));
            write_facing_vertices(notation, direction, vertices, working);
            working.block("The pair to walk from");
            let numbers = format!("{}·{}", notation.point(joining), notation.direction(direction));
            let product = format_equals(notation.dot_or_zero(joining, direction));
            working.deciding_equation_in_brief(format!("({b} − {a})·d = {numbers} {product}"));
            working.so("this pair is the guess: no other gives less");
        }
    }
}

/// The vector from A's centre to B's.
fn between_centres(run: Run) -> DVec3 {
    run.shapes.centre(1) - run.shapes.centre(0)
}

/// Writes how the `vertices` that face each other along `direction` are found.
fn write_facing_vertices(notation: Notation, direction: DVec3, vertices: [u32; 2], working: &mut Working) {
    working.block("Direction");
    working.equation(format!("d = {}", notation.direction(direction)));
    Supports::at_vertices(notation, ("d", direction), vertices).write(working);
}

/// Writes the deciding cross product of a named direction with the line that joins `vertices`, and what it means.
fn write_lean(run: Run, (name, direction): (&str, DVec2), vertices: [u32; 2], working: &mut Working) {
    let (notation, [a, b]) = (Notation::new(run.shapes), [Side::A, Side::B].map(point_name));
    let numbers =
        format!("{} × {}", notation.direction(direction.extend(0.0)), notation.point(joining_line(run, vertices)));
    let product = lean(run, direction, vertices);
    working.deciding_equation_in_brief(format!("{name} × ({b} − {a}) = {numbers} {}", format_against_zero(product)));
    working.so(match product {
        0.0 => format!("the line runs along {name}"),
        _ => format!("the line is {} of {name}", winding_name(product > 0.0)),
    });
}

/// Writes the test by which half of one arc was dropped.
fn write_halving(run: Run, bracket: &Bracket, halving: &Halving, working: &mut Working) {
    let (notation, &Halving { side, is_after, owner, normal, .. }) = (Notation::new(run.shapes), halving);
    let vector = |vector: DVec2| notation.direction(vector.extend(0.0));
    let cross = |first: DVec2, second: DVec2| {
        let product = first.perp_dot(second);
        let shown = if product.abs() <= 1e-14 { 0.0 } else { product };
        format!("{} × {} {}", vector(first), vector(second), format_against_zero(shown))
    };
    working.block("Before this step");
    write_rays(notation, halving.earlier_rays, working);
    working.block("The middles of the arcs");
    for each in [Side::A, Side::B] {
        working.equation(format!("{} = {}", point_name(each), notation.vertex(each, bracket.vertices[each as usize])));
    }
    let edge = edge_after(run, owner, bracket.vertices[owner as usize]);
    working.equation(format!("the edge after {} = {}", point_name(owner), notation.point(edge)));
    working.note("Turn that edge a quarter turn, to point from A to B, and scale it to length 1.");
    working.equation(format!("n = {}", vector(normal)));
    if halving.has_rival {
        let rival = facing_normal(run, owner.other(), bracket.vertices[owner.other() as usize]);
        let (name, edge) =
            (point_name(owner.other()), edge_after(run, owner.other(), bracket.vertices[owner.other() as usize]));
        working.equation(format!("the edge after {name} = {}", notation.point(edge)));
        working.equation(format!("n × the normal after {name} = {}", cross(normal, rival)));
        working.so("n is the one to test, since the other is not clockwise of it");
    }
    working.block("Which half stays?");
    if halving.is_outside_rays {
        let ray = bracket.directions[usize::from(!is_after)];
        working.deciding_equation_in_brief(format!("n × the nearer ray = {}", cross(normal, ray)));
    } else {
        write_lean(run, ("n", normal), bracket.vertices, working);
    }
    working.verdict(format!(
        "So {}'s arc of {} vertices is cut at its middle, and the {} half stays. The normal of the edge after \
         that middle replaces one of the rays, if that narrows them.",
        letter(side),
        halving.whole_arc.1 + 1,
        winding_name(is_after)
    ));
}

/// Writes the two rays between which the gap's direction lies.
fn write_rays(notation: Notation, rays: [DVec2; 2], working: &mut Working) {
    for (name, direction) in ["clockwise ray", "counter-clockwise ray"].into_iter().zip(rays) {
        working.equation(format!("{name} = {}", notation.direction(direction.extend(0.0))));
    }
}

/// Writes the directions and the vertices that are left. Their count is the deciding line if `is_first`.
fn write_bracket(notation: Notation, bracket: &Bracket, is_first: bool, working: &mut Working) {
    working.block("What is left");
    write_rays(notation, bracket.directions, working);
    let [of_a, of_b] = bracket.arcs.map(|(_, edges)| u64::from(edges) + 1);
    let row = |(side, count): (Side, u64)| {
        Row::new([letter(side).into(), vertex_name(side, bracket.arcs[side as usize].0), count.to_string()], "", false)
    };
    working.table(&["arc", "from", "vertices"], [(Side::A, of_a), (Side::B, of_b)].map(row).into());
    let pairs = format!("pairs of vertices left = {of_a} × {of_b} = {}", of_a * of_b);
    if is_first { working.deciding_equation(pairs) } else { working.equation(pairs) }
}

/// The unit normal of the edge that leaves `vertex` counter-clockwise, pointing from A towards B.
fn facing_normal(run: Run, side: Side, vertex: u32) -> DVec2 {
    direction_and_length(edge_after(run, side, vertex).cross(DVec3::Z).truncate()).0 * [1.0, -1.0][side as usize]
}

/// The vector along the edge that leaves `vertex` counter-clockwise.
fn edge_after(run: Run, side: Side, vertex: u32) -> DVec3 {
    let own = side as usize;
    let end = run
        .shapes
        .neighbours(own, Feature::Vertex(vertex))
        .last()
        .map_or(vertex, |&edge| run.shapes.corners(own, edge)[1]);
    run.shapes.vertex(own, end) - run.shapes.vertex(own, vertex)
}

/// Draws the shapes with the vertices, directions and arcs of the current step, or the walk once that has begun.
fn draw(run: Run, figure: &Figure, cursor: StepCursor, picture: &mut Picture) {
    let shown = run.shown(cursor);
    let (Shown::Before(step) | Shown::Taken(step)) = shown;
    let Some(vertices) = examined_vertices(step) else { return lin_canny::draw(run, figure, cursor, picture) };
    if matches!(shown, Shown::Before(_)) && run.options.start.is_none() {
        figure.draw_bodies(None, picture);
        return figure.draw_vector("d".into(), run.shapes.centre(0), between_centres(run), picture);
    }
    let (tracked, ends) = (vertices.map(Feature::Vertex), [0, 1].map(|side| run.shapes.vertex(side, vertices[side])));
    let points = ends.map(|end| figure.project(end));
    figure.draw_bodies(Some(tracked), picture);
    for (side, outwards) in [1.0, -1.0].into_iter().enumerate() {
        if let QueryStep::Bracket(Bracket { arcs, directions, .. }) = step {
            let arc = figure.arc(side, arcs[side].0, arcs[side].1);
            picture.path(Role::Shadow, Tone::of(side), &arc);
            for (end, direction) in [arc[0], arc[arc.len() - 1]].into_iter().zip(directions) {
                picture.ray(Role::Boundary, Tone::of(side), end, *direction * outwards);
            }
        }
        figure.draw_feature(side, tracked[side], Role::Feature, picture);
    }
    let direction = match *step {
        QueryStep::Aim { direction, .. } => Some(direction.extend(0.0)),
        QueryStep::Guess { .. } => Some(between_centres(run)),
        _ => None,
    };
    if let Some(direction) = direction {
        // Each shape lies wholly behind the line through its support point.
        let across = direction_and_length(direction.truncate()).0.perp();
        for (side, point) in points.into_iter().enumerate() {
            let reach = across * 0.6 * figure.unit;
            picture.line(Role::Boundary, Tone::of(side), point - reach, point + reach);
        }
        figure.draw_heading("d".into(), ends[0], direction, picture);
    } else if let Some(Halving { side, is_after, owner, normal, whole_arc, .. }) =
        cursor.step.and_then(|index| Halving::at(run, index))
    {
        let (tone, whole) = (Tone::of(side as usize), figure.arc(side as usize, whole_arc.0, whole_arc.1));
        let (before, after) = (&whole[..=whole.len() / 2], &whole[whole.len() / 2..]);
        let dropped = if is_after { before } else { after };
        let middle = dropped[dropped.len() / 2];
        picture.path(Role::Upcoming, tone, dropped);
        picture.label(Role::Label, tone, "ruled out".into(), middle, figure.centre(side as usize) - middle);
        figure.draw_heading("n".into(), ends[owner as usize], normal.extend(0.0), picture);
    }
    picture.closest_points(points, direction_and_length(points[1] - points[0]).1);
}
