//! The CSS properties that bear on a shape, reduced to what matters here: mostly, whether something is painted.

use super::refusal;
use crate::error::{Error, Result};
use crate::read::words::{cut, is_one_of};
use std::rc::Rc;
use svgtypes::Length;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Property {
    Color,
    Fill,
    FillOpacity,
    /// It is on for `evenodd`.
    FillRule,
    Stroke,
    StrokeOpacity,
    StrokeWidth,
    /// It is on for the caps that paint a line of no length.
    StrokeLinecap,
    StrokeDasharray,
    Visibility,
    MarkerStart,
    MarkerMid,
    MarkerEnd,
    // The properties from here on are not inherited.
    Display,
    Opacity,
    StopColor,
    StopOpacity,
    /// It is on if a nested viewport shows what lies outside it.
    Overflow,
    ClipPath,
    Mask,
    Filter,
    /// It is on if the `transform` attribute applies.
    Transform,
    /// It is on if a transform has another origin than (0, 0).
    TransformOrigin,
    /// The width or height, given in CSS.
    Size,
    /// Any other property that moves or reshapes an element, given in CSS.
    Geometry,
}

use Property::*;

impl Property {
    const COUNT: usize = Geometry as usize + 1;

    /// The properties that a name sets, whether it is the name of an attribute or of a CSS declaration.
    fn set_by(name: &str) -> &'static [Self] {
        match name {
            "color" => &[Color],
            "fill" => &[Fill],
            "fill-opacity" => &[FillOpacity],
            "fill-rule" => &[FillRule],
            "stroke" => &[Stroke],
            "stroke-opacity" => &[StrokeOpacity],
            "stroke-width" => &[StrokeWidth],
            "stroke-linecap" => &[StrokeLinecap],
            "stroke-dasharray" => &[StrokeDasharray],
            "visibility" => &[Visibility],
            "marker-start" => &[MarkerStart],
            "marker-mid" => &[MarkerMid],
            "marker-end" => &[MarkerEnd],
            "display" => &[Display],
            "opacity" => &[Opacity],
            "stop-color" => &[StopColor],
            "stop-opacity" => &[StopOpacity],
            "overflow" => &[Overflow],
            "clip-path" => &[ClipPath],
            "mask" => &[Mask],
            "filter" => &[Filter],
            "transform-origin" => &[TransformOrigin],
            _ => &[],
        }
    }

    /// The properties that a name sets in a CSS declaration.
    fn set_in_css_by(name: &str) -> &'static [Self] {
        match name.trim_start_matches("-webkit-") {
            "marker" => &[MarkerStart, MarkerMid, MarkerEnd],
            "mask-image" => &[Mask],
            "transform" => &[Transform],
            "transform-box" => &[TransformOrigin],
            "width" | "height" => &[Size],
            "d" | "x" | "y" | "cx" | "cy" | "r" | "rx" | "ry" | "translate" | "rotate" | "scale" | "offset"
            | "offset-path" | "animation" | "animation-name" | "all" => &[Geometry],
            name => Self::set_by(name),
        }
    }

    fn is_inherited(self) -> bool {
        (self as usize) < Display as usize
    }

    fn initial_value(self) -> &'static Value {
        match self {
            Color | Fill | FillOpacity | StrokeOpacity | StrokeWidth | Visibility | Display | Opacity | StopColor
            | StopOpacity | Transform => &Value::On,
            _ => &Value::Off,
        }
    }

    /// Parses a value of this property. Returns `None` if it is not valid, in which case browsers skip the declaration.
    fn parse_value(self, written: &str) -> Option<Value> {
        let text = &written.to_ascii_lowercase();
        let keyword = |on, off| (is_one_of(text, on) || is_one_of(text, off)).then(|| is_one_of(text, on).into());
        match (self, text.as_str()) {
            (_, "") => None,
            (Geometry, "none") => Some(Value::Off),
            (Geometry, _) => Some(Value::Unsupported),
            (_, "inherit") | (Color, "currentcolor") => Some(Value::Inherit),
            (_, "unset" | "revert") if self.is_inherited() => Some(Value::Inherit),
            (Transform, "none" | "initial" | "unset") => Some(Value::Off),
            (_, "initial" | "unset" | "revert") => Some(self.initial_value().clone()),
            _ if text.contains("var(") || text.contains('\\') => Some(Value::Unsupported),
            (Fill | Stroke | ClipPath, _) if text.starts_with("url(") => parse_link(written),
            (Color | Fill | Stroke | StopColor, _) => parse_paint(text),
            (FillOpacity | StrokeOpacity | Opacity | StopOpacity | StrokeWidth, _) => match text.parse::<Length>() {
                Ok(length) => (self != StrokeWidth || length.number >= 0.0).then(|| (length.number > 0.0).into()),
                Err(_) => text.contains('(').then_some(Value::Unsupported),
            },
            (FillRule, _) => keyword("evenodd", "nonzero"),
            (StrokeLinecap, _) => keyword("round square", "butt"),
            (Visibility, _) => keyword("visible", "hidden collapse"),
            (Overflow, _) => keyword("visible auto", "hidden scroll clip"),
            (TransformOrigin, _) => {
                Some((!text.split_whitespace().all(|word| is_one_of(word, "0 0px 0% view-box"))).into())
            }
            (_, "none") | (Size, "auto") => Some(Value::Off),
            (Display | StrokeDasharray, _) => Some(Value::On),
            (Transform | Size, _) => Some(Value::Unsupported),
            _ => (text.contains('(') || text.ends_with("-box")).then_some(Value::Unsupported),
        }
    }
}

