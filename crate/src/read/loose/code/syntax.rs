//! Parses bracketed text into a tree, without deciding yet what is a point.
//!
//! ```text
//! items = { [ word ( "=" | ":" | "<-" ) ] value }    separated by spaces, commas, semicolons or pipes
//! value = word | [ function ] bracket items bracket
//! ```

use crate::read::labels::is_point_name;
use crate::read::ledger::TOO_DEEP;
use crate::read::words::{cut, has, offset, opens_with, run};
use crate::read::{Fault, Outcome};

const MAX_DEPTH: usize = 64;
const UNMATCHED: &str = "starts with an unmatched bracket: add its partner";

/// A value with its label. Every field is a slice of the text, and is empty if that part is absent.
pub(super) struct Item<'a> {
    /// The whole item.
    pub text: &'a str,
    /// The `A` of `A = (1, 2)` or `A(1, 2)`, or a key of an object.
    pub label: &'a str,
    /// The `np.array` of `np.array([1, 2])`.
    pub function: &'a str,
    /// A word, or a pair of brackets with their contents.
    pub value: &'a str,
    /// The items between the brackets. It is empty if they are all words without labels.
    pub children: Vec<Item<'a>>,
}

impl<'a> Item<'a> {
    pub fn has_brackets(&self) -> bool {
        opens_with(self.value, "([{")
    }

    /// Whether the value is a pair of brackets round plain words, like `(1, 2)`.
    pub fn is_flat_list(&self) -> bool {
        self.has_brackets() && self.children.is_empty()
    }

    /// The text between the brackets.
    pub fn inside(&self) -> &'a str {
        &self.value[1..self.value.len() - 1]
    }
}

/// The words, quoted strings, brackets and assignment signs of a text.
pub(super) fn tokens(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut depth = 0usize;
    std::iter::from_fn(move || {
        // Outside brackets, quotes are those of a CSV cell, which may hold a tuple.
        text = run(text, if depth == 0 { " \t\r\n,;|\"" } else { " \t\r\n,;|" }).1;
        let length = match text.as_bytes() {
            [] => return None,
            [b'<', b'-', ..] | [b':', b'=', ..] => 2,
            [b'"' | b'\'', ..] if depth > 0 => quoted_length(text),
            _ => word_length(text).max(1),
        };
        depth = (depth + usize::from(opens_with(text, "([{"))).saturating_sub(usize::from(opens_with(text, ")]}")));
        let token;
        (token, text) = text.split_at(length);
        Some(token)
    })
}

/// The length of the word that starts `text`. The `::` of `Vec2::new` is part of a word.
fn word_length(text: &str) -> usize {
    let mut rest = cut(text, " \t\r\n,;|([{)]}:=<\"").1;
    while let Some(after) = rest.strip_prefix("::").or(rest.strip_prefix('<').filter(|after| !after.starts_with('-'))) {
        rest = cut(after, " \t\r\n,;|([{)]}:=<\"").1;
    }
    text.len() - rest.len()
}

/// The length of the quoted string that starts `text`. A string that is not closed ends with its line.
fn quoted_length(text: &str) -> usize {
    let (quote, mut is_escaped) = (text.as_bytes()[0], false);
    let is_end = |byte| {
        let was_escaped = is_escaped;
        is_escaped = !was_escaped && byte == b'\\';
        !was_escaped && (byte == quote || byte == b'\n')
    };
    text[1..].bytes().position(is_end).map_or(text.len(), |end| end + 2)
}

pub(super) fn is_assignment_sign(token: &str) -> bool {
    matches!(token, "=" | ":" | ":=" | "<-")
}

/// The items at the top of the text.
pub(super) fn parse(text: &str) -> Outcome<'_, Vec<Item<'_>>> {
    Ok(parse_items(text, &mut tokens(text), None, 0)?.0)
}

