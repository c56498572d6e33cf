//! Lets the reader at the world, as far as the link's `lock` allows.

use super::Scene;
use crate::error::{Result, error};
use crate::world::fields::Fields;
use crate::world::{Control, Desk, Display, Lock, World};

/// The options that change only what is shown.
const HARMLESS: [&str; 2] = ["predict", "regions"];

impl Scene {
    /// Lets `act` change the world. If it changes what is locked, it is taken back.
    pub(super) fn at_desk<T>(&mut self, act: impl FnOnce(&mut dyn World, &mut Desk) -> Result<T>) -> Result<T> {
        let kept = (self.stage.taste.lock != Lock::None).then(|| self.clone());
        let (view, camera) = (self.view(), self.camera());
        let outcome = act(&mut *self.world, &mut Desk { stage: &mut self.stage, hand: &mut self.hand, view, camera });
        if let Some(kept) = kept.filter(|kept| kept.locked_fields() != self.locked_fields()) {
            *self = kept;
            self.refuse_if_locked()?;
        }
        outcome
    }

    /// For what would replace the whole scene.
    pub(super) fn refuse_if_locked(&self) -> Result<()> {
        let what = match self.stage.taste.lock {
            Lock::None => return Ok(()),
            Lock::One(side) => ["shape A is", "shape B is"][side],
            Lock::Both => "the shapes are",
            Lock::All => "the scene is",
        };
        Err(error!("{what} locked in this figure"))
    }

    fn locked_fields(&self) -> Fields {
        let (mut setup, lock) = (self.world.setup(), self.stage.taste.lock);
        // Placing one shape restarts the clock, which rewrites the other's pose without moving it.
        setup.stop_clock();
        let is_locked = |key: &str| match key {
            "a" | "ra" | "pa" | "va" => lock.holds(0),
            "b" | "rb" | "pb" | "vb" => lock.holds(1),
            "seed" => true,
            "orbit" | "body" => false,
            _ => lock == Lock::All,
        };
        setup.fields().into_iter().filter(|field| is_locked(field.0)).collect()
    }

    /// Leaves the hand on a shape that it can move, if there is one.
    pub(super) fn obey_lock(&mut self) {
        self.hand.lock = self.stage.taste.lock;
        if self.hand.lock == Lock::One(self.hand.selected) {
            (self.hand.selected, self.hand.vertex) = (1 - self.hand.selected, None);
        }
    }

    /// Takes away the controls that could only be refused.
    pub(super) fn without_locked(&self, mut display: Display) -> Display {
        let lock = self.stage.taste.lock;
        let is_refused = |name: &str| match name {
            "another" | "new-shapes" | "as-typed" | "hulls" => lock != Lock::None,
            "count-a" => lock.holds(0),
            "count-b" => lock.holds(1),
            "editor" => lock.holds(0) && lock.holds(1),
            "algorithms" => lock == Lock::All,
            _ => false,
        };
        display.tools.retain(|tool| !is_refused(tool));
        display.tools.extend((lock == Lock::None).then_some("presets"));
        display.options.retain(
            |(Control::Number { name, .. } | Control::Checkbox { name, .. } | Control::Button { name, .. })| {
                !is_refused(name) && (lock != Lock::All || HARMLESS.contains(name))
            },
        );
        display.direction = display.direction.filter(|_| lock != Lock::All);
        display
    }
}
