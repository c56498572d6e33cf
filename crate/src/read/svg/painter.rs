//! Walks a drawing as a browser paints it, and collects the outlines that would show.

use super::budget::Budget;
use super::css::Cascade;
use super::document::{Drawing, Element};
use super::figure::{Figure, control_points, dimension};
use super::outline::{SHAPES, outline};
use super::style::{Declaration, Property, Style, Value};
use super::viewport::{Placement, Window, fit, view_box, viewport_size};
use crate::error::{Error, Result, error};
use crate::geometry::limits::in_range;
use crate::read::drawing::FillRule;
use kurbo::{Affine, BezPath, Size};

/// The walk is recursive, and this depth fits well within the stack of WebAssembly.
const MAX_DEPTH: usize = 128;
/// The steps of work for placing one line or curve, or for testing it against a window.
const STEPS_PER_SEGMENT: usize = 10;
const HIDDEN: &str = "hidden parts";

/// What an element takes from its ancestors.
#[derive(Clone)]
struct Context<'a> {
    transform: Affine,
    style: Style<'a>,
    /// The size of the nearest viewport in user units, if it is known.
    viewport: Option<Size>,
    /// Whether the element outlines a clip, where paint and opacity do not count.
    is_in_clip: bool,
}

pub(super) struct Painter<'a> {
    drawing: &'a Drawing<'a>,
    cascade: &'a Cascade<'a>,
    budget: &'a Budget,
    /// The elements being painted, from the root to the current one, through any `use`.
    ancestors: Vec<Element<'a>>,
    figures: Vec<Figure>,
    /// The kinds of thing that were left out.
    pub ignored: Vec<&'static str>,
}

impl<'a> Painter<'a> {
    pub fn new(drawing: &'a Drawing<'a>, cascade: &'a Cascade<'a>, budget: &'a Budget) -> Self {
        Self { drawing, cascade, budget, ancestors: Vec::new(), figures: Vec::new(), ignored: Vec::new() }
    }

    /// The figures that an outermost element paints, in the coordinates of its `viewBox` and without those outside that
    /// box, unless all are. If `inherits_stroke`, it is painted as if a group round it gave it a stroke.
    pub fn paint_root(&mut self, root: Element<'a>, inherits_stroke: bool) -> Result<Vec<Figure>> {
        let stroke = Declaration::from_attribute("stroke", "black", ["", ""]).filter(|_| inherits_stroke);
        let view_box = view_box(root).filter(|_| root.name() == "svg");
        let viewport = view_box.map(|view_box| view_box.size()).or_else(|| viewport_size(root, None, None).ok()?);
        let style = Style::default().of_child(stroke.as_slice());
        self.paint(root, &Context { transform: Affine::IDENTITY, style, viewport, is_in_clip: false })?;

        let mut figures = std::mem::take(&mut self.figures);
        if let Some(view_box) = view_box {
            let window = Window::new(view_box, root.transform()?);
            let is_outside = |figure: &Figure| window.placement_of(figure) == Placement::Outside;
            if figures.iter().any(is_outside) && !figures.iter().all(is_outside) {
                figures.retain(|figure| !is_outside(figure));
                self.ignore("shapes outside the viewBox");
            }
        }
        Ok(figures)
    }

    /// Notes, once, that things of this kind were left out of the shape.
    fn ignore(&mut self, what: &'static str) {
        if !self.ignored.contains(&what) {
            self.ignored.push(what);
        }
    }

    /// Adds the figures of `element` and of all that it holds, unless it is of a kind that paints no outline.
    fn paint(&mut self, element: Element<'a>, parent: &Context<'a>) -> Result<()> {
        self.budget.spend(STEPS_PER_SEGMENT)?;
        match element.name() {
            "symbol" if self.current_use().is_some() => {}
            name if is_graphic(name) => {}
            name => {
                self.ignore(if is_text_or_image(name) { "text and images" } else { "definitions and styles" });
                return Ok(());
            }
        }
        if self.ancestors.len() == MAX_DEPTH {
            return Err(error!(Limit: "{}", element.refusal("is nested too deeply: the limit is 128 levels")));
        }
        if self.ancestors.contains(&element) {
            return Err(element.refusal("uses itself: remove the reference"));
        }
        let Some(context) = self.context_of(element, parent)? else {
            self.ignore(HIDDEN);
            return Ok(());
        };
        let (first_figure, user) = (self.figures.len(), self.current_use());
        self.ancestors.push(element);
        match element.name() {
            "svg" | "symbol" if self.ancestors.len() > 1 => self.paint_viewport(element, user, &context)?,
            "svg" | "g" | "a" => self.paint_children(element, &context)?,
            "switch" => self.paint_first_choice(element, &context)?,
            "use" => self.paint_use(element, &context)?,
            _ => self.paint_shape(element, &context)?,
        }
        if self.figures.len() > first_figure {
            self.apply_effects(element, &context, first_figure)?;
        }
        self.ancestors.pop();
        Ok(())
    }

