//! Lists of points as people type them and programs print them.
//!
//! After comments and a search direction are taken out, the text must fit one of two grammars as a whole: [`code`], if
//! its coordinates are in brackets or have keys, and [`table`] otherwise.

mod cells;
mod clean;
mod code;
mod direction;
mod numbers;
mod table;

use super::{Ledger, Reading};
use crate::error::Result;

/// Reads the shapes and any search direction in a text that is in none of the file formats, as code or as a table.
pub(super) fn read(text: &str, most_shapes: usize) -> Result<Reading> {
    let (mut text, had_numbers_in_comments) = clean::clean(text);
    let direction = direction::take_direction(&mut text)?;
    if direction.is_some() && !text.contains(|each: char| each.is_ascii_digit()) {
        return Ok(Reading { direction, ..Reading::new("a direction", Vec::new(), Vec::new()) });
    }
    let mut ledger = Ledger::new(&text);
    ledger.ignored.extend(had_numbers_in_comments.then_some("comments"));
    ledger.drops_closing_point = text.as_bytes().windows(7).any(|word| word.eq_ignore_ascii_case(b"polygon"));
    let format = code::read(&text, &mut ledger).unwrap_or_else(|| table::read(&text, &mut ledger).map(|()| "a table"));
    Ok(Reading { direction, ..ledger.into_reading(format, most_shapes)? })
}
