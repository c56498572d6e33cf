//! Two bodies at rest, and their contact manifold.

use super::fields::Fields;
use super::pair::{self, PairSetup, PairWorld};
use super::{
    Change, Control, EditContext, Editable, FrameOutcome, Preset, Readout, Settings, Setup, Topic, ViewContext, World,
    WorldKind, WorldPanel,
};
use crate::error::Result;
use crate::lesson::Walkthrough;
use crate::lesson::clipping::Clipping;
use crate::numbers::{format_exact, format_rounded, parse_number_between};
use crate::picture::{Marks, Picture, View};

const CLIPPING: Preset = Preset {
    id: "clipping",
    topic: Topic::Uses,
    title: "Contact by clipping",
    hint: "Drag or turn B, and see which ends make the contact points.",
    fields: "alg=auto&a=0,0;12,0;12,4;0,4&b=8,2;16,3;16,8;8,8&step=1&axes=1&view=8,4,20,11",
};

pub(super) const KIND: WorldKind = WorldKind {
    name: "contact",
    noun: "the contact",
    presets: &[
        CLIPPING.as_released("clip", "alg=auto&a=0,0;6,0;6,2;0,2&b=4,1;8,1.5;8,4;4,4&step=1&axes=1&view=4,2,10,5.5"),
        CLIPPING,
    ],
    base: || Box::new(ContactSetup { pair: PairSetup::still(), margin: 0.1 }),
    groups: pair::GROUPS,
};

#[derive(Clone, Debug)]
struct ContactSetup {
    pair: PairSetup,
    margin: f64,
}

impl Setup for ContactSetup {
    fn kind(&self) -> &'static WorldKind {
        &KIND
    }

    fn fields(&self) -> Fields {
        [self.pair.fields(), vec![("margin", format_exact(self.margin))]].concat()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        if key == "margin" {
            parse_number_between(value, 0.0, 1e30).map(|margin| self.margin = margin)
        } else {
            self.pair.set(key, value)
        }
    }

    fn open(&self) -> Result<Box<dyn World>> {
        Ok(Box::new(ContactWorld { pair: PairWorld::new(self.pair.clone())?, margin: self.margin }))
    }
}

#[derive(Clone, Debug)]
struct ContactWorld {
    pair: PairWorld,
    margin: f64,
}

impl ContactWorld {
    /// Finds the contact points of the two bodies by clipping, with the steps that it took.
    fn clipping(&self) -> Clipping<'_> {
        Clipping::new([self.pair.silhouette(0), self.pair.silhouette(1)], self.margin, false)
    }
}

impl World for ContactWorld {
    fn setup(&self) -> Box<dyn Setup> {
        Box::new(ContactSetup { pair: self.pair.setup.clone(), margin: self.margin })
    }

    fn run(&mut self, settings: &Settings) {
        self.pair.run(settings);
    }

    fn outcome(&self) -> FrameOutcome {
        self.pair.outcome()
    }

    fn walkthrough(&self) -> Box<dyn Walkthrough + '_> {
        Box::new(self.clipping())
    }

    fn fit(&self) -> View {
        self.pair.fit()
    }

    fn draw(&self, context: &ViewContext, marks: &mut Marks) {
        let (figure, mut picture) = (self.pair.figure(context), Picture::new(marks, context.camera));
        context.draw_grid(&mut picture);
        figure.draw_bodies(None, &mut picture);
        self.clipping().draw(context.moment, &mut picture);
        self.pair.draw_editing(context.interaction, &mut picture);
        figure.highlight(&context.interaction.terms, &mut picture);
        picture.finish();
    }

    fn panel(&self, context: &ViewContext) -> WorldPanel {
        let (mut panel, result) = (self.pair.editing_panel(context.interaction), self.outcome().result);
        let count = if context.progress.is_some() { "–".into() } else { self.clipping().kept_count().to_string() };
        let gap = format_rounded(result.distance.unwrap_or(0.0) - result.depth.unwrap_or(0.0));
        panel.readouts =
            vec![Readout::new("answer", "Contact points", count), Readout::new("reference", "Least gap", gap)];
        panel.options.push(Control::Number {
            name: "margin",
            label: "Margin",
            value: format_exact(self.margin),
            min: Some(0),
            max: None,
            is_whole: false,
        });
        panel
    }

    fn command(&mut self, name: &str, argument: &str, context: &mut EditContext) -> Result<Change> {
        if name != "margin" {
            return self.pair.command(name, argument, context);
        }
        self.margin = parse_number_between(argument, 0.0, 1e30)?;
        Ok(Change::Reshaped)
    }

    fn editable(&self) -> Option<&dyn Editable> {
        Some(&self.pair)
    }

    fn editable_mut(&mut self) -> Option<&mut dyn Editable> {
        Some(&mut self.pair)
    }
}
