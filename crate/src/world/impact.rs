//! Two bodies with velocities, and their time of impact within a second.

use super::fields::{FieldGroups, Fields};
use super::pair::{self, PairSetup, PairWorld};
use super::{
    Change, Clock, EditContext, Editable, FrameOutcome, Pointer, Preset, Readout, Settings, Setup, Topic, ViewContext,
    World, WorldKind, WorldPanel,
};
use crate::error::Result;
use crate::lesson::Walkthrough;
use crate::lesson::impact::{ImpactRecording, draw_movers_at};
use crate::numbers::{format_list, format_rounded, parse_numbers};
use crate::picture::{Camera, Figure, Marks, Picture, Role, Tone, View};
use crate::query::impact::plane::{Mover, Velocity};

use glam::DVec2;

const FLIGHT: Preset = Preset {
    id: "flight",
    topic: Topic::Uses,
    title: "Time of impact",
    hint: "Drag the ring at an arrow's tip to change where that shape is headed.",
    fields: "alg=auto&a=0,-8;1,-8;2,8;1,8&b=28,3;32,2;36,3;32,4&vb=-54,-3,200&step=1&view=6,0,64,24",
};

pub(super) const KIND: WorldKind = WorldKind {
    name: "impact",
    noun: "the impact",
    presets: &[FLIGHT.as_released("bullet", "alg=auto&a=-1.05,-1.5;-0.9,-1.5;-0.75,1.5;-0.9,1.5&b=4.2,0.5;4.9,0.35;5.6,0.5;4.9,0.65&vb=-10,-0.6,200&step=1&view=0,0,12,4.4"), FLIGHT],
    base: || Box::new(ImpactSetup { pair: PairSetup::still(), velocities: Velocities::default() }),
    groups: FieldGroups {
        of_one_shape: [&["a", "ra", "pa", "va", "count-a"], &["b", "rb", "pb", "vb", "count-b"]],
        defining_preset: &["a", "b", "ra", "rb", "pa", "pb", "va", "vb"],
        ..pair::GROUPS
    },
};

/// Each body's velocity along x and y, and its spin in degrees, all per second.
type Velocities = [[f64; 3]; 2];

#[derive(Clone, Debug)]
struct ImpactSetup {
    pair: PairSetup,
    velocities: Velocities,
}

impl Setup for ImpactSetup {
    fn kind(&self) -> &'static WorldKind {
        &KIND
    }

    fn fields(&self) -> Fields {
        let [of_a, of_b] = self.velocities.map(|velocity| format_list(&velocity, ","));
        [self.pair.fields(), vec![("va", of_a), ("vb", of_b)]].concat()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "va" | "vb" => self.velocities[usize::from(key == "vb")] = parse_numbers(value)?,
            _ => self.pair.set(key, value)?,
        }
        Ok(())
    }

    fn open(&self) -> Result<Box<dyn World>> {
        Ok(Box::new(ImpactWorld {
            pair: PairWorld::new(self.pair.clone())?,
            velocities: self.velocities,
            flight: ImpactRecording::default(),
        }))
    }
}

#[derive(Clone, Debug)]
struct ImpactWorld {
    /// The bodies at the start of the second.
    pair: PairWorld,
    velocities: Velocities,
    flight: ImpactRecording,
}

impl ImpactWorld {
    /// Each body with its velocity and pivot, as conservative advancement takes them.
    fn movers(&self) -> [Mover<'_>; 2] {
        [0, 1].map(|side| {
            let (body, [x, y, degrees]) = (&self.pair.setup.bodies[side], self.velocities[side]);
            Mover {
                shape: self.pair.silhouette(side),
                velocity: Velocity { linear: [x, y], spin: degrees.to_radians() },
                pivot: body.centre.truncate(),
                core_radius: body.radius - body.rounding,
            }
        })
    }

    /// How far each body's centre moves in the second.
    fn displacements(&self) -> [DVec2; 2] {
        self.velocities.map(|[x, y, _]| DVec2::new(x, y))
    }

    /// Where the rings that drag the velocities are: at each body's centre after the second. The ring of a body at rest
    /// is beside the body, which leaves the body itself free to be dragged.
    fn arrow_tips(&self, camera: &Camera) -> [DVec2; 2] {
        [0, 1].map(|side| match (self.pair.setup.centre(side), self.displacements()[side]) {
            (centre, DVec2::ZERO) => {
                centre.with_x(self.pair.silhouette(side).world_support(DVec2::NEG_X).x - 30.0 / camera.scale)
            }
            (centre, displacement) => centre + displacement,
        })
    }
}

