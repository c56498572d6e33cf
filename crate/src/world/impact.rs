//! Two bodies with velocities, and their time of impact within a second.

use super::fields::Fields;
use super::pair::{Pair, PairSetup};
use super::{Change, Desk, Display, Kind, Outcome, Preset, Readout, Setup, Stage, Topic, Viewer, World};
use crate::error::Result;
use crate::lesson::Walkthrough;
use crate::lesson::impact::{Flight, ghosts};
use crate::numbers::{brief, list, numbers};
use crate::picture::{Camera, Figure, Marks, Picture, Role, Tone, View};
use crate::query::impact::plane::{Mover, Velocity};

use glam::DVec2;

pub(super) const KIND: Kind = Kind {
    name: "impact",
    noun: "the impact",
    presets: &[Preset {
        id: "bullet",
        topic: Topic::Uses,
        title: "Time of impact",
        hint: "Drag the ring at an arrow's tip to change where that shape is headed.",
        fields: "alg=auto&a=-1.05,-1.5;-0.9,-1.5;-0.75,1.5;-0.9,1.5&b=4.2,0.5;4.9,0.35;5.6,0.5;4.9,0.65&vb=-10,-0.6,200&step=1&view=0,0,12,4.4",
    }],
    base: || Box::new(ImpactSetup { pair: PairSetup::still(), velocities: Velocities::default() }),
    shape_fields: &["a", "b", "ra", "rb", "pa", "pb", "va", "vb"],
};

/// For each body: along x and y, and degrees of spin, in a second.
type Velocities = [[f64; 3]; 2];

#[derive(Clone, Debug)]
struct ImpactSetup {
    pair: PairSetup,
    velocities: Velocities,
}

impl Setup for ImpactSetup {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn fields(&self) -> Fields {
        let [of_a, of_b] = self.velocities.map(|velocity| list(&velocity, ","));
        [self.pair.fields(), vec![("va", of_a), ("vb", of_b)]].concat()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "va" | "vb" => self.velocities[usize::from(key == "vb")] = numbers(value)?,
            _ => self.pair.set(key, value)?,
        }
        Ok(())
    }

    fn open(&self) -> Result<Box<dyn World>> {
        Ok(Box::new(Impact {
            pair: Pair::new(self.pair.clone())?,
            velocities: self.velocities,
            flight: Flight::default(),
        }))
    }
}

#[derive(Clone, Debug)]
struct Impact {
    /// The bodies at the start of the second.
    pair: Pair,
    velocities: Velocities,
    flight: Flight,
}

impl Impact {
    fn movers(&self) -> [Mover<'_>; 2] {
        [0, 1].map(|side| {
            let (body, [x, y, degrees]) = (&self.pair.setup.bodies[side], self.velocities[side]);
            Mover {
                shape: self.pair.silhouette(side),
                velocity: Velocity { linear: [x, y], spin: degrees.to_radians() },
                pivot: body.centre.truncate(),
                swing: body.radius - body.rounding,
            }
        })
    }

    fn journeys(&self) -> [DVec2; 2] {
        self.velocities.map(|[x, y, _]| DVec2::new(x, y))
    }

    /// Where the bodies' centres are after the second. At rest, a body's ring is beside it, and leaves it free to drag.
    fn tips(&self, camera: &Camera) -> [DVec2; 2] {
        [0, 1].map(|side| match (self.pair.setup.centre(side), self.journeys()[side]) {
            (centre, DVec2::ZERO) => {
                centre.with_x(self.pair.silhouette(side).world_support(DVec2::NEG_X).x - 30.0 / camera.scale)
            }
            (centre, journey) => centre + journey,
        })
    }
}

impl World for Impact {
    fn setup(&self) -> Box<dyn Setup> {
        Box::new(ImpactSetup { pair: self.pair.setup.clone(), velocities: self.velocities })
    }

    fn editable(&self) -> Option<&Pair> {
        Some(&self.pair)
    }