    /// The `use` element whose target is about to be painted, if there is one.
    fn current_use(&self) -> Option<Element<'a>> {
        self.ancestors.last().copied().filter(|parent| parent.name() == "use")
    }

    /// The style and transform of `element`, or `None` if it is hidden along with all that it holds.
    fn context_of(&self, element: Element<'a>, parent: &Context<'a>) -> Result<Option<Context<'a>>> {
        let style = self.cascade.style_of(element, &parent.style)?;
        let is_displayed = element.name() == "symbol" || style.is_on(Property::Display)?;
        if !is_displayed || !(parent.is_in_clip || style.is_on(Property::Opacity)?) || !meets_conditions(element)? {
            return Ok(None);
        }
        let own_transform = if style.is_on(Property::Transform)? { element.transform()? } else { Affine::IDENTITY };
        if own_transform != Affine::IDENTITY {
            style.require_off(Property::TransformOrigin)?;
        }
        let context = Context { transform: parent.transform * own_transform, style, ..*parent };
        Ok((own_transform.determinant() != 0.0).then_some(context))
    }

    fn paint_children(&mut self, element: Element<'a>, context: &Context<'a>) -> Result<()> {
        self.budget.spend(element.0.children().count())?;
        element.children().try_for_each(|child| self.paint(child, context))
    }

    /// Paints the first child of a `switch` whose conditions hold.
    fn paint_first_choice(&mut self, switch: Element<'a>, context: &Context<'a>) -> Result<()> {
        self.budget.spend(switch.0.children().count())?;
        for child in switch.children().filter(|child| is_graphic(child.name()) || is_text_or_image(child.name())) {
            self.budget.spend(child.reading_steps())?;
            if meets_conditions(child)? {
                return self.paint(child, context);
            }
        }
        Ok(())
    }

    fn paint_use(&mut self, element: Element<'a>, context: &Context<'a>) -> Result<()> {
        let target = self.drawing.target_of(element).ok_or_else(|| {
            element.refusal(&format!("refers to a part that is not in this file: {:.40}", element.href().unwrap_or("")))
        })?;
        self.paint(target, &Context { transform: context.transform * offset_of(element)?, ..context.clone() })
    }

    /// Paints a nested `svg` or a `symbol`, and clips it to its viewport unless its overflow is visible. `user` is the
    /// `use` element that shows it, if one does.
    fn paint_viewport(&mut self, element: Element<'a>, user: Option<Element>, context: &Context<'a>) -> Result<()> {
        let size = viewport_size(element, user, context.viewport)?;
        if size.is_some_and(|size| size.min_side() <= 0.0) {
            return Ok(());
        }
        let placement = context.transform * offset_of(element)?;
        let (transform, viewport) = match (view_box(element), size) {
            (Some(view_box), Some(size)) => (placement * fit(element, view_box, size), Some(view_box.size())),
            (Some(_), None) => return Err(element.refusal("has a viewBox but no size: give it a width and a height")),
            (None, _) => (placement, size),
        };
        let first_figure = self.figures.len();
        self.paint_children(element, &Context { transform, viewport, ..context.clone() })?;
        match size {
            Some(size) if !context.style.is_on(Property::Overflow)? => {
                self.clip(first_figure, &Window::new(size.to_rect(), placement), || {
                    element.refusal("clips a shape at its edge: enlarge it, or give it overflow=\"visible\"")
                })
            }
            _ => Ok(()),
        }
    }

    /// Adds the subpaths that a path or basic shape fills as an area, and the others as lines if they are stroked or
    /// have no paint declared at all. Fails if the shape has markers, or if CSS sets its geometry.
    fn paint_shape(&mut self, element: Element<'a>, context: &Context<'a>) -> Result<()> {
        let style = &context.style;
        if !style.is_on(Property::Visibility)? {
            self.ignore(HIDDEN);
            return Ok(());
        }
        if matches!(element.name(), "path" | "line" | "polyline" | "polygon") {
            [Property::MarkerStart, Property::MarkerMid, Property::MarkerEnd]
                .into_iter()
                .try_for_each(|marker| style.require_off(marker))?;
        }
        let is_filled = context.is_in_clip
            || (style.is_on(Property::FillOpacity)? && self.shows(element, style, Property::Fill)?);
        let is_stroked = !context.is_in_clip
            && style.is_on(Property::StrokeOpacity)?
            && self.shows(element, style, Property::Stroke)?
            && style.is_on(Property::StrokeWidth)?;
        if !is_filled && !is_stroked {
            self.ignore("unpainted shapes");
            return Ok(());
        }
        // CSS can give an outline to an element whose attributes give it none.
        require_no_css_geometry(element, style)?;

        let (rings, mut lines): (Vec<_>, Vec<_>) =
            outline(element)?.into_iter().partition(|subpath| is_filled && dimension(subpath) == 2);
        self.budget.spend(segment_steps(&rings) + segment_steps(&lines))?;
        if is_stroked {
            self.ignore("widths of strokes");
            if *style.value(Property::StrokeDasharray) != Value::Off {
                self.ignore("dashes of strokes");
            }
            let has_caps = style.is_on(Property::StrokeLinecap)?;
            lines.retain(|line| has_caps || dimension(line) > 0);
        } else {
            // A segment or a listed point with no paint given at all was typed as geometry, so it is meant to be read.
            let is_unstyled =
                rings.is_empty() && !style.is_declared(Property::Fill) && !style.is_declared(Property::Stroke);
            let count = lines.len();
            lines.retain(|line| is_unstyled && (dimension(line) > 0 || element.name() != "path"));
            if lines.len() < count {
                self.ignore("unpainted shapes");
            }
        }
        let rule = if style.is_on(Property::FillRule)? { FillRule::EvenOdd } else { FillRule::NonZero };
        for (mut subpaths, fill_rule) in [(rings, Some(rule)), (lines, None)] {
            subpaths.iter_mut().for_each(|subpath| subpath.apply_affine(context.transform));
            if !subpaths.iter().flat_map(control_points).all(|point| in_range(point.x) && in_range(point.y)) {
                return Err(error!(Limit: "{}", element.refusal("is over the limit of 1e30 in size")));
            }
            self.figures.extend((!subpaths.is_empty()).then_some(Figure { subpaths, fill_rule }));
        }
        Ok(())
    }

    /// Whether the element's `paint`, which is its fill or its stroke, leaves a mark.
    fn shows(&self, element: Element<'a>, style: &Style<'a>, paint: Property) -> Result<bool> {
        let Value::Link(id, fallback) = style.value(paint) else { return style.is_on(paint) };
        self.budget.spend(id.len())?;
        match (self.drawing.find(id, element), fallback) {
            (Some(server), _) if server.name().ends_with("Gradient") => self.has_visible_stop(server),
            (Some(server), _) if server.name() == "pattern" => Ok(true),
            (_, Some(fallback)) => Ok(**fallback != Value::Off),
            // An element that was copied out of its drawing has left its gradient behind.
            (_, None) => Ok(self.ancestors[0].name() != "svg"),
        }
    }

    /// Whether a gradient has a stop that is not transparent. A gradient without stops takes those of its `href`.
    fn has_visible_stop(&self, gradient: Element<'a>) -> Result<bool> {
        for gradient in std::iter::successors(Some(gradient), |&each| self.drawing.target_of(each)).take(MAX_DEPTH) {
            self.budget.spend(gradient.reading_steps() + gradient.0.children().count())?;
            let mut has_stops = false;
            for stop in gradient.children().filter(|child| child.name() == "stop") {
                let style = self.cascade.style_of(stop, &Style::default())?;
                if style.is_on(Property::StopOpacity)? && style.is_on(Property::StopColor)? {
                    return Ok(true);
                }
                has_stops = true;
            }
            if has_stops {
                break;
            }
        }
        Ok(false)
    }

    /// Applies the clip of `element` to its figures, which start at `first_figure`, and refuses other effects on them.
    fn apply_effects(&mut self, element: Element<'a>, context: &Context<'a>, first_figure: usize) -> Result<()> {
        let style = &context.style;
        style.require_off(Property::Mask)?;
        style.require_off(Property::Filter)?;
        if self.ancestors.len() > 1 {
            require_no_css_geometry(element, style)?;
        }
        let Value::Link(id, _) = style.value(Property::ClipPath) else { return style.require_off(Property::ClipPath) };
        self.budget.spend(id.len())?;
        let Some(clip) = self.drawing.find(id, element).filter(|clip| clip.name() == "clipPath") else {
            self.ignore("clips that are not in the file");
            return Ok(());
        };
        let refusal = || style.refusal(Property::ClipPath);
        if context.is_in_clip || clip.attribute("clipPathUnits") == Some("objectBoundingBox") {
            return Err(refusal());
        }

        let offset = if element.name() == "use" { offset_of(element)? } else { Affine::IDENTITY };
        let outside =
            Context { transform: context.transform * offset, style: Style::default(), is_in_clip: true, ..*context };
        let inside = self.context_of(clip, &outside)?.ok_or_else(refusal)?;
        inside.style.require_off(Property::ClipPath)?;
        // The clip may use the very element that it clips, so it has a painter with no ancestors.
        let mut clip_painter = Self::new(self.drawing, self.cascade, self.budget);
        clip_painter.ancestors.push(clip);
        clip_painter.paint_children(clip, &inside)?;
        let has_text = clip_painter.ignored.contains(&"text and images");
        let window = Window::outlined_by(&clip_painter.figures).filter(|_| !has_text).ok_or_else(refusal)?;
        self.clip(first_figure, &window, refusal)
    }

    /// Drops those figures from `first_figure` on that are outside `window`. Fails with `refusal` if it cuts one.
    fn clip(&mut self, first_figure: usize, window: &Window, refusal: impl Fn() -> Error) -> Result<()> {
        for figure in self.figures.split_off(first_figure) {
            self.budget.spend(segment_steps(&figure.subpaths) / 2)?;
            match window.placement_of(&figure) {
                Placement::Inside => self.figures.push(figure),
                Placement::Across => return Err(refusal()),
                Placement::Outside => self.ignore(HIDDEN),
            }
        }
        Ok(())
    }
}

