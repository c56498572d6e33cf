//! The lines of a table that are no points: titles, footers, headings and totals. A broken row must not pass for one.

use crate::read::labels::{PLACEMENT_KEYS, SIZE_KEYS, mentions_shape, side_named_by};
use crate::read::ledger::{INCOMPLETE, not_a_number};
use crate::read::loose::cells::{Separator, nonempty_cells, without_empty};
use crate::read::words::{
    COUNTED_NOUNS, bare, count_numbers, cut, has, is_date, is_integer, is_number, is_numeric, is_one_of,
    is_placeholder, is_wordy, strip,
};
use crate::read::{Fault, Outcome};

pub(super) const NO_POINT: &str = "is not a point like the others: correct it, or put # before it";

/// Whether the line introduces a shape, like `Shape 2`, `second polygon`, `Vertices of B` or `B:`.
pub(in crate::read::loose) fn is_heading(line: &str) -> bool {
    if !line.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return false;
    }
    let words = nonempty_cells(line, " \t,;|:=");
    let is_letter = |word: &str| bare(word).len() == 1 && !is_numeric(word);
    let names_list = words.iter().any(|word| is_one_of(word, COUNTED_NOUNS)) && side_named_by(line).is_some();
    matches!(words[..], [word] if is_letter(word))
        || (words.len() < 5 && count_numbers(&words) < 2 && (mentions_shape(line) || names_list))
}

/// Whether a row's whole label says that it sums up the others. "Mean Low Water" does not.
pub(super) fn is_summary(line: &str) -> bool {
    let words = "total totals subtotal grand sum mean average avg median count std summe gesamt mittelwert somme moyenne \
                 suma promedio totale somma totaal soma итого Итого 合計 合计 总计";
    let label = nonempty_cells(cut(line, "0123456789").0, " \t,;|:=.-()");
    !label.is_empty() && label.iter().all(|word| is_one_of(bare(word), words))
}

/// Refuses a line like `top,,` or `one,two`, which may be a row that has lost its numbers because it has as many cells
/// as the row `model`.
pub(super) fn check_blank_row<'a>(line: &'a str, separator: Separator, model: &[&str]) -> Outcome<'a> {
    let cells = separator.cells(line);
    let fills_row =
        without_empty(cells.clone()).len() == model.len() || model.first().is_some_and(|cell| !is_number(cell));
    let is_row_like = cells.len() == model.len() && fills_row && !cells.iter().any(|cell| has(cell, " :"));
    if is_row_like && !separator.is_spaces(line) { Err(Fault(line, INCOMPLETE)) } else { Ok(()) }
}

/// Refuses a line above or below the rows that may be a broken row, like `model`, rather than a title or a footer.
pub(super) fn check_caption<'a>(line: &'a str, separator: Separator, model: &[&str]) -> Outcome<'a> {
    let (cells, words) = (without_empty(separator.cells(line)), nonempty_cells(line, " \t,;|"));
    let Some(&opening) = words.first() else { return Ok(()) };
    if let Some((key, value)) = line.split_once([':', '=']) {
        let changes_points = is_one_of(bare(key), PLACEMENT_KEYS) || is_one_of(bare(key), SIZE_KEYS);
        if changes_points && is_number(cut(bare(value), " ,;").0) {
            return Err(Fault(
                line,
                "gives a position or a size beside the rows: remove it, and list the points where they end up",
            ));
        }
    }
    let numbers = count_numbers(&cells);
    let label = model.first().filter(|cell| !is_number(cell));
    let is_short = words.len() <= model.len().max(2);
    let is_broken = if is_date(opening) {
        false
    } else if !words.iter().any(|word| is_wordy(word) && !is_numeric(word)) {
        words.iter().any(|word| is_numeric(word)) || (label.is_some() && cells.len() == 1 && has(line, ",;|\t"))
    } else if is_number(opening) {
        // "3 points" is a footer, and "3. Triangle" a title.
        let is_count =
            is_integer(opening) && words.get(1).is_some_and(|word| is_one_of(strip(word, ".:"), COUNTED_NOUNS));
        !is_count && !opening.ends_with('.') && (is_short || (numbers > 0 && !separator.is_spaces(line)))
    } else if separator.is_spaces(line) {
        is_short && numbers > 0 && label.is_some_and(|label| is_wordy(label) && !line.contains(':'))
    } else {
        let is_row_like = label.is_some() || cells.len() == model.len();
        is_row_like && !cells.first().unwrap_or(&line).ends_with(':') && numbers > 0
    };
    let has_gaps = words.iter().filter(|word| is_placeholder(word)).count() > 1;
    if is_broken || has_gaps { Err(likeliest_fault(line, &cells)) } else { Ok(()) }
}

/// The likeliest fault of a line that is no point.
pub(super) fn likeliest_fault<'a>(line: &'a str, cells: &[&'a str]) -> Fault<'a> {
    match (cells.iter().find(|cell| is_numeric(cell) && !is_number(cell)), cells) {
        (Some(cell), _) => not_a_number(cell),
        (_, [.., first, second]) if is_number(first) && !is_number(second) && !second.is_empty() => {
            not_a_number(second)
        }
        _ => Fault(line, if count_numbers(cells) == 1 && !is_wordy(line) { INCOMPLETE } else { NO_POINT }),
    }
}