/// Parses items up to the partner of the `opening` bracket, or to the end. Returns them and their last token.
fn parse_items<'a>(
    text: &'a str,
    tokens: &mut impl Iterator<Item = &'a str>,
    opening: Option<&'a str>,
    depth: usize,
) -> Outcome<'a, (Vec<Item<'a>>, &'a str)> {
    let from = |token: &str| &text[offset(text, token)..];
    let (mut items, mut label) = (Vec::<Item>::new(), None);
    while let Some(token) = tokens.next() {
        let mut item = Item { text: token, label: &token[..0], function: &token[..0], value: token, children: vec![] };
        if is_assignment_sign(token) {
            // In `Shape B: P = (1, 2)`, P was taken for the value of B, and now turns out to be a label.
            if let Some(last) = items.last_mut().filter(|last| !last.has_brackets()) {
                label = Some(last.value);
                (last.text, last.value, last.label) = (last.label, last.label, &token[..0]);
                items.pop_if(|last| last.text.is_empty());
                continue;
            }
        } else if opens_with(token, ")]}") {
            match (opening, token) {
                (Some("("), ")") | (Some("["), "]") | (Some("{"), "}") if label.is_none() => return Ok((items, token)),
                // This is the number of an entry in a list, like `2)`.
                (None, ")") if items.last().is_some_and(|last| !last.has_brackets() && last.text.len() < 5) => continue,
                _ => {
                    return Err(label
                        .map_or(Fault(from(opening.unwrap_or(token)), UNMATCHED), |key| Fault(key, "has no value")));
                }
            }
        } else if opens_with(token, "([{") {
            if depth == MAX_DEPTH {
                return Err(Fault(from(token), TOO_DEEP));
            }
            let (children, closing) = parse_items(text, tokens, Some(token), depth + 1)?;
            item.value = span(text, token, closing);
            item.text = item.value;
            if children.iter().any(|child| child.has_brackets() || !child.label.is_empty()) {
                item.children = children;
            }
            if label.is_none() {
                label = take_word_before(text, &mut items, &mut item, depth);
            }
        }
        if let Some(label) = label.take() {
            (item.text, item.label) = (span(text, label, item.text), label);
        }
        items.push(item);
    }
    match opening {
        Some(bracket) => Err(Fault(from(bracket), UNMATCHED)),
        None => Ok((items, &text[text.len()..])),
    }
}

/// Joins the last of `items` to the `brackets` after it, if it is their function or label. Returns the label.
fn take_word_before<'a>(
    text: &'a str,
    items: &mut Vec<Item<'a>>,
    brackets: &mut Item<'a>,
    depth: usize,
) -> Option<&'a str> {
    let last = items.last_mut().filter(|last| last.value.trim_start_matches('*').starts_with(char::is_alphabetic))?;
    let (key, word) = (last.label, last.value);
    let between = &text[offset(text, word) + word.len()..offset(text, brackets.text)];
    // Inside other brackets or after an equals sign, `c(1, 2)` is a list in R.
    let is_name = is_point_name(word) && (word != "c" || (depth == 0 && key.is_empty()));
    let starts_line = || {
        text[..offset(text, word)].trim_end_matches([' ', '\t', '"']).bytes().last().is_none_or(|byte| byte == b'\n')
    };
    let is_declaration = between.is_empty() && brackets.value.starts_with("{{");
    if key.is_empty() && (is_declaration || is_name && (!has(between, ",;\n") || starts_line())) {
        items.pop();
        Some(word)
    } else if is_name && !has(last.text, "=") && between.is_empty() {
        // In `Triangle: A(1, 2)`, the key is a heading.
        (last.text, last.value, last.label) = (key, key, &key[..0]);
        Some(word)
    } else if between.is_empty() {
        items.pop();
        (brackets.text, brackets.function) = (span(text, word, brackets.text), word);
        Some(key).filter(|key| !key.is_empty())
    } else {
        None
    }
}

/// The part of `text` from the start of `first` to the end of `last`.
fn span<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[offset(text, first)..offset(text, last) + last.len()]
}
