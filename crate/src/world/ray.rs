//! A convex shape and a ray that is cast at it. Shape B of the pair is the single point at the ray's origin.

use super::fields::{FieldGroups, Fields};
use super::pair::{self, PairSetup, PairWorld};
use super::{
    Change, Clock, EditContext, Editable, FrameOutcome, Pointer, Preset, Readout, Settings, Setup, Topic, ViewContext,
    World, WorldKind, WorldPanel,
};
use crate::error::Result;
use crate::geometry::degrees::rotation;
use crate::geometry::limits::{MAX_COORDINATE, check_direction};
use crate::lesson::Walkthrough;
use crate::lesson::ray::RayCast;
use crate::numbers::{decimal_exponent, format_list, parse_numbers, round_to_decimal_place};
use crate::picture::{Camera, Figure, Marks, Picture, View};
use crate::query::Proximity;
use glam::DVec2;

pub(super) const KIND: WorldKind = WorldKind {
    name: "ray",
    noun: "the ray cast",
    presets: &[Preset {
        id: "ray",
        topic: Topic::Uses,
        title: "Ray cast",
        hint: "Drag one ring to move the ray, and the other to aim it.",
        fields: "a=16,12;22,6;34,-3;37,8;27,16&origin=0,0&direction=8,0&step=1&view=17.5,6,44,25",
    }],
    base: || Box::new(RaySetup { pair: PairSetup::with_ray_origin(), direction: DVec2::NEG_X }),
    groups: FieldGroups {
        of_one_shape: [pair::GROUPS.of_one_shape[0], &["origin", "direction"]],
        of_both_shapes: &["seed"],
        defining_preset: &["a", "ra", "pa", "origin", "direction"],
        bulky: &["a"],
        ..FieldGroups::EMPTY
    },
};

#[derive(Clone, Debug)]
struct RaySetup {
    pair: PairSetup,
    /// The arrow that aims the ray. It may have any length but zero.
    direction: DVec2,
}

impl Setup for RaySetup {
    fn kind(&self) -> &'static WorldKind {
        &KIND
    }

    fn fields(&self) -> Fields {
        let mut fields = self.pair.fields();
        fields.retain(|field| matches!(field.0, "seed" | "a" | "ra" | "pa"));
        let [origin, direction] =
            [origin_of(&self.pair), self.direction].map(|each| format_list(&each.to_array(), ","));
        fields.extend([("origin", origin), ("direction", direction)]);
        fields
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "origin" => self.pair.bodies[1].placement.shift = DVec2::from(parse_numbers(value)?).extend(0.0),
            "direction" => {
                let direction = parse_numbers(value)?;
                check_direction(&direction)?;
                self.direction = direction.into();
            }
            _ => self.pair.set(key, value)?,
        }
        Ok(())
    }

    fn open(&self) -> Result<Box<dyn World>> {
        Ok(Box::new(RayWorld { pair: PairWorld::new(self.pair.clone())?, direction: self.direction }))
    }
}

/// Where the ray starts, which a drag cannot take beyond the range of coordinates.
fn origin_of(pair: &PairSetup) -> DVec2 {
    pair.centre(1).map(|value| value.clamp(-MAX_COORDINATE, MAX_COORDINATE))
}

#[derive(Clone, Debug)]
struct RayWorld {
    pair: PairWorld,
    direction: DVec2,
}

impl RayWorld {
    /// Casts the ray, and keeps the steps that it took.
    fn cast(&self) -> RayCast<'_> {
        RayCast::new([self.pair.silhouette(0), self.pair.silhouette(1)], origin_of(&self.pair.setup), self.direction)
            .expect("the origin and the direction are checked when they are set")
    }

    fn ray_setup(&self) -> RaySetup {
        RaySetup { pair: self.pair.setup.clone(), direction: self.direction }
    }

    /// Where the ring that aims the ray is.
    fn tip(&self) -> DVec2 {
        origin_of(&self.pair.setup) + self.direction
    }

    /// Turns the ray this many steps to the left, keeping the view still, and rounds its direction to be short in a
    /// link.
    fn turn(&mut self, steps: f64, context: &mut EditContext) -> Change {
        let turned = rotation(steps * pair::degrees_per_nudge(context)).rotate(self.direction);
        let exponent = decimal_exponent(self.direction.abs().max_element()) - 3;
        self.aim(turned.map(|value| round_to_decimal_place(value, exponent)));
        context.settings.view = Some(context.view);
        Change::Moved
    }

    /// Points the ray along `direction`. A zero vector points nowhere, and leaves the ray as it was.
    fn aim(&mut self, direction: DVec2) {
        if check_direction(&direction.to_array()).is_ok() {
            self.direction = direction;
        }
    }
}

