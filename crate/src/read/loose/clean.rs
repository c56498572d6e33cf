//! Evens out line ends, spaces and signs, and removes comments and notation. Every line keeps its number.

use super::cells::{Separator, nonempty_cells, without_empty};
use super::table::{is_commented_header, is_heading, names_only_x_and_y};
use crate::read::labels::side_named_by;
use crate::read::words::{DIGITS, count_numbers, cut, has, is_numeric, is_spreadsheet_error, opens_with, run};
use csv_core::{ReadRecordResult, ReaderBuilder};

/// Stands for a line that was all comment, which unlike an empty line does not part two shapes.
pub(super) const COMMENT: &str = "\r";

/// Returns the text in plain characters without comments or notation, and whether its comments held any number. A
/// comment that is a table's header, or a heading that says A or B, is kept as an ordinary line.
pub(super) fn clean(text: &str) -> (String, bool) {
    let (mut plain, mut previous) = (String::new(), ' ');
    // Among straight quotes, curly ones are part of a string.
    let has_straight_quotes = text.contains('"');
    for character in text.chars() {
        match character {
            '\n' if previous == '\r' => {}
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{1a}' | '\0' => {}
            // This narrow space groups thousands, so it must not split a number in two.
            '\u{202f}' if previous.is_ascii_digit() => plain.push(character),
            '“' | '”' | '„' if !has_straight_quotes => plain.push('"'),
            _ => plain.push(plain_form(character)),
        }
        previous = character;
    }
    let (mut cleaned, mut had_numbers) = (String::new(), false);
    let plain = with_records_on_one_line(plain);
    let row_width = width_of_first_row(&plain);
    let (mut depth, mut is_above_rows) = (0, true);
    for line in plain.lines() {
        let (kept, comment) = split_off_comment(line);
        let remark = run(comment, "#%/ \t").1;
        if !kept.trim().is_empty() || comment.is_empty() {
            cleaned += &without_notation(kept);
            depth += kept.matches(['(', '[', '{']).count() as isize - kept.matches([')', ']', '}']).count() as isize;
            is_above_rows &= !has(kept, DIGITS);
        } else if depth == 0
            && (says_what_rows_are(remark, row_width)
                || (is_above_rows && row_width == Some(3) && names_only_x_and_y(remark) && !has(remark, DIGITS)))
        {
            cleaned += remark;
        } else if !is_heading(remark) {
            cleaned += COMMENT;
        }
        had_numbers |= has(comment, DIGITS);
        cleaned.push('\n');
    }
    (cleaned, had_numbers)
}

/// Whether a comment is a table's header, or a heading that says A or B.
fn says_what_rows_are(comment: &str, row_width: Option<usize>) -> bool {
    is_commented_header(comment, row_width) || (is_heading(comment) && side_named_by(comment).is_some())
}

/// The number of cells in the first line that has two numbers.
fn width_of_first_row(text: &str) -> Option<usize> {
    let rows = text.lines().map(|line| split_off_comment(line).0);
    let mut cells = rows.map(|line| without_empty(Separator::of_table(&[line]).cells(line)));
    cells.find(|cells| count_numbers(cells) > 1).map(|cells| cells.len())
}

