//! A small figure that shows one idea, and the dragging of its points.

use super::fields::{FieldGroups, Fields, choose, no_such_setting};
use super::{
    Change, EditContext, FrameOutcome, Lock, Pointer, Preset, Settings, Setup, Topic, ViewContext, World, WorldKind,
    WorldPanel, view_command,
};
use crate::error::{Result, error};
use crate::lesson::Walkthrough;
use crate::lesson::ideas::{IDEAS, Idea};
use crate::numbers::{format_list, parse_numbers, round_to_decimal_place};
use crate::picture::{Camera, Marks, Picture, Role, Tone, View};
use crate::query::Proximity;
use glam::DVec2;

/// A press within this many pixels of a point picks it up. That is wide enough for a finger.
const GRAB_RADIUS: f64 = 26.0;

/// The preset of one idea, which opens bare.
macro_rules! preset {
    ($id:literal, $title:literal) => {
        Preset {
            id: $id,
            topic: Topic::Idea,
            title: $title,
            hint: "",
            fields: concat!(
                "idea=",
                $id,
                "&step=1&play=0&hide=menus,edit,share,options,controls,readouts,chart,code,table"
            ),
        }
    };
}

pub(super) const KIND: WorldKind = WorldKind {
    name: "idea",
    noun: "the figure",
    presets: &[
        preset!("convex", "Convex and not convex"),
        preset!("rubber-band", "The convex hull"),
        preset!("shadow", "The dot product as a shadow"),
        preset!("side", "The dot product's sign"),
        preset!("cross", "The cross product's sign"),
        preset!("boundary", "One Voronoi test"),
        preset!("support", "The support point of a polygon"),
        preset!("support-curve", "The support point of a curve"),
        preset!("sum", "The Minkowski sum"),
        preset!("carry", "The Minkowski difference"),
        preset!("origin", "The origin and A − B"),
        preset!("push", "Depth in A − B"),
        preset!("keep", "Which part of a simplex to keep"),
        preset!("bounds", "GJK's two bounds"),
        preset!("weights", "Barycentric coordinates"),
        preset!("tunnelling", "Tunnelling"),
    ],
    base: || Box::new(IdeaWorld::new(IDEAS[0])),
    groups: FieldGroups { of_both_shapes: &["points"], defining_preset: &["idea"], ..FieldGroups::EMPTY },
};

/// A figure has no state but its points, so it is its own setup.
#[derive(Clone, Debug)]
struct IdeaWorld {
    idea: &'static Idea,
    /// Where the points were put. The figure may move one to the nearest place that it allows.
    points: Vec<[f64; 2]>,
}

impl IdeaWorld {
    fn new(idea: &'static Idea) -> Self {
        Self { idea, points: idea.start.to_vec() }
    }

    /// The points as they are drawn, each moved to the nearest place that the figure allows.
    fn settled_points(&self) -> Vec<DVec2> {
        self.points.iter().enumerate().map(|(number, &point)| self.idea.settle(number, point.into())).collect()
    }

    /// The number of the point nearest to `pixel`. `None` if it is too far away to pick up, or if there is any lock.
    fn point_at(&self, pixel: DVec2, camera: &Camera, lock: Lock) -> Option<usize> {
        let distances = self.settled_points().into_iter().map(|point| camera.screen(point).distance(pixel));
        let nearest = distances.enumerate().min_by(|first, second| first.1.total_cmp(&second.1))?;
        (nearest.1 <= GRAB_RADIUS && lock == Lock::None).then_some(nearest.0)
    }

    /// The number of the selected point: `choice` wrapped round to the number of points, or 0 if there is no choice.
    fn selected(&self, choice: Option<usize>) -> usize {
        choice.unwrap_or(0) % self.points.len()
    }

    /// Moves a point to the allowed place nearest to `place`, rounded to tenths so that the caption's arithmetic can be
    /// done by hand. Returns [`Change::ViewOnly`] if the point was there already.
    fn put(&mut self, number: usize, place: DVec2) -> Change {
        let place = self.idea.settle(number, place).to_array().map(|part| round_to_decimal_place(part, -1));
        if std::mem::replace(&mut self.points[number], place) == place { Change::ViewOnly } else { Change::Moved }
    }
}