impl World for ImpactWorld {
    fn setup(&self) -> Box<dyn Setup> {
        Box::new(ImpactSetup { pair: self.pair.setup.clone(), velocities: self.velocities })
    }

    fn run(&mut self, settings: &Settings) {
        self.pair.run(settings);
        self.flight = ImpactRecording::record(self.movers(), self.pair.outcome().result.distance);
    }

    fn outcome(&self) -> FrameOutcome {
        FrameOutcome { cost: 5 * self.flight.step_count(), ..self.pair.outcome() }
    }

    fn walkthrough(&self) -> Box<dyn Walkthrough + '_> {
        Box::new(self.flight.clone())
    }

    fn fit(&self) -> View {
        self.pair.setup.fit(self.displacements())
    }

    fn draw(&self, context: &ViewContext, marks: &mut Marks) {
        // Vertices play no part in a time of impact, and on a thin body their marks would bury it.
        let figure = Figure { shows_vertices: context.interaction.is_editing, ..self.pair.figure(context) };
        let mut picture = Picture::new(marks, context.camera);
        context.draw_grid(&mut picture);
        let arrow_tips = self.arrow_tips(&context.camera);
        self.flight.draw(self.movers(), arrow_tips, &figure, context.moment, &mut picture);
        for side in (0..2).filter(|&side| !context.interaction.lock.covers(side)) {
            picture.handle(Role::Grip, Tone::of(side), arrow_tips[side]);
        }
        if context.settings.is_moving() {
            // The second replays slowly, and rests at the contact.
            let time = (self.pair.frame() % 240.0 / 180.0).min(self.flight.contact().map_or(1.0, |(time, _)| time));
            draw_movers_at(self.movers(), time, Role::Selection, &mut picture);
        }
        self.pair.draw_editing(context.interaction, &mut picture);
        figure.highlight(&context.interaction.terms, &mut picture);
        picture.finish();
    }

    fn panel(&self, context: &ViewContext) -> WorldPanel {
        let (contact, advances) = match context.progress {
            Some(progress) => ("not yet".into(), progress.moves),
            None => (self.flight.outcome(), self.flight.advance_count()),
        };
        let mut panel = self.pair.editing_panel(context.interaction);
        panel.tools.push("velocity");
        panel.readouts = vec![
            Readout::new("answer", "Contact (advancement)", contact),
            Readout::new(
                "reference",
                "Contact (frame by frame)",
                if self.flight.frames_see_contact() { "seen" } else { "not seen" },
            ),
            Readout::new("warm", "Advances", advances),
            Readout::new("gap", "Gap now", self.flight.gap_at(context.moment.step).map_or("–".into(), format_rounded)),
            Readout::new(
                "cold",
                "Distance at the start",
                format_rounded(self.outcome().result.distance.unwrap_or(0.0)),
            ),
        ];
        panel
    }

    fn command(&mut self, name: &str, argument: &str, context: &mut EditContext) -> Result<Change> {
        let ("va" | "vb") = name else { return self.pair.command(name, argument, context) };
        self.velocities[usize::from(name == "vb")] = parse_numbers(argument)?;
        if !self.arrow_tips(&context.camera).into_iter().all(|tip| context.camera.shows(tip)) {
            context.settings.view = None;
        }
        context.settings.rewind();
        Ok(Change::Reshaped)
    }

    fn editable(&self) -> Option<&dyn Editable> {
        Some(&self.pair)
    }

    fn editable_mut(&mut self) -> Option<&mut dyn Editable> {
        Some(&mut self.pair)
    }

    fn pointer(&self) -> Option<&dyn Pointer> {
        Some(self)
    }

    fn pointer_mut(&mut self) -> Option<&mut dyn Pointer> {
        Some(self)
    }
}

impl Pointer for ImpactWorld {
    fn body_at(&self, pixel: DVec2, camera: &Camera) -> Option<usize> {
        self.pair.body_at(pixel, camera)
    }

    fn cursor_at(&self, pixel: DVec2, context: &ViewContext) -> &'static str {
        self.pair
            .target_at(pixel, self.arrow_tips(&context.camera).map(Some), context.interaction, &context.camera)
            .cursor()
    }

    fn press(&mut self, pixel: DVec2, context: &mut EditContext) -> Result<Option<Change>> {
        self.pair.start_drag(pixel, self.arrow_tips(&context.camera).map(Some), context)
    }

    fn drag(&mut self, pixel: DVec2, context: &mut EditContext) -> Change {
        let (change, arrow) = self.pair.continue_drag(pixel, context);
        if let Some((side, arrow)) = arrow {
            [self.velocities[side][0], self.velocities[side][1]] = arrow.into();
        }
        change
    }
}