impl World for RayWorld {
    fn setup(&self) -> Box<dyn Setup> {
        Box::new(self.ray_setup())
    }

    fn run(&mut self, settings: &Settings) {
        self.pair.run(settings);
    }

    /// The distance is that along the ray to the hit, and the iterations are the jumps.
    fn outcome(&self) -> FrameOutcome {
        let cast = self.cast();
        let (distance, jumps) = (cast.distance(), cast.jump_count() as u32);
        let result = Proximity { distance, iterations: jumps, ..Proximity::yes_or_no(distance == Some(0.0)) };
        FrameOutcome { result, is_warm: false, cold_iterations: jumps, work: jumps, cost: usize::MAX }
    }

    fn walkthrough(&self) -> Box<dyn Walkthrough + '_> {
        Box::new(self.cast())
    }

    fn fit(&self) -> View {
        self.pair.setup.fit([DVec2::ZERO, self.direction])
    }

    fn draw(&self, context: &ViewContext, marks: &mut Marks) {
        // Vertices play no part in a ray cast, and their names would crowd the nearest point's.
        let figure = Figure { shows_vertices: context.interaction.is_editing, ..self.pair.figure(context) };
        let mut picture = Picture::new(marks, context.camera);
        context.draw_grid(&mut picture);
        self.cast().draw(&figure, context.moment, !context.interaction.lock.covers(1), &mut picture);
        self.pair.draw_editing(context.interaction, &mut picture);
        figure.highlight(&context.interaction.terms, &mut picture);
        picture.finish();
    }

    fn panel(&self, context: &ViewContext) -> WorldPanel {
        let (cast, mut panel) = (self.cast(), self.pair.editing_panel(context.interaction));
        let (distance, jumps) = match context.progress {
            Some(progress) => ("not yet".into(), progress.moves as usize),
            None => (cast.outcome(), cast.jump_count()),
        };
        panel.readouts =
            vec![Readout::new("answer", "Distance to the hit", distance), Readout::new("reference", "Jumps", jumps)];
        // Only the first option, which counts the vertices of A, leaves B as a point.
        panel.options.truncate(1);
        panel
    }

    fn command(&mut self, name: &str, argument: &str, context: &mut EditContext) -> Result<Change> {
        match name {
            "origin" | "direction" => {
                let mut setup = self.ray_setup();
                setup.set(name, argument)?;
                (self.pair.setup, self.direction) = (setup.pair, setup.direction);
                if !context.camera.shows(origin_of(&self.pair.setup)) || !context.camera.shows(self.tip()) {
                    context.settings.view = None;
                }
                Ok(Change::Moved)
            }
            "nudge" if context.interaction.selected == 1 => match parse_numbers(argument)? {
                [_, _, 0.0] => self.pair.command(name, argument, context),
                [_, _, left] => Ok(self.turn(left, context)),
            },
            _ if pair::QUERY_COMMANDS.contains(&name) => Err(super::no_such_command(name)),
            _ => self.pair.command(name, argument, context),
        }
    }

    /// The pair's own distance is to the ray's origin, and so is no check on the distance to the hit.
    fn reference_distance(&self) -> Option<f64> {
        None
    }

    fn editable(&self) -> Option<&dyn Editable> {
        Some(&self.pair)
    }

    fn editable_mut(&mut self) -> Option<&mut dyn Editable> {
        Some(&mut self.pair)
    }

    fn clock(&self) -> Option<&dyn Clock> {
        None
    }

    fn clock_mut(&mut self) -> Option<&mut dyn Clock> {
        None
    }

    fn pointer(&self) -> Option<&dyn Pointer> {
        Some(self)
    }

    fn pointer_mut(&mut self) -> Option<&mut dyn Pointer> {
        Some(self)
    }
}

impl Pointer for RayWorld {
    fn body_at(&self, pixel: DVec2, camera: &Camera) -> Option<usize> {
        self.pair.body_at(pixel, camera)
    }

    fn cursor_at(&self, pixel: DVec2, context: &ViewContext) -> &'static str {
        self.pair.target_at(pixel, [None, Some(self.tip())], context.interaction, &context.camera).cursor()
    }

    fn press(&mut self, pixel: DVec2, context: &mut EditContext) -> Result<Option<Change>> {
        self.pair.start_drag(pixel, [None, Some(self.tip())], context)
    }

    fn drag(&mut self, pixel: DVec2, context: &mut EditContext) -> Change {
        let (change, arrow) = self.pair.continue_drag(pixel, context);
        if let Some((_, arrow)) = arrow {
            self.aim(arrow);
        }
        change
    }
}