impl Setup for IdeaWorld {
    fn kind(&self) -> &'static WorldKind {
        &KIND
    }

    fn fields(&self) -> Fields {
        let points: Vec<String> = self.points.iter().map(|point| format_list(point, ",")).collect();
        vec![("idea", self.idea.name.into()), ("points", points.join(";"))]
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "idea" => *self = Self::new(choose(&IDEAS.map(|idea| (idea.name, idea)), value)?),
            "points" if value.split(';').count() != self.points.len() => {
                return Err(error!("the number of points in this figure is {}", self.points.len()));
            }
            "points" => self.points = value.split(';').map(parse_numbers).collect::<Result<_>>()?,
            _ => return Err(no_such_setting()),
        }
        Ok(())
    }

    fn open(&self) -> Result<Box<dyn World>> {
        Ok(Box::new(self.clone()))
    }
}

impl World for IdeaWorld {
    fn setup(&self) -> Box<dyn Setup> {
        Box::new(self.clone())
    }

    fn run(&mut self, _settings: &Settings) {}

    fn outcome(&self) -> FrameOutcome {
        FrameOutcome {
            result: Proximity::yes_or_no(false),
            is_warm: false,
            cold_iterations: 0,
            work: 0,
            cost: usize::MAX,
        }
    }

    fn walkthrough(&self) -> Box<dyn Walkthrough + '_> {
        Box::new(self.idea.caption(&self.settled_points()))
    }

    fn fit(&self) -> View {
        self.idea.view()
    }

    fn draw(&self, ViewContext { camera, interaction, .. }: &ViewContext, marks: &mut Marks) {
        let (points, mut picture) = (self.settled_points(), Picture::new(marks, *camera));
        self.idea.draw(&points, &mut picture);
        if interaction.lock == Lock::None {
            if interaction.has_focus {
                picture.dot(Role::Tested, Tone::Ink, points[self.selected(interaction.vertex)]);
            }
            points.iter().for_each(|&point| picture.dot(Role::Draggable, Tone::Ink, point));
            if self.points == self.idea.start {
                picture.label(Role::Invitation, Tone::Ink, "drag".into(), points[0], DVec2::ONE);
            }
        } else {
            points.iter().for_each(|&point| picture.dot(Role::Vertex, Tone::Ink, point));
        }
        picture.finish();
    }

    fn panel(&self, _context: &ViewContext) -> WorldPanel {
        WorldPanel { tools: vec!["bare"], ..WorldPanel::default() }
    }

    fn command(&mut self, name: &str, argument: &str, context: &mut EditContext) -> Result<Change> {
        let selected = self.selected(context.interaction.vertex);
        match name {
            "vertex" => context.interaction.vertex = Some(argument.parse().unwrap_or(selected + 1)),
            "nudge" if context.interaction.lock == Lock::None => {
                let [right, up, _] = parse_numbers(argument)?;
                return Ok(self.put(selected, self.settled_points()[selected] + 0.2 * DVec2::new(right, up)));
            }
            _ => return view_command(name, argument, context),
        }
        Ok(Change::ViewOnly)
    }

    fn pointer(&self) -> Option<&dyn Pointer> {
        Some(self)
    }

    fn pointer_mut(&mut self) -> Option<&mut dyn Pointer> {
        Some(self)
    }
}

impl Pointer for IdeaWorld {
    fn cursor_at(&self, pixel: DVec2, context: &ViewContext) -> &'static str {
        self.point_at(pixel, &context.camera, context.interaction.lock).map_or("", |_| "grab")
    }

    /// The whole figure counts as a body, so that a press that misses a point does not slide the view.
    fn body_at(&self, _pixel: DVec2, _camera: &Camera) -> Option<usize> {
        Some(0)
    }

    fn press(&mut self, pixel: DVec2, context: &mut EditContext) -> Result<Option<Change>> {
        context.interaction.vertex = self.point_at(pixel, &context.camera, context.interaction.lock);
        Ok(context.interaction.vertex.map(|_| Change::ViewOnly))
    }

    fn drag(&mut self, pixel: DVec2, context: &mut EditContext) -> Change {
        self.put(self.selected(context.interaction.vertex), context.camera.world(pixel))
    }
}
