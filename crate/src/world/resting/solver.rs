//! A small rigid-body solver, by sequential impulses (Catto 2005). Stored links depend on its exact arithmetic.

use crate::geometry::{Feature, Pose, Shape};
use crate::{Contact, contact};
use glam::DVec2;

/// The time step in seconds, which is half a frame.
const TIME_STEP: f64 = 1.0 / 120.0;
/// How many times each step goes through the constraints to correct their impulses.
const PASSES: usize = 20;
const GRAVITY: f64 = 10.0;
const FRICTION: f64 = 0.6;
/// Bodies that are nearer than this get contact points.
pub(super) const MARGIN: f64 = 0.04;
/// Bodies are left up to this deep in each other, so that their contacts do not come and go.
const SLOP: f64 = 0.005;

#[derive(Clone, Debug)]
pub(super) struct RigidBody {
    pub shape: Shape,
    pub position: DVec2,
    pub angle: f64,
    pub velocity: DVec2,
    /// The angular velocity, in radians a second.
    pub spin: f64,
    /// The inverse of the mass, and the inverse of the moment of inertia. Both are 0 for a wall.
    pub inverse_masses: [f64; 2],
}

impl RigidBody {
    /// The velocity of the body's material at the world position `point`, including the effect of its spin.
    fn velocity_at(&self, point: DVec2) -> DVec2 {
        self.velocity + self.spin * (point - self.position).perp()
    }

    /// Changes the body's velocity and spin by an impulse at the world position `point`.
    fn apply_impulse(&mut self, point: DVec2, impulse: DVec2) {
        self.velocity += self.inverse_masses[0] * impulse;
        self.spin += self.inverse_masses[1] * (point - self.position).perp_dot(impulse);
    }

    /// The speed along `direction` that `point` gains from a unit impulse there in that direction.
    fn inverse_effective_mass(&self, point: DVec2, direction: DVec2) -> f64 {
        let arm = (point - self.position).perp_dot(direction);
        self.inverse_masses[0] + self.inverse_masses[1] * arm * arm
    }

    /// Moves the body and its shape to this position and this angle in radians.
    pub fn set_pose(&mut self, position: DVec2, angle: f64) {
        let (sin, cos) = libm::sincos(angle);
        (self.position, self.angle) = (position, angle);
        self.shape.set_pose(Pose { position, rotation: DVec2::new(cos, sin) });
    }
}

/// One contact point of two bodies.
#[derive(Clone, Debug)]
pub(super) struct Constraint {
    pub bodies: [usize; 2],
    pub point: DVec2,
    pub normal: DVec2,
    pub gap: f64,
    /// The contact point's id, by which it is recognised in the next step.
    id: u64,
    /// The impulses applied so far, along the normal and along the tangent.
    impulses: [f64; 2],
}

/// Rigid bodies under gravity, and the contacts between them.
#[derive(Clone, Debug)]
pub(super) struct Simulation {
    pub bodies: Vec<RigidBody>,
    pub constraints: Vec<Constraint>,
    /// Whether a pair of bodies keeps all its contact points. If not, it keeps only the deepest.
    pub has_manifolds: bool,
    /// The pairs of bodies that were near in the last step, and the features that each pair's query ended on.
    pub pairs: Vec<([usize; 2], Option<[Feature; 2]>)>,
    /// The total iterations of the last step's contact queries.
    pub iterations: u32,
}

impl Simulation {
    /// The contact between the bodies with indices `a` and `b`, from a query that starts at the features in `start`.
    pub fn contact(&self, [a, b]: [usize; 2], start: Option<[Feature; 2]>) -> Contact {
        contact(&self.bodies[a].shape, &self.bodies[b].shape, MARGIN, start)
            .expect("the features are these shapes' own")
    }

