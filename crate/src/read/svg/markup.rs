//! Finds the SVG in pasted text, and makes one XML document of it with every line in its place.
//!
//! Pasted SVG is seldom a document. It may stand in prose or a web page, have several roots, use prefixes that were
//! declared elsewhere, or leave a shape's tag open as HTML allows.

use super::budget::Budget;
use super::document::{SVG_NAMESPACE, XLINK_NAMESPACE};
use super::outline::SHAPES;
use super::refusal;
use crate::error::{Result, error};
use crate::read::words::{DIGITS, cut, has, is_number, is_one_of, offset};
use std::collections::BTreeSet;
use svgtypes::{PathParser, PathSegment};

/// The XML parser's time grows with the square of each of these counts.
const MAX_ATTRIBUTES: usize = 200;
const MAX_PREFIXES: usize = 100;

const HTML_CONTAINERS: &str = "html head body main section figure div p span a i button template";

const CUT_SHORT: &str = "is cut short: paste the whole text";
pub(super) const EXTERNAL_STYLE: &str = "is a style sheet outside the drawing, which could change what is painted: put its rules in the <svg>, or remove it";

/// Whether `text` has SVG elements, and is not XML of another format.
pub(super) fn is_svg(text: &str) -> bool {
    let has_element = |wanted: &[&str]| text.split('<').skip(1).any(|tag| wanted.contains(&local_name(tag_name(tag))));
    let mut after_prolog = text.trim_start();
    while after_prolog.starts_with("<!") || after_prolog.starts_with("<?") {
        let Some(tag) = leading_tag(after_prolog) else { return has_element(&["svg"]) };
        after_prolog = after_prolog[tag.len()..].trim_start();
    }
    match after_prolog.strip_prefix('<').map(tag_name) {
        Some(root) if is_svg_element(root) => true,
        Some(root) if is_one_of(root, HTML_CONTAINERS) => has_element(&["svg"]),
        Some(root) if root.starts_with(char::is_alphabetic) => false,
        _ => has_element(&["svg"]) || (has_element(&SHAPES) && (text.contains("=\"") || text.contains("='"))),
    }
}

/// The element for a `points` or `d` attribute that was copied alone, or for bare path data.
pub(super) fn element_for_bare_data(text: &str) -> Option<String> {
    let data = match text.trim().strip_prefix("```") {
        Some(fenced) => cut(fenced, "\n").1.trim_end_matches('`').trim(),
        None => text.trim().trim_matches('`'),
    };
    let opens_with = |openings: &[&str]| openings.iter().any(|opening| data.starts_with(opening));
    let element = if opens_with(&["points=\"", "points='"]) {
        format!("<polygon {data}/>")
    } else if opens_with(&["d=\"M", "d=\"m", "d='M", "d='m"]) {
        format!("<path {data}/>")
    } else if is_path_data(data) {
        format!("<path d='{data}'/>")
    } else {
        return None;
    };
    Some(line_breaks(&text[..offset(text, data)]) + &element)
}

/// Whether all of `text` is path data that draws something. Rows like `M 1 2` and `H 3 4` are named points instead.
fn is_path_data(text: &str) -> bool {
    let is_named_point = |row: &str| {
        let cells: Vec<&str> = row.split([' ', '\t', ',']).filter(|cell| !cell.is_empty()).take(4).collect();
        matches!(cells[..], [name, x, y] if name.bytes().all(|byte| byte.is_ascii_uppercase()) && is_number(x) && is_number(y))
    };
    text.starts_with(['M', 'm'])
        && !text.lines().all(is_named_point)
        && PathParser::from(text).all(|segment| segment.is_ok())
        && PathParser::from(text).any(|segment| !matches!(segment, Ok(PathSegment::MoveTo { .. })))
}

/// The SVG of a text.
#[derive(Default)]
pub(super) struct Markup {
    /// A document whose root holds the text's outermost SVG elements.
    pub xml: String,
    /// For each outermost element, the shape that a label like `B =` before it names: 0 for A and 1 for B.
    pub labels: Vec<Option<usize>>,
    /// Whether the text outside the elements has numbers.
    pub has_numbers_outside: bool,
}

