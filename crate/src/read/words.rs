//! Cuts text at ASCII marks, and recognises the numbers in it.

pub(super) const DIGITS: &str = "0123456789";

/// Nouns that a count may come before, as in the footer "3 points".
pub(super) const COUNTED_NOUNS: &str =
    "points pts vertices corners nodes rows columns lines items entries records results sides coordinates marks";

/// The text before the first of `marks`, which here and below are ASCII, and the rest.
pub(super) fn cut<'a>(text: &'a str, marks: &str) -> (&'a str, &'a str) {
    text.split_at(text.bytes().position(|byte| is_among(byte, marks)).unwrap_or(text.len()))
}

/// The run of `marks` at the start of the text, and the rest.
pub(super) fn run<'a>(text: &'a str, marks: &str) -> (&'a str, &'a str) {
    text.split_at(text.bytes().position(|byte| !is_among(byte, marks)).unwrap_or(text.len()))
}

/// Whether `byte` is one of `marks`.
pub(super) fn is_among(byte: u8, marks: &str) -> bool {
    marks.bytes().any(|mark| mark == byte)
}

/// Whether the text holds any of `marks`.
pub(super) fn has(text: &str, marks: &str) -> bool {
    !cut(text, marks).1.is_empty()
}

/// Whether the text starts with any of `marks`.
pub(super) fn opens_with(text: &str, marks: &str) -> bool {
    text.bytes().next().is_some_and(|byte| is_among(byte, marks))
}

/// The text without any of `marks` at either end.
pub(super) fn strip<'a>(text: &'a str, marks: &str) -> &'a str {
    text.trim_matches(|each: char| each.is_ascii() && is_among(each as u8, marks))
}

/// The text without the spaces, quotes, Markdown emphasis or dollar signs round it.
pub(super) fn bare(text: &str) -> &str {
    text.trim_matches([' ', '\t', '\n', '\r', '"', '\'', '`', '*', '$'])
}

/// Where `part`, a slice of `text`, starts.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Whether `word` is among the space-separated words of `list`, in upper or lower case.
pub(super) fn is_one_of(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|member| member.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether the text is one or more digits, with no sign.
pub(super) fn is_integer(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The value of a decimal, with a point or a comma, a fraction like `3/4`, or a mixed one like `1 1/2`.
pub(super) fn number(cell: &str) -> Option<f64> {
    let cell = bare(cell);
    // The standard parser also takes words like `inf`, which are no coordinates.
    let decimal = |text: &str| text.parse::<f64>().ok().filter(|_| has(text, DIGITS));
    if let Some(value) = decimal(cell) {
        return Some(value);
    }
    if let Some((whole, part)) = cell.split_once(' ') {
        let size = decimal(whole).filter(|_| is_mixed_fraction(whole, part))?.abs() + number(part)?;
        return Some(if whole.starts_with('-') { -size } else { size });
    }
    match (cell.split_once(','), cell.split_once('/')) {
        (Some((whole, part)), _) if has(whole, DIGITS) && !part.is_empty() => decimal(&format!("{whole}.{part}")),
        (_, Some((above, below))) if is_integer(below) && !has(above, ".eE") => {
            Some(decimal(above)? / decimal(below)?).filter(|value| value.is_finite())
        }
        _ => None,
    }
}

/// Whether two words make a mixed fraction, like `1` and `1/2`.
pub(super) fn is_mixed_fraction(whole: &str, part: &str) -> bool {
    let is_proper = || {
        part.split_once('/').is_some_and(|(above, _)| is_integer(above)) && number(part).is_some_and(|part| part < 1.0)
    };
    is_integer(strip(whole, "+-")) && strip(whole, "+-") != "0" && is_proper()
}

/// Whether [`number`] can read the cell.
pub(super) fn is_number(cell: &str) -> bool {
    // Each cell is tested several times, and the usual ones need not be converted for that.
    let digits = cell.bytes().filter(u8::is_ascii_digit).count();
    let others = usize::from(cell.starts_with('-')) + usize::from(cell.contains('.'));
    digits > 0 && (digits + others == cell.len() || number(cell).is_some())
}

pub(super) fn count_numbers(cells: &[&str]) -> usize {
    cells.iter().filter(|cell| is_number(cell)).count()
}

/// Whether the cell is what programs print where a number is missing or left out.
pub(super) fn is_placeholder(cell: &str) -> bool {
    let list = "nan na n/a <na> inf infinity ∞ null none nil undefined ? ... … ⋮";
    is_one_of(strip(bare(cell), "+-"), list) || is_spreadsheet_error(bare(cell))
}

/// Whether the cell is like `#DIV/0!` or `#N/A`, in any language, or is the `###` of a column that is too narrow.
pub(super) fn is_spreadsheet_error(cell: &str) -> bool {
    let Some(name) = cell.strip_prefix('#') else { return cell.starts_with("Err:") };
    let is_shouted = name.ends_with(['!', '?']) && !name.contains(char::is_lowercase) && name.len() > 2;
    is_shouted || is_one_of(name, "n/a n/d n/b nv н/д Н/Д") || (!name.is_empty() && strip(name, "#").is_empty())
}

/// Whether the cell is like `(2.5)`, which is how accountants write a negative number.
pub(super) fn is_bracketed_number(cell: &str) -> bool {
    bare(cell).strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).is_some_and(is_number)
}

/// Whether the cell is meant as a number, though perhaps not a valid one. A placeholder like `NaN` counts.
pub(super) fn is_numeric(cell: &str) -> bool {
    opens_with(run(bare(cell), "+-.").1, DIGITS) || is_placeholder(cell) || is_bracketed_number(cell)
}

/// Whether the cell is like `1,234`, `1.234` or `12 345,6`, where the first mark may group thousands.
pub(super) fn may_be_grouped(cell: &str) -> bool {
    let (lead, rest) = run(strip(bare(cell), "+-"), DIGITS);
    let is_group = opens_with(rest, ",. ") && run(&rest[1..], DIGITS).0.len() == 3 && !has(rest, "eE");
    is_group && (1..=3).contains(&lead.len()) && !lead.starts_with('0')
}

/// Whether the text starts like `2024-01-31` or `31.01.2024`.
pub(super) fn is_date(text: &str) -> bool {
    let (lead, rest) = run(text, DIGITS);
    opens_with(rest, "-./") && {
        let (month, last) = run(&rest[1..], DIGITS);
        let has_year = |day: &str| lead.len() == 4 || run(day, DIGITS).0.len() == 4;
        (1..=2).contains(&month.len()) && last.strip_prefix(&rest[..1]).is_some_and(has_year)
    }
}

/// Whether the text has three letters in a row, which a typing slip seldom makes.
/// One Chinese character counts as three.
pub(super) fn is_wordy(text: &str) -> bool {
    text.as_bytes().windows(3).any(|bytes| bytes.iter().all(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()))
}
