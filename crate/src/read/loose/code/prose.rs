//! The words that may stand round bracketed points.
//!
//! Prose is made of plain words, bullets and joining signs like `--`. It may hold a number only as a caption does
//! (`Exercise 3`, `4 points`, `2.`), and it holds no arithmetic, no assignment and no word that moves the points.

use super::syntax::{Item, is_assignment_sign, tokens};
use super::{HAS_PLACEMENT, HAS_SIZE, names_the_axes};
use crate::read::labels::{is_point_name, mentions_shape, side_named_by};
use crate::read::ledger::NOT_PART_OF_A_POINT;
use crate::read::words::{
    COUNTED_NOUNS, DIGITS, has, is_date, is_integer, is_number, is_numeric, is_one_of, is_wordy, offset, opens_with,
    strip,
};
use crate::read::{Fault, Outcome};

/// Nouns that a number may follow.
const NUMBERED_NOUNS: &str = "exercise problem question task example homework sheet page figure fig step part case \
    point vertex corner node id no index version";
/// Words which say that the points are not where they are written, or are not the shape's corners.
const MOVING_WORDS: &str = "shift shifted translate translated move moved offset rotate rotated scale scaled \
    reflected mirrored plus minus times transpose transposed";
const ROUND_WORDS: &str = "radius diameter circle ellipse arc sphere controls";
/// Functions that a script may call on its points without changing them.
const DISPLAY_FUNCTIONS: &str = "plot fill scatter patch show print disp figure convhull convexhull polygon";

/// Whether brackets outside all others hold no point, as in `(x, y)`, `(in mm)`, `(3 marks)` and `plot(xs, ys)`.
pub(super) fn is_remark(item: &Item) -> bool {
    let words: Vec<&str> = tokens(item.inside()).take(32).collect();
    let has_numbers = words.iter().any(|word| is_numeric(word));
    if !item.function.is_empty() {
        return !has_numbers && (is_display_function(item.function) || item.function == "new");
    }
    let is_count = matches!(words[..], [_, noun, ..] if is_one_of(noun, COUNTED_NOUNS));
    let is_phrase = is_count || (!has_numbers && (words.len() == 1 || is_wordy(item.value)));
    let is_numbered = words.windows(2).any(|two| is_one_of(strip(two[0], "."), NUMBERED_NOUNS) && is_numeric(two[1]));
    item.is_flat_list() && (names_the_axes(item) || (item.label.is_empty() && (is_phrase || is_numbered)))
}

fn is_display_function(name: &str) -> bool {
    is_one_of(name.rsplit('.').next().unwrap_or(name), DISPLAY_FUNCTIONS)
}

/// Refuses whatever is not prose in the text between two points or lists, or before the first or after the last.
pub(super) fn check(gap: &str, follows_points: bool, precedes_points: bool) -> Outcome<'_> {
    let last = gap.matches('\n').count();
    for (index, line) in gap.split('\n').enumerate() {
        let words: Vec<&str> = tokens(line).collect();
        let (is_after_points, is_before_points) = (follows_points && index == 0, precedes_points && index == last);
        // A title above all the points may hold any number, as a date or a course's name does.
        let is_title = !follows_points
            && !is_before_points
            && words.first().is_some_and(|word| is_date(word) || (is_wordy(word) && !is_numeric(word)))
            && !words.windows(2).any(|two| is_number(two[0]) && is_number(two[1]));
        for place in 0..words.len() {
            let starts_entry = !is_after_points && is_before_points && place == 0;
            if let Some(problem) = problem_with_word(line, &words, place, is_title, starts_entry) {
                let shows_line = !is_numeric(words[place]) || problem != NOT_PART_OF_A_POINT;
                return Err(Fault(if shows_line { line } else { words[place] }, problem));
            }
        }
        let ends_with_factor = is_before_points
            && words.last().is_some_and(|word| is_number(word) && !word.ends_with('.') && line.ends_with(word));
        if ends_with_factor
            || is_after_points && opens_with(line, "'[")
            || is_before_points && line.ends_with('-') && !line.ends_with("--")
        {
            return Err(Fault(line, WOULD_CHANGE));
        }
    }
    Ok(())
}

const WOULD_CHANGE: &str = "would change the points: paste the result instead, like (1, 2), (3, 4)";

/// Why the word at `place` among a line's `words` is not prose, if it is not. `starts_entry` says that it is the first
/// word on a line with points, where a bullet or an entry's number may stand.
fn problem_with_word(
    line: &str,
    words: &[&str],
    place: usize,
    is_title: bool,
    starts_entry: bool,
) -> Option<&'static str> {
    let word_at = |index: usize| words.get(index).copied().unwrap_or_default();
    let (before, word, after) = (word_at(place.wrapping_sub(1)), word_at(place), word_at(place + 1));
    let plain = strip(word, ".*");
    let is_bullet = word == "*" && starts_entry;
    let is_arithmetic = (word != "**" && plain.is_empty() && word.contains('*') && !is_bullet && before != "import")
        || has(word, "+^@")
        || word.contains(['×', '·', '÷'])
        || matches!(word, "/" | "./")
        || (word.starts_with('.') && word[1..].starts_with(char::is_alphabetic))
        || (is_numeric(word) && word.ends_with(['*', '/']));
    let is_call = after == "("
        && word.starts_with(char::is_alphabetic)
        && line[offset(line, word) + word.len()..].starts_with('(');
    if is_arithmetic {
        Some(WOULD_CHANGE)
    } else if is_one_of(plain, MOVING_WORDS) && (!is_title || is_assignment_sign(after)) {
        Some(HAS_PLACEMENT)
    } else if is_one_of(plain, ROUND_WORDS) && (!is_title || is_numeric(after) || is_assignment_sign(after)) {
        Some(HAS_SIZE)
    } else if is_call && !is_display_function(word) && !is_point_name(word) && !is_one_of(word, "conv") {
        Some("calls a function that is not known here: remove it, and leave only points like (1, 2)")
    } else if matches!(word, "=" | "<-" | ":=")
        && !after.is_empty()
        && !line[..offset(line, after)].ends_with('"')
        && !is_display_function(after)
        && !is_one_of(after, "new conv &")
    {
        Some("is an assignment that gives no points: remove it, and leave only lists like P = [(1, 2), (3, 4)]")
    } else if is_numeric(word) && word != "?" {
        let number = strip(word, ".*");
        let is_caption = is_one_of(strip(before, ".*"), NUMBERED_NOUNS)
            || mentions_shape(before)
            || is_one_of(strip(after, ".:"), COUNTED_NOUNS)
            || (before == ":" && is_one_of(word_at(place.wrapping_sub(2)), NUMBERED_NOUNS));
        let is_dimension = is_one_of(number, "2d 3d");
        let is_entry_number = starts_entry && is_integer(number) && !is_numeric(after);
        let is_allowed = is_title || is_dimension || is_entry_number || (is_caption && !is_numeric(after));
        (!is_allowed || !has(word, DIGITS)).then_some(NOT_PART_OF_A_POINT)
    } else {
        None
    }
}

/// The last line or sentence of `gap` that introduces a shape, like `Shape B` or `the triangle with corners`. Only the
/// last two that have letters are considered.
pub(super) fn heading(gap: &str) -> Option<&str> {
    let is_heading = |part: &&str| mentions_shape(part) || side_named_by(part).is_some();
    gap.rsplit('\n')
        .flat_map(|line| line.rsplit(". "))
        .filter(|part| part.contains(char::is_alphabetic))
        .take(2)
        .find(is_heading)
}