    /// Advances the simulation by 1/60 s. Returns the greatest sum of a body's speed and angular speed, which is near
    /// zero once all are at rest.
    pub fn advance_frame(&mut self) -> f64 {
        for _half in 0..2 {
            self.find_contacts();
            self.bodies
                .iter_mut()
                .filter(|body| body.inverse_masses[0] > 0.0)
                .for_each(|body| body.velocity.y -= GRAVITY * TIME_STEP);
            self.solve_velocities();
            for body in self.bodies.iter_mut().filter(|body| body.inverse_masses[0] > 0.0) {
                // The speed limit keeps a body from passing through a wall in one step.
                body.velocity = body.velocity.clamp_length_max(15.0);
                body.set_pose(body.position + TIME_STEP * body.velocity, body.angle + TIME_STEP * body.spin);
            }
        }
        self.bodies.iter().map(|body| body.velocity.length() + body.spin.abs()).fold(0.0, f64::max)
    }

    /// Rebuilds the constraints from the bodies' current poses. A contact point that was also there in the last step,
    /// as its id or its position shows, starts from the impulses that it had then.
    pub fn find_contacts(&mut self) {
        let (pairs, constraints) = (std::mem::take(&mut self.pairs), std::mem::take(&mut self.constraints));
        self.iterations = 0;
        for b in (0..self.bodies.len()).filter(|&b| self.bodies[b].inverse_masses[0] > 0.0).collect::<Vec<_>>() {
            for a in 0..b {
                let ((low_a, high_a), (low_b, high_b)) =
                    (self.bodies[a].shape.bounding_box(), self.bodies[b].shape.bounding_box());
                if (low_a - high_b).max(low_b - high_a).max_element() > MARGIN {
                    continue;
                }
                let contact = self.contact([a, b], pairs.iter().find(|pair| pair.0 == [a, b]).and_then(|pair| pair.1));
                self.pairs.push(([a, b], contact.features));
                self.iterations += contact.iterations;
                let deepest = contact.points().iter().min_by(|first, second| first.gap.total_cmp(&second.gap));
                for each in contact.points().iter().filter(|&each| self.has_manifolds || Some(each) == deepest) {
                    let point = DVec2::from(each.point_a).midpoint(each.point_b.into());
                    let is_same = |old: &&Constraint| {
                        old.bodies == [a, b] && (old.id == each.id || old.point.distance(point) < SLOP)
                    };
                    let impulses = constraints.iter().find(is_same).map_or([0.0; 2], |old| old.impulses);
                    self.constraints.push(Constraint {
                        bodies: [a, b],
                        point,
                        normal: contact.normal.into(),
                        gap: each.gap,
                        id: each.id,
                        impulses,
                    });
                }
            }
        }
    }

    /// Applies normal and friction impulses at the contact points, so that the bodies' velocities respect the contacts.
    /// Pass 0 applies the impulses carried over from the last step, and each later pass corrects them.
    fn solve_velocities(&mut self) {
        for pass in 0..=PASSES {
            // Passes that always ran in the same order would favour one side of a stack, and make it sway.
            if pass > 0 {
                self.constraints.reverse();
            }
            for Constraint { bodies, point, normal, gap, impulses, .. } in &mut self.constraints {
                let Ok([a, b]) = self.bodies.get_disjoint_mut(*bodies) else { continue };
                for (axis, direction) in [*normal, normal.perp()].into_iter().enumerate() {
                    let mut change = impulses[axis];
                    if pass > 0 {
                        // A gap may close within the step, and an overlap is eased out over several. Between
                        // the two a point is held still, which ends the small rocking that time steps feed.
                        let allowed_closing_speed = if axis == 1 {
                            0.0
                        } else if *gap > 0.0 {
                            (*gap + SLOP / 2.0) / TIME_STEP
                        } else {
                            (0.1 * (*gap + SLOP) / TIME_STEP).clamp(-2.0, 0.0)
                        };
                        let speed =
                            (b.velocity_at(*point) - a.velocity_at(*point)).dot(direction) + allowed_closing_speed;
                        let wanted = impulses[axis]
                            - speed
                                / (a.inverse_effective_mass(*point, direction)
                                    + b.inverse_effective_mass(*point, direction));
                        let max_friction = FRICTION * impulses[0];
                        let total =
                            if axis == 0 { wanted.max(0.0) } else { wanted.max(-max_friction).min(max_friction) };
                        change = total - std::mem::replace(&mut impulses[axis], total);
                    }
                    a.apply_impulse(*point, -change * direction);
                    b.apply_impulse(*point, change * direction);
                }
            }
        }
    }
}