/// Whether an element of this name is a shape, or paints the shapes that it holds or refers to.
fn is_graphic(name: &str) -> bool {
    SHAPES.contains(&name) || matches!(name, "svg" | "g" | "a" | "switch" | "use")
}

fn is_text_or_image(name: &str) -> bool {
    matches!(name, "text" | "image" | "foreignObject")
}

/// Whether a browser meets what `element` requires. Fails if that depends on the reader's language.
fn meets_conditions(element: Element) -> Result<bool> {
    if element.attribute("systemLanguage").is_some() && is_graphic(element.name()) {
        return Err(element.attribute_refusal("systemLanguage", "shows a part in some languages only: remove it"));
    }
    Ok(element.attribute("requiredExtensions").is_none_or(|extension| extension == "http://www.w3.org/1999/xhtml"))
}

/// The shift by the element's `x` and `y`.
fn offset_of(element: Element) -> Result<Affine> {
    Ok(Affine::translate((element.coordinate("x")?, element.coordinate("y")?)))
}

/// Fails if CSS moves or sizes `element`.
fn require_no_css_geometry(element: Element, style: &Style) -> Result<()> {
    if matches!(element.name(), "rect" | "svg" | "symbol" | "use") {
        style.require_off(Property::Size)?;
    }
    style.require_off(Property::Geometry)
}

/// The steps of work for going through the lines and curves of `subpaths` once.
fn segment_steps(subpaths: &[BezPath]) -> usize {
    subpaths.iter().map(|subpath| STEPS_PER_SEGMENT * subpath.elements().len()).sum()
}