    fn editable_mut(&mut self) -> Option<&mut Pair> {
        Some(&mut self.pair)
    }

    fn run(&mut self, stage: &Stage) {
        self.pair.run(stage);
        self.flight = Flight::record(self.movers(), self.pair.outcome().result.distance);
    }

    fn outcome(&self) -> Outcome {
        Outcome { cost: 5 * self.flight.step_count(), ..self.pair.outcome() }
    }

    fn walkthrough(&self) -> Box<dyn Walkthrough + '_> {
        Box::new(self.flight.clone())
    }

    fn fit(&self) -> View {
        self.pair.setup.fit(self.journeys())
    }

    fn draw(&self, viewer: &Viewer, marks: &mut Marks) {
        // Vertices play no part in a time of impact, and on a thin body their marks would bury it.
        let figure = Figure { shows_vertices: viewer.hand.is_editing, ..self.pair.figure(viewer) };
        let mut picture = Picture::new(marks, viewer.camera);
        viewer.grid(&mut picture);
        let tips = self.tips(&viewer.camera);
        self.flight.draw(self.movers(), tips, &figure, viewer.moment, &mut picture);
        for side in (0..2).filter(|&side| !viewer.hand.lock.holds(side)) {
            picture.dot(Role::Grip, Tone::of(side), tips[side]);
        }
        if viewer.stage.is_moving() {
            // The second replays slowly, and rests at the contact.
            let time = (self.frame() % 240.0 / 180.0).min(self.flight.contact().map_or(1.0, |(time, _)| time));
            ghosts(self.movers(), time, Role::Selection, &mut picture);
        }
        self.pair.draw_editing(viewer.hand, &mut picture);
        figure.light(&viewer.hand.terms, &mut picture);
        picture.finish();
    }

    fn display(&self, viewer: &Viewer) -> Display {
        let (contact, advances) = match viewer.progress {
            Some(progress) => ("not yet".into(), progress.moves),
            None => (self.flight.outcome(), self.flight.impact.map_or(0, |impact| impact.iterations)),
        };
        let mut display = self.pair.editing_display(viewer.hand);
        display.tools.push("velocity");
        display.readouts = vec![
            Readout::new("answer", "Contact (advancement)", contact),
            Readout::new(
                "reference",
                "Contact (frame by frame)",
                if self.flight.frames_see_contact { "seen" } else { "not seen" },
            ),
            Readout::new("warm", "Advances", advances),
            Readout::new("gap", "Gap now", self.flight.gap_at(viewer.moment.step).map_or("–".into(), brief)),
            Readout::new("cold", "Distance at the start", brief(self.outcome().result.distance.unwrap_or(0.0))),
        ];
        display
    }

    fn command(&mut self, name: &str, argument: &str, desk: &mut Desk) -> Result<Change> {
        let ("va" | "vb") = name else { return self.pair.command(name, argument, desk) };
        self.velocities[usize::from(name == "vb")] = numbers(argument)?;
        if !self.tips(&desk.camera).into_iter().all(|tip| desk.camera.shows(tip)) {
            desk.stage.view = None;
        }
        desk.stage.rewind();
        Ok(Change::Reshaped)
    }

    fn cursor_at(&self, pixel: DVec2, viewer: &Viewer) -> &'static str {
        self.pair.target_at(pixel, &self.tips(&viewer.camera), viewer.hand, &viewer.camera).cursor()
    }

    fn press(&mut self, pixel: DVec2, desk: &mut Desk) -> Result<Option<Change>> {
        self.pair.take(pixel, &self.tips(&desk.camera), desk)
    }

    fn drag(&mut self, pixel: DVec2, desk: &mut Desk) -> Change {
        let (change, arrow) = self.pair.pull(pixel, desk);
        if let Some((side, arrow)) = arrow {
            [self.velocities[side][0], self.velocities[side][1]] = arrow.into();
        }
        change
    }
}
