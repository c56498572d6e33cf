//! Style sheets and the cascade: which declarations apply to an element, and in what order.
//!
//! simplecss parses and matches the selectors. Rules and declarations are split here, because its parser silently drops
//! at-rules, rules with a newer selector, and all that follows a declaration such as `--size: 1` or `font: 1em/2 serif`.

use super::budget::Budget;
use super::document::{Drawing, Element};
use super::markup::EXTERNAL_STYLE;
use super::refusal;
use super::style::{Declaration, Source, Style};
use crate::error::{Result, error};
use crate::read::words::{cut, is_one_of, offset};
use simplecss::{AttributeOperator, PseudoClass, Selector, SelectorToken, SelectorTokenizer};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// simplecss matches by recursion, so a longer selector is treated as one that it cannot parse.
const MAX_SELECTOR_BYTES: usize = 500;
const MAX_NESTED_RULES: usize = 16;

/// A `style` element, and its text without comments.
pub(super) struct Sheet<'a> {
    element: Element<'a>,
    text: String,
}

pub(super) fn style_sheets<'a>(drawing: &Drawing<'a>) -> Vec<Sheet<'a>> {
    let is_css = |element: &Element| element.attribute("type").is_none_or(|kind| is_one_of(kind.trim(), " text/css"));
    let sheet = |element: Element<'a>| {
        let text: String = element.0.children().filter(|node| node.is_text()).filter_map(|node| node.text()).collect();
        Sheet { element, text: without_comments(&text) }
    };
    drawing.elements().filter(|element| element.0.tag_name().name() == "style").filter(is_css).map(sheet).collect()
}

/// One selector of a style sheet, with those of its declarations that bear on the shape.
struct Rule<'a> {
    /// `None` if the selector is not understood, so that it might match any element.
    selector: Option<Selector<'a>>,
    declarations: Rc<[Rc<Declaration<'a>>]>,
    /// The selector or at-rule that leaves it unknown whether the rule applies, if there is one.
    doubt: Option<&'a str>,
    /// The index of the only root that the rule styles, as files that are pasted together may use the same classes.
    root_index: Option<usize>,
    /// The place of the rule among all rules, in the order written.
    order: usize,
}

/// The declarations for one element.
#[derive(Default)]
struct Matches<'a> {
    /// Those that apply, from the weakest to the strongest.
    certain: Vec<Rc<Declaration<'a>>>,
    /// Those that might apply, each with the selector or at-rule that is not understood.
    doubtful: Vec<(Rc<Declaration<'a>>, &'a str)>,
}

pub(super) struct Cascade<'a> {
    drawing: &'a Drawing<'a>,
    budget: &'a Budget,
    /// The rules, under a class that their elements must have, or under `None` if there is no such class.
    rules_by_class: HashMap<Option<&'a str>, Vec<Rule<'a>>>,
    rule_count: usize,
    /// The matches of the elements seen so far, as `use` may paint an element many times.
    matches: RefCell<HashMap<roxmltree::NodeId, Rc<Matches<'a>>>>,
}