impl Markup {
    /// Gathers the SVG elements of `text` into one XML document in which every line keeps its number. Fails if the
    /// markup is cut short, or depends on a style sheet outside it or on default attributes.
    pub fn extract(text: &str, budget: &Budget) -> Result<Self> {
        let text = &text.replace('\r', if text.contains('\n') { "" } else { "\n" });
        let refuse = |part: &str, problem| refusal(&[&text[..offset(text, part)]], part, problem);
        let shapes_left_open: Vec<&str> =
            SHAPES.into_iter().filter(|shape| !text.contains(&format!("</{shape}"))).collect();
        let mut markup = Self::default();
        let (mut prolog, mut prefixes, mut open_elements) = (String::new(), BTreeSet::new(), Vec::new());
        let (mut rest, mut is_web_page, mut has_entities) = (text.as_str(), false, false);

        while !rest.is_empty() {
            let (content, from_tag) = cut(rest, "<");
            let is_outside = open_elements.is_empty();
            markup.has_numbers_outside |= is_outside && has(content, DIGITS);
            // Other text is left out, as it may have entities that only HTML knows.
            let is_in_style =
                open_elements.last().is_some_and(|name: &&str| *name == "style" || name.ends_with(":style"));
            markup.copy(content, is_in_style || (!is_outside && has_entities));
            budget.spend(10)?;
            if from_tag.is_empty() {
                break;
            }

            let name = tag_name(&from_tag[1..]);
            let is_prose = is_outside && !is_svg_element(name) && !name.starts_with(['!', '?']);
            let tag = if is_prose { Some(&from_tag[..1]) } else { leading_tag(from_tag) };
            let tag = tag.ok_or_else(|| refuse(from_tag, CUT_SHORT))?;
            rest = &from_tag[tag.len()..];
            let is_linked_sheet = name == "link" && cut(rest, "<>").0.contains("stylesheet");
            if name == "?xml-stylesheet" || is_linked_sheet || (is_outside && is_web_page && name == "style") {
                return Err(refuse(from_tag, EXTERNAL_STYLE));
            }

            if is_prose {
                is_web_page |= is_one_of(name, HTML_CONTAINERS);
            } else if name == "!DOCTYPE" && markup.labels.is_empty() && prolog.is_empty() {
                budget.spend(entity_steps(tag, rest, budget)?)?;
                if let Some(list) = tag.split("<!").find(|each| each.starts_with("ATTLIST") && !each.contains("xmlns"))
                {
                    return Err(refuse(list, "gives attributes default values: write them on the elements"));
                }
                has_entities = tag.contains("<!ENTITY");
                prolog = std::mem::take(&mut markup.xml) + tag;
            } else if name.starts_with(['!', '?']) {
                markup.copy(tag, is_in_style && tag.starts_with("<![CDATA["));
            } else if tag.starts_with("</") {
                open_elements.pop();
                markup.xml += tag;
            } else {
                collect_prefixes(tag, &mut prefixes)?;
                markup.labels.extend(is_outside.then(|| trailing_label(content)));
                if tag.ends_with("/>") {
                    markup.xml += tag;
                } else if shapes_left_open.contains(&name) {
                    markup.xml.extend([&tag[..tag.len() - 1], "/>"]);
                } else {
                    markup.xml += tag;
                    open_elements.push(name);
                }
            }
        }
        if let Some(name) = open_elements.first() {
            return Err(refuse(name, "is never closed: paste the whole text"));
        }
        let declarations: String = prefixes.into_iter().map(namespace_declaration).collect();
        markup.xml = format!("{prolog}<pasted xmlns='{SVG_NAMESPACE}'{declarations}>{}</pasted>", markup.xml);
        Ok(markup)
    }

    /// Adds `part` to the document if it is needed, and otherwise only its line breaks.
    fn copy(&mut self, part: &str, is_needed: bool) {
        if is_needed { self.xml += part } else { self.xml += &line_breaks(part) }
    }
}

/// The text with everything removed but its line breaks.
fn line_breaks(text: &str) -> String {
    text.matches('\n').collect()
}

/// The name at the start of the text that follows a `<`. It is empty for an end tag.
fn tag_name(after_bracket: &str) -> &str {
    cut(after_bracket, " \t\r\n/<>").0
}

