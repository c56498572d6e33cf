//! The search direction that a text may give beside its shapes: `d = (1, 0)`, `dir: 1 0` or `"direction": [1, 0]`.

use super::cells::nonempty_cells;
use super::numbers::add_bracketed;
use crate::error::Result;
use crate::read::Fault;
use crate::read::ledger::{Ledger, explain};
use crate::read::words::{count_numbers, cut, is_numeric, is_one_of, offset, opens_with, run, strip};

/// A name, and the numbers that the text gives it.
struct Assignment<'a> {
    name: &'a str,
    numbers: &'a str,
    /// From the name to the end of the value.
    whole: &'a str,
}

/// Reads the direction, if there is one, and blanks it out of the text.
pub(super) fn take_direction(text: &mut String) -> Result<Option<Vec<f64>>> {
    let assignments = outer_assignments(text, |name| is_one_of(name, "dir direction") || matches!(name, "c" | "d"));
    // After a point called c, d is the next point.
    let has_point_c = assignments.iter().any(|each| each.name == "c");
    let mut directions = assignments.iter().filter(|each| each.name.len() > 1 || !has_point_c);
    let Some(direction) = directions.next() else { return Ok(None) };
    if let Some(second) = directions.next() {
        return Err(explain(text, Fault(second.whole, "is a second direction: give just one")));
    }
    let mut ledger = Ledger::new(text);
    let added = add_bracketed(direction.numbers, false, &mut ledger).and_then(|()| ledger.check_grouping());
    added.map_err(|fault| explain(text, fault))?;
    if ledger.count() > 1 {
        return Err(explain(text, Fault(direction.whole, "is not one direction: write it like d = (1, 0)")));
    }
    let (coordinates, start) = (ledger.coordinates, offset(text, direction.whole));
    let blank = direction.whole.replace(|each| each != '\n', " ");
    text.replace_range(start..start + direction.whole.len(), &blank);
    Ok(Some(coordinates))
}

/// The assignments of numbers to the wanted names, at the top of the text or of its outermost brackets.
fn outer_assignments(text: &str, is_wanted: fn(&str) -> bool) -> Vec<Assignment<'_>> {
    let (mut assignments, mut depth, mut end) = (Vec::new(), 0, 0);
    for piece in text.split_inclusive([' ', '\t', '\n', ',', ';', ':', '=', '(', '[', '{', '}', ']', ')']) {
        let (word, start) = (cut(piece, " \t\n,;:=([{}])").0, offset(text, piece));
        if depth <= 1 && start >= end && is_wanted(strip(word, "\"'$")) {
            assignments.extend(assignment(&text[start..], word).inspect(|found| end = start + found.whole.len()));
        }
        depth += i32::from(piece.ends_with(['(', '[', '{'])) - i32::from(piece.ends_with([')', ']', '}']));
    }
    assignments
}

/// The assignment at the start of `text`, whose first word is `word`, if its value starts like a point.
fn assignment<'a>(text: &'a str, word: &'a str) -> Option<Assignment<'a>> {
    let (sign, value) = run(&text[word.len()..], " \t:=");
    let name = strip(word, "\"'$");
    let (value, call_end) = value.strip_prefix("np.array(").map_or((value, ""), |inner| (inner, ")"));
    let (numbers, rest) = if opens_with(value, "([") {
        let (numbers, rest) = cut(&value[1..], "([{}])");
        // R writes every list as `c(1, 2)`.
        let is_list_in_r = name == "c" && sign.is_empty() && numbers.matches(',').count() > 2;
        (numbers, rest.strip_prefix([')', ']']).filter(|_| !is_list_in_r)?.strip_prefix(call_end)?)
    } else if sign.contains([':', '=']) {
        Some(cut(value, "\n:=")).filter(|(_, rest)| !opens_with(rest, ":="))?
    } else {
        return None;
    };
    let cells = nonempty_cells(numbers, " \t\n,;|");
    let is_point = cells.len() > 1 && is_numeric(cells[0]) && (opens_with(value, "([") || count_numbers(&cells) > 1);
    is_point.then(|| Assignment { name, numbers, whole: &text[..offset(text, rest)] })
}