#[derive(Clone, PartialEq)]
pub(super) enum Value {
    /// A paint that shows, a number above zero, or a keyword that enables the property.
    On,
    Off,
    CurrentColor,
    Inherit,
    /// A reference to the element with this id, and the paint to use if there is no such element.
    Link(String, Option<Box<Value>>),
    /// The value may be valid, but its effect is not worked out.
    Unsupported,
}

impl From<bool> for Value {
    fn from(is_on: bool) -> Self {
        if is_on { Self::On } else { Self::Off }
    }
}

/// Parses `url(#id)`, and the fallback paint that may follow it.
fn parse_link(text: &str) -> Option<Value> {
    let (address, fallback) = text["url(".len()..].split_once(')')?;
    let Some(id) = address.trim_matches([' ', '"', '\'']).strip_prefix('#') else { return Some(Value::Unsupported) };
    Some(Value::Link(id.into(), parse_paint(&fallback.trim().to_ascii_lowercase()).map(Box::new)))
}

/// Parses a colour or `none`, written in small letters.
fn parse_paint(text: &str) -> Option<Value> {
    let (function, arguments) = cut(text, "(");
    let arguments = arguments.trim_start_matches('(').trim_end_matches(')');
    match function {
        "none" => Some(Value::Off),
        "currentcolor" => Some(Value::CurrentColor),
        "canvas" | "canvastext" | "windowtext" | "buttontext" | "rebeccapurple" => Some(Value::On),
        "context-fill" | "context-stroke" => Some(Value::Unsupported),
        _ if arguments.is_empty() => text.parse::<svgtypes::Color>().ok().map(|color| (color.alpha > 0).into()),
        _ if is_one_of(function, "rgb rgba hsl hsla hwb lab lch oklab oklch color") && !arguments.contains('(') => {
            let alpha = arguments.split('/').nth(1).or(arguments.split(',').nth(3)).unwrap_or("1");
            Some(alpha.trim().parse::<Length>().is_ok_and(|alpha| alpha.number > 0.0).into())
        }
        // The drawing is read as it looks on a light page.
        "light-dark" if !arguments.contains("light-dark") => {
            let (before, rest) = cut(arguments, ",(");
            parse_paint(if rest.starts_with('(') { arguments.split_inclusive(')').next()? } else { before }.trim())
        }
        _ => Some(Value::Unsupported),
    }
}

/// The text before a declaration, from which an error counts the line: that of the document, then that of the sheet.
pub(super) type Source<'a> = [&'a str; 2];