impl<'a> Cascade<'a> {
    pub fn new(drawing: &'a Drawing<'a>, sheets: &'a [Sheet<'a>], budget: &'a Budget) -> Result<Self> {
        let mut cascade =
            Self { drawing, budget, rules_by_class: HashMap::new(), rule_count: 0, matches: RefCell::default() };
        for sheet in sheets {
            let media = sheet.element.attribute("media").filter(|media| !is_one_of(media.trim(), " all screen"));
            cascade.add_block(sheet, &sheet.text, None, media, 0)?;
        }
        Ok(cascade)
    }

    /// The style of `element` under a parent with the style `inherited`. Fails if a rule that is not understood could
    /// change it.
    pub fn style_of(&self, element: Element<'a>, inherited: &Style<'a>) -> Result<Style<'a>> {
        let known = self.matches.borrow().get(&element.0.id()).cloned();
        let matches = match known {
            Some(matches) => matches,
            None => Rc::new(self.find_matches(element)?),
        };
        self.matches.borrow_mut().insert(element.0.id(), matches.clone());
        self.budget.spend(element.reading_steps() + matches.certain.len() + matches.doubtful.len())?;
        let style = inherited.of_child(&matches.certain);
        match matches.doubtful.iter().find(|(declaration, _)| style.is_changed_by(declaration)) {
            Some((declaration, doubt)) => Err(refusal(
                &declaration.source,
                doubt,
                "is CSS that is not supported, and could change what is painted: save styles as attributes",
            )),
            None => Ok(style),
        }
    }

    /// Adds the rules in `block`, a part of `sheet`. Its own declarations belong to `selectors`, if it has any.
    fn add_block(
        &mut self,
        sheet: &'a Sheet<'a>,
        block: &'a str,
        selectors: Option<&'a str>,
        doubt: Option<&'a str>,
        depth: usize,
    ) -> Result<()> {
        if depth > MAX_NESTED_RULES {
            return Err(error!(Limit: "this SVG is over the limit of {MAX_NESTED_RULES} nested style rules"));
        }
        self.budget.spend(block.len())?;
        let before_sheet = sheet.element.0.first_child().map_or("", |text| Element(text).text_before(""));
        let mut declarations = Vec::new();
        for statement in split_outside_brackets(block, b';') {
            let source = [before_sheet, &sheet.text[..offset(&sheet.text, statement)]];
            let keyword = cut(statement, " \t\n({\"'").0;
            match statement.strip_suffix('}').and_then(|rule| rule.split_once('{')) {
                _ if is_one_of(keyword, "@import") => return Err(refusal(&source, statement, EXTERNAL_STYLE)),
                _ if is_one_of(keyword, "@font-face @keyframes @-webkit-keyframes @page") => {}
                Some((prelude, body)) if keyword.starts_with('@') => {
                    self.add_block(sheet, body, selectors, Some(prelude), depth + 1)?;
                }
                Some((prelude, body)) => {
                    let doubt = doubt.or(selectors.and(Some(prelude)));
                    self.add_block(sheet, body, Some(prelude), doubt, depth + 1)?;
                }
                // The end of the sheet closes a rule that was left open.
                None if depth == 0 && statement.contains('{') => {
                    let (prelude, body) = cut(statement, "{");
                    self.add_block(sheet, &body[1..], Some(prelude), doubt, depth + 1)?;
                }
                None => declarations.extend(Declaration::from_css(statement, source)),
            }
        }
        match selectors {
            Some(selectors) if !declarations.is_empty() => self.add_rules(sheet, selectors, declarations.into(), doubt),
            _ => Ok(()),
        }
    }

    /// Adds a rule for each selector in a list with commas between.
    fn add_rules(
        &mut self,
        sheet: &Sheet,
        selectors: &'a str,
        declarations: Rc<[Rc<Declaration<'a>>]>,
        doubt: Option<&'a str>,
    ) -> Result<()> {
        const STEPS_PER_RULE: usize = 50;
        let is_in_root = sheet.element.0.parent_element() != Some(sheet.element.0.document().root_element());
        let root_index = self.drawing.root_index(sheet.element).filter(|_| is_in_root);
        for text in split_outside_brackets(selectors, b',') {
            self.budget.spend(STEPS_PER_RULE + text.len())?;
            let is_plain = text.len() <= MAX_SELECTOR_BYTES && !text.contains(":lang");
            let selector = is_plain.then(|| Selector::parse(text)).flatten();
            let class = selector.as_ref().and_then(|_| required_class(text));
            let doubt = doubt.or(selector.is_none().then_some(text));
            let rule = Rule { selector, declarations: declarations.clone(), doubt, root_index, order: self.rule_count };
            self.rules_by_class.entry(class).or_default().push(rule);
            self.rule_count += 1;
        }
        Ok(())
    }

    /// Gathers the declarations for `element` from its attributes, the style sheets and its inline style.
    fn find_matches(&self, element: Element<'a>) -> Result<Matches<'a>> {
        let classes = element.attribute("class").unwrap_or("").split_ascii_whitespace().map(Some).chain([None]);
        let root_index = self.drawing.root_index(element);
        let candidate = Candidate { element, budget: self.budget };
        let mut rules = Vec::new();
        for rule in classes.filter_map(|class| self.rules_by_class.get(&class)).flatten() {
            let applies = (rule.root_index.is_none() || rule.root_index == root_index)
                && rule.selector.as_ref().is_none_or(|selector| selector.matches(&candidate));
            self.budget.spend(if applies { 10 + rule.declarations.len() } else { 1 })?;
            rules.extend(applies.then_some(rule));
        }
        rules.sort_by_cached_key(|rule| (rule.selector.as_ref().map(Selector::specificity), rule.order));

        let mut matches = Matches::default();
        let before =
            |range: std::ops::Range<usize>| -> Source { [&element.0.document().input_text()[..range.start], ""] };
        for attribute in element.0.attributes().filter(|attribute| attribute.namespace().is_none()) {
            let source = before(attribute.range());
            matches.certain.extend(Declaration::from_attribute(attribute.name(), attribute.value(), source));
        }
        for rule in rules {
            let declarations = rule.declarations.iter().cloned();
            match rule.doubt {
                Some(doubt) => matches.doubtful.extend(declarations.map(|declaration| (declaration, doubt))),
                None => matches.certain.extend(declarations),
            }
        }
        let inline = without_comments(element.attribute("style").unwrap_or(""));
        let source = [element.text_before("style"), ""];
        matches
            .certain
            .extend(split_outside_brackets(&inline, b';').filter_map(|each| Declaration::from_css(each, source)));
        matches.certain.sort_by_key(|declaration| declaration.is_important);
        Ok(matches)
    }
}

/// A class that an element must have for `selector` to match it.
fn required_class(selector: &str) -> Option<&str> {
    SelectorTokenizer::from(selector).map_while(|token| token.ok()).fold(None, |class, token| match token {
        SelectorToken::ClassSelector(name) => Some(name),
        SelectorToken::DescendantCombinator | SelectorToken::ChildCombinator | SelectorToken::AdjacentCombinator => {
            None
        }
        _ => class,
    })
}

/// The length of the string, escape or other single character that `css` starts with.
fn token_length(css: &str) -> usize {
    let quote = css.chars().next().filter(|first| matches!(first, '"' | '\''));
    let mut is_escaped = false;
    for (position, letter) in css.char_indices().skip(usize::from(quote.is_some())) {
        let ends = quote.map_or(is_escaped || letter != '\\', |quote| !is_escaped && [quote, '\n'].contains(&letter));
        if ends {
            return position + letter.len_utf8();
        }
        is_escaped = !is_escaped && letter == '\\';
    }
    css.len()
}

/// `css` with only the line breaks of its comments.
fn without_comments(mut css: &str) -> String {
    let mut kept = String::new();
    while !css.is_empty() {
        if let Some(from_comment) = css.strip_prefix("/*") {
            let (comment, rest) = from_comment.split_once("*/").unwrap_or((from_comment, ""));
            kept.extend(comment.matches('\n'));
            css = rest;
        } else {
            let (token, rest) = css.split_at(token_length(css));
            kept += token;
            css = rest;
        }
    }
    kept
}

/// The trimmed parts of `css`. A part ends at a `separator` outside all strings and brackets, or after a block.
fn split_outside_brackets(mut css: &str, separator: u8) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (mut end, mut depth) = (0, 0_usize);
        while let Some(&byte) = css.as_bytes().get(end) {
            end += token_length(&css[end..]);
            match byte {
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth == 0 && (byte == separator || byte == b'}') {
                break;
            }
        }
        let part;
        (part, css) = css.split_at(end);
        (end > 0).then(|| part.trim_end_matches(char::from(separator)).trim())
    })
}

/// An element that a selector is tried on. Once the budget is spent, nothing matches, which ends the backtracking.
struct Candidate<'a> {
    element: Element<'a>,
    budget: &'a Budget,
}

impl simplecss::Element for Candidate<'_> {
    fn parent_element(&self) -> Option<Self> {
        let parent = self.element.0.parent_element().filter(|parent| parent.parent_element().is_some())?;
        self.budget.allows(2).then_some(Self { element: Element(parent), ..*self })
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        let earlier = self.element.0.prev_siblings().skip(1);
        let sibling = earlier.take_while(|_| self.budget.allows(2)).find(|node| node.is_element())?;
        Some(Self { element: Element(sibling), ..*self })
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.element.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        let value = self.element.attribute(name);
        self.budget.allows(1 + self.element.0.attributes().len() + value.map_or(0, str::len))
            && value.is_some_and(|value| operator.matches(value))
    }

    /// The drawing is read at rest, with nothing hovered over or focused.
    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        self.budget.allows(1 + self.element.0.attributes().len())
            && match class {
                PseudoClass::FirstChild => self.prev_sibling_element().is_none(),
                PseudoClass::Link => self.element.name() == "a" && self.element.href().is_some(),
                _ => false,
            }
    }
}
