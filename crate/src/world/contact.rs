//! Two bodies at rest, and their contact manifold.

use super::fields::Fields;
use super::pair::{Pair, PairSetup};
use super::{Change, Control, Desk, Display, Kind, Outcome, Preset, Readout, Setup, Stage, Topic, Viewer, World};
use crate::error::Result;
use crate::lesson::Walkthrough;
use crate::lesson::clipping::Clipping;
use crate::numbers::{brief, exact, number_between};
use crate::picture::{Marks, Picture, View};

pub(super) const KIND: Kind = Kind {
    name: "contact",
    noun: "the contact",
    presets: &[Preset {
        id: "clip",
        topic: Topic::Uses,
        title: "Contact by clipping",
        hint: "Drag or turn B, and see which ends make the contact points.",
        fields: "alg=auto&a=0,0;6,0;6,2;0,2&b=4,1;8,1.5;8,4;4,4&step=1&axes=1&view=4,2,10,5.5",
    }],
    base: || Box::new(ContactSetup { pair: PairSetup::still(), margin: 0.1 }),
    shape_fields: &["a", "b", "ra", "rb", "pa", "pb"],
};

#[derive(Clone, Debug)]
struct ContactSetup {
    pair: PairSetup,
    margin: f64,
}

impl Setup for ContactSetup {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn fields(&self) -> Fields {
        [self.pair.fields(), vec![("margin", exact(self.margin))]].concat()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        if key == "margin" {
            number_between(value, 0.0, 1e30).map(|margin| self.margin = margin)
        } else {
            self.pair.set(key, value)
        }
    }

    fn open(&self) -> Result<Box<dyn World>> {
        Ok(Box::new(Touch { pair: Pair::new(self.pair.clone())?, margin: self.margin }))
    }
}

#[derive(Clone, Debug)]
struct Touch {
    pair: Pair,
    margin: f64,
}

impl Touch {
    fn clipping(&self) -> Clipping<'_> {
        Clipping::new([self.pair.silhouette(0), self.pair.silhouette(1)], self.margin)
    }
}

impl World for Touch {
    fn setup(&self) -> Box<dyn Setup> {
        Box::new(ContactSetup { pair: self.pair.setup.clone(), margin: self.margin })
    }

    fn editable(&self) -> Option<&Pair> {
        Some(&self.pair)
    }

    fn editable_mut(&mut self) -> Option<&mut Pair> {
        Some(&mut self.pair)
    }

    fn run(&mut self, stage: &Stage) {
        self.pair.run(stage);
    }

    fn outcome(&self) -> Outcome {
        self.pair.outcome()
    }

    fn walkthrough(&self) -> Box<dyn Walkthrough + '_> {
        Box::new(self.clipping())
    }

    fn fit(&self) -> View {
        self.pair.fit()
    }

    fn draw(&self, viewer: &Viewer, marks: &mut Marks) {
        let (figure, mut picture) = (self.pair.figure(viewer), Picture::new(marks, viewer.camera));
        viewer.grid(&mut picture);
        figure.bodies(None, &mut picture);
        self.clipping().draw(viewer.moment, &mut picture);
        self.pair.draw_editing(viewer.hand, &mut picture);
        figure.light(&viewer.hand.terms, &mut picture);
        picture.finish();
    }

    fn display(&self, viewer: &Viewer) -> Display {
        let (mut display, result) = (self.pair.editing_display(viewer.hand), self.outcome().result);
        let count =
            if viewer.progress.is_some() { "–".into() } else { self.clipping().contact.points().len().to_string() };
        let gap = brief(result.distance.unwrap_or(0.0) - result.depth.unwrap_or(0.0));
        display.readouts =
            vec![Readout::new("answer", "Contact points", count), Readout::new("reference", "Least gap", gap)];
        display.options.push(Control::Number {
            name: "margin",
            label: "Margin",
            value: exact(self.margin),
            min: Some(0),
            max: None,
            is_whole: false,
        });
        display
    }

    fn command(&mut self, name: &str, argument: &str, desk: &mut Desk) -> Result<Change> {
        if name != "margin" {
            return self.pair.command(name, argument, desk);
        }
        self.margin = number_between(argument, 0.0, 1e30)?;
        Ok(Change::Reshaped)
    }
}