/// A value for a property, from an attribute, an inline style or a style sheet.
pub(super) struct Declaration<'a> {
    properties: &'static [Property],
    value: Value,
    pub is_important: bool,
    /// The name and value as written.
    text: String,
    pub source: Source<'a>,
}

impl<'a> Declaration<'a> {
    /// `None` if the attribute does not bear on the shape, or is not valid.
    pub fn from_attribute(name: &str, value: &str, source: Source<'a>) -> Option<Rc<Self>> {
        let properties = Property::set_by(name);
        let parsed = properties.first()?.parse_value(value.trim())?;
        Some(Rc::new(Self { properties, value: parsed, is_important: false, text: format!("{name}={value}"), source }))
    }

    /// Parses `name: value`. Returns `None` if the declaration does not bear on the shape, or is not valid.
    pub fn from_css(text: &str, source: Source<'a>) -> Option<Rc<Self>> {
        let (name, value) = text.split_once(':')?;
        let important = value.rsplit_once('!').filter(|(_, flag)| is_one_of(flag.trim(), "important"));
        let properties = Property::set_in_css_by(&name.trim().to_ascii_lowercase());
        let value = properties.first()?.parse_value(important.map_or(value, |(value, _)| value).trim())?;
        Some(Rc::new(Self { properties, value, is_important: important.is_some(), text: text.into(), source }))
    }
}

/// For each property, the declaration that gives an element its value, or `None` for the initial value.
#[derive(Clone, Default)]
pub(super) struct Style<'a>([Option<Rc<Declaration<'a>>>; Property::COUNT]);

impl<'a> Style<'a> {
    /// The style of a child that has these declarations, from the weakest to the strongest.
    pub fn of_child(&self, declarations: &[Rc<Declaration<'a>>]) -> Self {
        let mut child = self.clone();
        child.0[Display as usize..].fill(None);
        for declaration in declarations {
            for &property in declaration.properties {
                let is_inherit = declaration.value == Value::Inherit;
                child.0[property as usize] =
                    if is_inherit { self.0[property as usize].clone() } else { Some(declaration.clone()) };
            }
        }
        child
    }

    pub fn value(&self, property: Property) -> &Value {
        self.0[property as usize].as_ref().map_or(property.initial_value(), |declaration| &declaration.value)
    }

    pub fn is_declared(&self, property: Property) -> bool {
        self.0[property as usize].is_some()
    }

    /// Whether the element would be painted differently, apart from its colour, if `declaration` applied.
    pub fn is_changed_by(&self, declaration: &Declaration) -> bool {
        declaration.properties.iter().any(|&property| *self.value(property) != declaration.value)
    }

    /// Whether `property` is on. Fails if its value is not supported.
    pub fn is_on(&self, property: Property) -> Result<bool> {
        match self.value(property) {
            Value::Unsupported => Err(self.refusal(property)),
            Value::CurrentColor => self.is_on(Color),
            value => Ok(*value != Value::Off),
        }
    }

    /// Fails unless `property` is off.
    pub fn require_off(&self, property: Property) -> Result<()> {
        if *self.value(property) == Value::Off { Ok(()) } else { Err(self.refusal(property)) }
    }

    /// The error for an element whose value of `property` is not supported.
    pub fn refusal(&self, property: Property) -> Error {
        let problem = match property {
            ClipPath => "is a clip that may cut the shape: apply or release the clip, and save plain paths",
            Mask => "is a mask, which may hide part of the shape: apply or release the mask, and save plain paths",
            Filter => "is a filter, which may change what is painted: remove the effect",
            MarkerStart | MarkerMid | MarkerEnd => "adds markers, such as arrowheads: convert them to paths",
            Transform | TransformOrigin => "is a CSS transform, which is not supported: use the transform attribute",
            Size | Geometry => "moves or sizes a part by CSS, which is not supported: use attributes",
            _ => "has a value that is not supported: write a plain colour, number or keyword",
        };
        let declaration = self.0[property as usize].as_ref();
        declaration.map_or_else(|| refusal(&[], "style", problem), |each| refusal(&each.source, &each.text, problem))
    }
}