fn local_name(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

/// Whether an element of this name can start a piece of SVG.
fn is_svg_element(name: &str) -> bool {
    let name = local_name(name);
    SHAPES.contains(&name)
        || matches!(name, "svg" | "g" | "use" | "switch" | "defs" | "symbol" | "style" | "clipPath" | "mask")
        || matches!(name, "marker" | "pattern" | "linearGradient" | "radialGradient" | "filter" | "text" | "image")
}

/// The whole tag, comment or declaration that `text` starts with, or `None` if it has no end.
fn leading_tag(text: &str) -> Option<&str> {
    let (mut position, mut depth) = (0, 0);
    loop {
        let rest = &text[position..];
        let enclosures = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>"), ("\"", "\""), ("'", "'")];
        if let Some((opening, closing)) = enclosures.into_iter().find(|(opening, _)| rest.starts_with(opening)) {
            position += opening.len() + rest[opening.len()..].find(closing)? + closing.len();
        } else {
            // A document type has declarations nested in it.
            depth += if rest.starts_with('<') { 1 } else { -1 };
            position += 1;
        }
        if depth == 0 {
            return Some(&text[..position]);
        }
        position += text[position..].find(['<', '>', '"', '\''])?;
    }
}

/// Adds the namespace prefixes that a start tag uses or declares. Fails if it has too many of them, or of attributes.
fn collect_prefixes<'a>(tag: &'a str, prefixes: &mut BTreeSet<&'a str>) -> Result<()> {
    let mut rest = &tag[1..];
    for _ in 0..=MAX_ATTRIBUTES {
        let (names, from_quote) = cut(rest, "\"'");
        for (prefix, local) in names.split([' ', '\t', '\n', '=']).filter_map(|name| name.split_once(':')) {
            prefixes.extend(Some(if prefix == "xmlns" { local } else { prefix }).filter(|&prefix| prefix != "xml"));
        }
        match from_quote.split_at_checked(1).and_then(|(quote, value)| value.split_once(quote)) {
            _ if prefixes.len() > MAX_PREFIXES => break,
            Some((_, after_value)) => rest = after_value,
            None => return Ok(()),
        }
    }
    Err(error!(Limit: "this SVG is over the limit of {MAX_ATTRIBUTES} attributes on an element, or of {MAX_PREFIXES} \
        namespaces"))
}

/// The attribute that gives `prefix` its usual meaning, for elements that were copied without their declarations.
fn namespace_declaration(prefix: &str) -> String {
    match prefix {
        "svg" => format!(" xmlns:svg='{SVG_NAMESPACE}'"),
        "xlink" => format!(" xmlns:xlink='{XLINK_NAMESPACE}'"),
        _ => format!(" xmlns:{prefix}='urn:{prefix}'"),
    }
}

/// An upper bound on the steps of expanding, in `body`, the entities that `doctype` declares. Only the work of finding
/// the bound is taken from `budget`.
fn entity_steps(doctype: &str, body: &str, budget: &Budget) -> Result<usize> {
    /// The XML parser follows at most this many references from within one entity.
    const NESTED_REFERENCES: usize = 256;
    let (mut count, mut largest, mut references_each) = (0, 0, 1);
    for (start, _) in doctype.match_indices("<!ENTITY") {
        let Some((quote, from_value)) = cut(&doctype[start..], "\"'").1.split_at_checked(1) else { break };
        let value = cut(from_value, quote).0;
        budget.spend(offset(doctype, value) + value.len() - start)?;
        let attributes = value.matches('=').count();
        largest = value.len().saturating_add(attributes.saturating_mul(attributes)).max(largest);
        count += 1;
        if value.contains('&') {
            references_each = NESTED_REFERENCES;
        }
    }
    let references = body.split('&').skip(1).filter(|name| !name.starts_with('#')).count();
    Ok(references.saturating_mul(references_each).saturating_mul(largest.saturating_add(count)))
}

/// 0 if `prose` ends in a label like `A =` or `A:`, and 1 if it ends in such a label for B.
fn trailing_label(prose: &str) -> Option<usize> {
    let before_fence = prose.rsplit_once("```").filter(|(_, language)| !has(language, "=:"));
    let prose = before_fence.map_or(prose, |(before, _)| before);
    let label = prose.trim_end_matches([' ', '\t', '\n', '`', '*']).strip_suffix(['=', ':'])?;
    let word = label.trim_end_matches([' ', '*']).rsplit(|letter: char| !letter.is_alphanumeric()).next()?;
    ["A", "B"].iter().position(|letter| letter.eq_ignore_ascii_case(word))
}
