//! The elements of a parsed drawing, their attributes, and the links between them.

use super::refusal;
use crate::error::{Error, Result, error};
use kurbo::Affine;
use roxmltree::{Attribute, Document, Node, ParsingOptions};
use std::collections::HashMap;
use svgtypes::{Length, LengthUnit, Transform};

pub(super) const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
pub(super) const XLINK_NAMESPACE: &str = "http://www.w3.org/1999/xlink";
const MAX_NODES: u32 = 500_000;

pub(super) fn parse(xml: &str) -> Result<Document<'_>> {
    use roxmltree::Error::{EntityReferenceLoop, NamespacesLimitReached, NodesLimitReached};
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(xml, options).map_err(|fault| match fault {
        EntityReferenceLoop(_) | NamespacesLimitReached | NodesLimitReached => {
            error!(Limit: "this SVG is over the limit of elements or of nested entities: save the shape alone")
        }
        _ => {
            // The parser's column would count the root element that was added.
            let cause = fault.to_string().replace(&format!(" at {}", fault.pos()), "");
            error!(Unreadable: "line {}: this is not well-formed SVG ({cause}): paste the whole text", fault.pos().row)
        }
    })
}

/// A parsed text. It has several roots if several files or elements were pasted together.
pub(super) struct Drawing<'a> {
    xml: &'a Document<'a>,
    /// For each node of `xml`, the index of the root that it is in.
    root_indices: HashMap<roxmltree::NodeId, usize>,
    /// The first element with each id, both in each root and, under `None`, in the whole text.
    by_id: HashMap<(Option<usize>, &'a str), Element<'a>>,
}

impl<'a> Drawing<'a> {
    /// Fails if the drawing is animated in more than its colours.
    pub fn new(xml: &'a Document<'a>) -> Result<Self> {
        let mut drawing = Self { xml, root_indices: HashMap::new(), by_id: HashMap::new() };
        for (index, root) in drawing.roots().enumerate() {
            for element in root.0.descendants().filter(Node::is_element).map(Element) {
                drawing.root_indices.insert(element.0.id(), index);
                if let Some(id) = element.attribute("id") {
                    drawing.by_id.entry((Some(index), id)).or_insert(element);
                    drawing.by_id.entry((None, id)).or_insert(element);
                }
                let animates_colour =
                    matches!(element.attribute("attributeName"), Some("fill" | "stroke" | "stop-color"));
                if matches!(element.name(), "animate" | "animateTransform" | "animateMotion" | "set")
                    && !animates_colour
                {
                    return Err(element.refusal("animates the drawing: save one frame of it as plain paths"));
                }
            }
        }
        Ok(drawing)
    }

    /// The outermost elements of the pasted text, which are the children of the root that was added round them.
    pub fn roots(&self) -> impl Iterator<Item = Element<'a>> + use<'a> {
        Element(self.xml.root_element()).children()
    }

    /// Every element, in the order written.
    pub fn elements(&self) -> impl Iterator<Item = Element<'a>> + use<'a> {
        self.xml.descendants().filter(Node::is_element).map(Element)
    }

    /// The index of the root that holds `element`.
    pub fn root_index(&self, element: Element) -> Option<usize> {
        self.root_indices.get(&element.0.id()).copied()
    }

    /// The element with this id. One in the same root as `referrer` is preferred, as two files may use the same ids.
    pub fn find(&self, id: &str, referrer: Element) -> Option<Element<'a>> {
        self.by_id.get(&(self.root_index(referrer), id)).or_else(|| self.by_id.get(&(None, id))).copied()
    }

    /// The element that the `href` of `element` refers to.
    pub fn target_of(&self, element: Element) -> Option<Element<'a>> {
        self.find(element.href()?.trim().strip_prefix('#')?, element)
    }
}

/// An XML element, read by the rules of SVG.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Element<'a>(pub Node<'a, 'a>);

impl<'a> Element<'a> {
    /// The tag's name, or an empty name for an element of another namespace.
    pub fn name(self) -> &'a str {
        let name = self.0.tag_name();
        if name.namespace() == Some(SVG_NAMESPACE) { name.name() } else { "" }
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.0.children().filter(Node::is_element).map(Element)
    }

    /// The attribute of this name that has no prefix.
    fn attribute_node(self, name: &str) -> Option<Attribute<'a, 'a>> {
        self.0.attributes().find(|attribute| attribute.name() == name && attribute.namespace().is_none())
    }

    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.attribute_node(name).map(|attribute| attribute.value())
    }

    pub fn href(self) -> Option<&'a str> {
        self.attribute("href").or_else(|| self.0.attribute((XLINK_NAMESPACE, "href")))
    }

    /// The steps of work that it takes to read all the attributes once.
    pub fn reading_steps(self) -> usize {
        const STEPS_PER_ELEMENT: usize = 50;
        self.0.attributes().fold(STEPS_PER_ELEMENT, |steps, each| steps + each.name().len() + each.value().len())
    }

    /// A length attribute in user units, which are CSS pixels, or `None` if it is absent or `auto`. Fails on a relative
    /// unit like `%` or `em`, unless the length is zero.
    pub fn length(self, name: &str) -> Result<Option<f64>> {
        let Some(text) = self.attribute(name).map(str::trim).filter(|&text| text != "auto") else { return Ok(None) };
        let refusal = || self.attribute_refusal(name, "is not a length in fixed units, like 12 or 3mm");
        let Length { number, unit } = text.parse().map_err(|_| refusal())?;
        Ok(Some(match unit {
            LengthUnit::None | LengthUnit::Px => number,
            LengthUnit::In => number * 96.0,
            LengthUnit::Cm => number * 96.0 / 2.54,
            LengthUnit::Mm => number * 96.0 / 25.4,
            LengthUnit::Pt => number * 96.0 / 72.0,
            LengthUnit::Pc => number * 16.0,
            _ if number == 0.0 => 0.0,
            _ => return Err(refusal()),
        }))
    }

    /// A length attribute that is zero when absent.
    pub fn coordinate(self, name: &str) -> Result<f64> {
        Ok(self.length(name)?.unwrap_or(0.0))
    }

    /// The value of the `transform` attribute.
    pub fn transform(self) -> Result<Affine> {
        let text = self.attribute("transform").map(str::trim).filter(|text| !text.eq_ignore_ascii_case("none"));
        let Transform { a, b, c, d, e, f } =
            text.unwrap_or("").parse().map_err(|_| self.attribute_refusal("transform", "is not a transform"))?;
        Ok(Affine::new([a, b, c, d, e, f]))
    }

    /// The text of the document up to the attribute `name`, or up to the element if it has no such attribute.
    pub fn text_before(self, name: &str) -> &'a str {
        let range = self.attribute_node(name).map_or(self.0.range(), |attribute| attribute.range());
        &self.0.document().input_text()[..range.start]
    }

    /// The error for this element. `problem` is the rest of a sentence about it.
    pub fn refusal(self, problem: &str) -> Error {
        refusal(&[self.text_before("")], &format!("<{}>", self.0.tag_name().name()), problem)
    }

    /// The error for the attribute `name`. `problem` is the rest of a sentence about it.
    pub fn attribute_refusal(self, name: &str, problem: &str) -> Error {
        refusal(&[self.text_before(name)], &format!("{name}={}", self.attribute(name).unwrap_or("")), problem)
    }
}