/// The ASCII character that a typographic one stands for.
fn plain_form(character: char) -> char {
    match character {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '\u{2212}' | '\u{2010}'..='\u{2014}' | '•' | '◦' => '-',
        '‘' | '’' => '\'',
        '⟨' => '(',
        '⟩' => ')',
        // The full-width forms of ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}

/// Puts each CSV record on one line. The line breaks of its quoted cells follow it, so later lines keep their numbers.
fn with_records_on_one_line(text: String) -> String {
    if !text.lines().any(|line| line.matches('"').count() % 2 == 1) || text.matches('"').count() % 2 == 1 {
        return text;
    }
    let uses = |mark: &u8| text.as_bytes().windows(2).filter(|two| two.contains(mark) && two.contains(&b'"')).count();
    let mut reader = ReaderBuilder::new().delimiter(b"|\t;,".iter().copied().max_by_key(uses).unwrap_or(b',')).build();
    let (mut cells, mut ends) = ([0; 1024], [0; 64]);
    let (mut joined, mut start, mut end) = (String::new(), 0, 0);
    while start < text.len() {
        let (state, read, ..) = reader.read_record(&text.as_bytes()[end..], &mut cells, &mut ends);
        end += read;
        if matches!(state, ReadRecordResult::Record | ReadRecordResult::End) {
            let (empty_lines, record) = run(&text[start..end], "\n");
            joined.extend([empty_lines, &record.trim_end_matches('\n').replace('\n', " ")]);
            joined.extend(
                record.matches('\n').enumerate().flat_map(|(place, end)| [if place > 0 { COMMENT } else { "" }, end]),
            );
            start = end;
        }
    }
    joined
}

/// Cuts a line into the part to read and its comment.
fn split_off_comment(line: &str) -> (&str, &str) {
    let indent = run(line, " \t").0.len();
    let mut in_quotes = false;
    for (index, mark) in line.bytes().enumerate() {
        in_quotes ^= mark == b'"' && !line[..index].ends_with('\\');
        let is_mark = matches!(line.as_bytes()[index..], [b'#' | b'%', ..] | [b'/', b'/', ..]);
        if in_quotes || !is_mark || (index > 0 && !line[..index].ends_with([' ', '\t'])) {
            continue;
        }
        let (before, comment) = line.split_at(index);
        let remark = run(comment, "#%/ ").1;
        if starts_with_error_cell(comment, index == indent) || (index == indent && may_be_row(comment)) {
            return (line, "");
        }
        // "Point #1" is a label, and "| # |" a column's name.
        if index == indent || !(opens_with(&comment[1..], DIGITS) || opens_with(remark, "|\t,;")) {
            return (before, comment);
        }
    }
    (line, "")
}

/// Whether text that starts with `#` is a spreadsheet's error cell. A line of `###` or `### Title` is a comment.
fn starts_with_error_cell(text: &str, starts_line: bool) -> bool {
    let (cell, rest) = cut(text, " \t,;|");
    let next = cut(rest.trim_start(), " \t,;|").0;
    let is_among_cells = opens_with(rest, "\t,;|") || is_numeric(next) || (next.is_empty() && !starts_line);
    is_spreadsheet_error(cell) && (is_among_cells || !cell.ends_with('#'))
}

/// Whether the line is like `#2,4,0`, whose first cell may be a label. Only the table can tell.
fn may_be_row(line: &str) -> bool {
    let is_tag = line.starts_with('#') && !opens_with(&line[1..], " \t#") && !has(line, "([:");
    let cells = || nonempty_cells(line, if has(line, ",;|\t") { ",;|\t" } else { " " });
    is_tag && (has(line, ",;|\t") || opens_with(&line[1..], DIGITS)) && count_numbers(&cells()[1..]) > 1
}

/// Drops a notebook's prompt, the LaTeX that Desmos copies, and the `np.float64(…)` that NumPy prints round a scalar.
fn without_notation(line: &str) -> String {
    let prompt =
        ["Out[", "In ["].iter().find_map(|prompt| run(line.strip_prefix(prompt)?, DIGITS).1.strip_prefix("]:"));
    let mut line = prompt.unwrap_or(line).to_string();
    if has(&line, "\\_") {
        for (notation, meaning) in [
            ("\\left", ""),
            ("\\right", ""),
            ("\\ ", " "),
            ("\\{", "{"),
            ("\\}", "}"),
            ("\\operatorname{polygon}", "polygon"),
        ] {
            line = line.replace(notation, meaning);
        }
        line =
            replace_notation(&line, "_{", |rest| rest.split_once('}').map(|(index, rest)| (format!("_{index}"), rest)));
        line = replace_notation(&line, "\\frac{", |rest| {
            let (above, rest) = rest.split_once("}{")?;
            rest.split_once('}').map(|(below, rest)| (format!("{above}/{below}"), rest))
        });
    }
    replace_notation(&line, "np.", |rest| {
        let (value, rest) = run(run(rest, "floatinu123468").1.strip_prefix('(')?, "0123456789+-.enaif");
        Some((value.into(), rest.strip_prefix(')')?))
    })
}

/// Replaces each `opening` and the notation after it by its plain form. `unwrap` gives that form and the text after it.
fn replace_notation(line: &str, opening: &str, unwrap: fn(&str) -> Option<(String, &str)>) -> String {
    let mut parts = line.split(opening);
    let first = parts.next().unwrap_or_default().to_string();
    parts.fold(first, |text, part| match unwrap(part) {
        // The space keeps the whole part of a mixed fraction apart from the rest.
        Some((plain, rest)) if plain.contains('/') && text.ends_with(|last: char| last.is_ascii_digit()) => {
            text + " " + &plain + rest
        }
        Some((plain, rest)) => text + &plain + rest,
        None => text + opening + part,
    })
}
