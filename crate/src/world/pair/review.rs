//! A pair that shows a program's steps in place of its own, until it is changed.

use super::PairWorld;
use crate::error::{Result, error};
use crate::lesson::Walkthrough;
use crate::lesson::judge::{Claim, Review};
use crate::picture::{Marks, Picture, View};
use crate::world::{
    Change, EditContext, Editable, FrameOutcome, Readout, SecondPane, Settings, Setup, ViewContext, World, WorldPanel,
};
use glam::DVec2;

#[derive(Clone, Debug)]
pub(super) struct ReviewWorld {
    pair: PairWorld,
    /// `None` once the pair has run again, which brings back its own steps.
    review: Option<Review>,
}

impl ReviewWorld {
    /// Judges the steps that a program claims to have taken on this pair, which must be 2D.
    pub fn new(mut pair: PairWorld, claims: &[Claim]) -> Result<Self> {
        if pair.setup.is_in_space() {
            return Err(error!("a program runs on two polygons"));
        }
        let review = Review::new([pair.silhouette(0), pair.silhouette(1)], claims)?;
        pair.recording = review.recording.clone();
        Ok(Self { pair, review: Some(review) })
    }

    /// The index of the program's first wrong step. `None` if it made no mistake, or once the pair has run again.
    pub fn first_mistake(&self) -> Option<usize> {
        self.review.as_ref()?.mistake
    }
}

impl World for ReviewWorld {
    fn setup(&self) -> Box<dyn Setup> {
        self.pair.setup()
    }

    fn run(&mut self, settings: &Settings) {
        self.review = None;
        self.pair.run(settings);
    }

    fn outcome(&self) -> FrameOutcome {
        self.pair.outcome()
    }

    fn walkthrough(&self) -> Box<dyn Walkthrough + '_> {
        self.review.as_ref().map_or_else(|| self.pair.walkthrough(), |review| Box::new(review))
    }

    fn fit(&self) -> View {
        self.pair.fit()
    }

    fn main_pane(&self, canvas: DVec2) -> [DVec2; 2] {
        self.pair.main_pane(canvas)
    }

    fn draw(&self, context: &ViewContext, marks: &mut Marks) {
        let Some(review) = &self.review else { return self.pair.draw(context, marks) };
        let correct = |is_difference| {
            move |picture: &mut Picture| review.draw_correction(context.moment.step, is_difference, picture)
        };
        self.pair.draw_with(context, [&correct(false), &correct(true)], marks);
    }

    fn panel(&self, context: &ViewContext) -> WorldPanel {
        let truth = self.outcome().result.distance.map(crate::numbers::format_rounded).unwrap_or_default();
        WorldPanel {
            readouts: vec![Readout::new("reference", "True distance", truth)],
            ..self.pair.editing_panel(context.interaction)
        }
    }

    fn command(&mut self, name: &str, argument: &str, context: &mut EditContext) -> Result<Change> {
        self.pair.command(name, argument, context)
    }

    fn editable(&self) -> Option<&dyn Editable> {
        Some(&self.pair)
    }

    fn editable_mut(&mut self) -> Option<&mut dyn Editable> {
        Some(&mut self.pair)
    }

    fn second_pane(&self) -> Option<&dyn SecondPane> {
        Some(&self.pair)
    }
}
