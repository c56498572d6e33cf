//! Text with a point on each line.
//!
//! ```text
//! table = { title } [ header ] { row | heading | total } { footer }
//! row   = [ bullet ] [ label ] number number [ number ] [ remark ], or the header's columns, or several points
//! ```
//!
//! All rows have one separator and one layout. A title or a footer must not look like a row that is broken.

mod columns;
mod header;
mod margins;

pub(super) use header::is_commented_header;
pub(super) use margins::is_heading;

use super::cells::{Separator, nonempty_cells, without_empty};
use super::clean::COMMENT;
use super::numbers::{add_points, is_long_list, may_be_numbers, split_points};
use crate::geometry::limits::MAX_POINTS;
use crate::read::labels::{axis, mentions_shape};
use crate::read::ledger::{Ledger, TOO_MANY};
use crate::read::words::{
    bare, count_numbers, cut, is_integer, is_mixed_fraction, is_number, is_numeric, is_one_of, is_wordy,
    may_be_grouped, offset, strip,
};
use crate::read::{Fault, Outcome};
use columns::{NEEDS_HEADER, read_named_columns, read_unnamed_columns};
use header::{Header, INDEX_NAMES};
use margins::{check_blank_row, check_caption, is_summary};
use std::collections::HashSet;

const TITLES: &str = "titles and footers";

/// Adds the points of a table to `ledger`, and marks where its shapes start. Titles, totals and footers are left out,
/// unless they may be broken rows, which are refused.
pub(super) fn read<'a>(text: &'a str, ledger: &mut Ledger<'a>) -> Outcome<'a> {
    let mut lines: Vec<&str> = text.split('\n').collect();
    if lines.len() > MAX_POINTS
        && let Some(line) = lines.iter().filter(|line| is_numeric(line)).nth(MAX_POINTS)
    {
        return Err(Fault(line, TOO_MANY));
    }
    // Empty rows and rules. Dashes in cells of their own are how accountants write zeros, and stay to be refused.
    let is_rule = |line: &str| {
        strip(line, " \t\r,;|\"-=+:_*`").is_empty()
            && (nonempty_cells(line, ",;\t").len() < 2 || line.contains("--") || line.contains("=="))
    };
    lines.retain(|line| !is_rule(line));
    let separator = Separator::of_table(&lines);
    let (header, start) = find_header(&lines, separator)?;
    let mut titles: Vec<&str> = lines.drain(..start).collect();
    lines.retain(|line| {
        let repeats_header = header.as_ref().is_some_and(|header| header.line == *line);
        if repeats_header {
            ledger.ignore(line, TITLES);
        }
        !repeats_header
    });
    remove_totals_and_comments(&mut lines, separator, header.as_ref(), ledger)?;

    let is_data = |line: &&str| is_row(line, separator);
    let start = lines.iter().position(is_data).unwrap_or(lines.len());
    let end = lines.iter().rposition(is_data).map_or(start, |index| index + 1);
    let model = lines.get(start).map_or(Vec::new(), |row| without_empty(separator.cells(row)));
    let has_labels = model.first().is_some_and(|cell| !is_number(cell));
    for line in &lines[..start] {
        check_caption(line, separator, &model)?;
        if header.is_some() && has_labels {
            check_blank_row(line, separator, &model)?;
        }
    }
    titles.extend(&lines[..start]);
    titles.iter().for_each(|title| ledger.ignore(title, TITLES));

    // Among labelled rows, `C,,` is no heading but a row that has lost its numbers.
    let may_be_heading =
        |line: &str| !has_labels || separator == Separator::SPACE || is_wordy(line) || line.ends_with(':');
    let is_row_heading = |line: &&str| line.len() < 40 && is_heading(line) && may_be_heading(line) && !is_data(line);
    let (mut headings, rows): (Vec<&str>, Vec<&str>) = lines[start..end].iter().copied().partition(is_row_heading);
    check_fractions(&rows, separator)?;
    ledger.dots_may_group = may_group_with_dots(&rows, separator);
    let first_points = read_rows(&rows, separator, header.as_ref(), ledger)?;
    if header.is_none() && !rows.is_empty() {
        titles.iter().try_for_each(|title| check_title_fits(title, rows[0], separator, ledger.dimension))?;
    }
    headings.splice(..0, titles.into_iter().filter(|title| is_heading(title)));
    mark_shapes(text, &headings, &rows, &first_points, ledger);
    check_last_row(&rows, separator, ledger)?;
    for line in &lines[end..] {
        check_caption(line, separator, &model)?;
        check_blank_row(line, separator, &model)?;
        ledger.ignore(line, TITLES);
    }
    Ok(())
}

/// Adds the points of the rows, and returns the index of each row's first point. Where rows hold several points each, a
/// row's label starts a shape.
fn read_rows<'a>(
    rows: &[&'a str],
    separator: Separator,
    header: Option<&Header<'a>>,
    ledger: &mut Ledger<'a>,
) -> Outcome<'a, Vec<usize>> {
    let holds_several_points = |row: &&str| {
        split_points(without_label(row))
            .is_some_and(|parts| !may_be_numbers(&parts) || (rows.len() == 1 && is_long_list(row, &parts)))
    };
    if let Some(header) = header {
        ledger.seams.start_shape(0, header.stem);
        read_named_columns(rows, separator, header, ledger)?;
    } else if rows.first().is_some_and(holds_several_points) {
        let mut first_points = Vec::new();
        for row in rows {
            first_points.push(ledger.count());
            if let Some((label, _)) = row.split_once([':', '=']) {
                ledger.seams.start_shape(ledger.count(), label);
            }
            add_points(&[without_label(row)], ledger)?;
            ledger.ignore(row, "labels");
        }
        return Ok(first_points);
    } else {
        read_unnamed_columns(rows, separator, ledger)?;
    }
    Ok((0..rows.len()).collect())
}

/// Starts a shape at each heading, and suggests one at each break between rows. `first_points` has an index for each row.
fn mark_shapes<'a>(
    text: &'a str,
    headings: &[&'a str],
    rows: &[&'a str],
    first_points: &[usize],
    ledger: &mut Ledger<'a>,
) {
    // A letter above every row names that row's point.
    let names_points = headings.len() + 1 >= ledger.count();
    for &heading in headings {
        let next_row = rows.partition_point(|row| offset(text, row) < offset(text, heading));
        if let Some(&point) = first_points.get(next_row).filter(|_| !names_points || mentions_shape(heading)) {
            ledger.seams.start_shape(point, heading);
        }
        ledger.ignore(heading, TITLES);
    }
    for (pair, &point) in rows.windows(2).zip(first_points.iter().skip(1)) {
        if has_break_between(text, pair[0], pair[1]) {
            ledger.seams.suggest_shape(point, pair[1]);
        }
    }
}

/// Refuses a table with no header if its title shows that three columns hold only a 2D point, like `id,a,b`, or that a
/// later column is an angle or a radius, like `r,theta`.
fn check_title_fits<'a>(title: &'a str, first_row: &'a str, separator: Separator, dimension: usize) -> Outcome<'a> {
    let names = separator.cells(title);
    let has_name_per_column = names.len() == dimension;
    if dimension == 3 && (names_only_x_and_y(title) || (has_name_per_column && is_one_of(bare(names[0]), INDEX_NAMES)))
    {
        return Err(Fault(first_row, NEEDS_HEADER));
    }
    if has_name_per_column
        && names[1..].iter().any(|name| is_one_of(bare(name), "theta phi θ φ angle bearing r radius"))
    {
        return Err(Fault(title, "names an angle or a radius: give each point as x and y, under a header like x,y"));
    }
    Ok(())
}

/// Whether a line has the words x and y, but not z.
pub(super) fn names_only_x_and_y(line: &str) -> bool {
    let mentions = |wanted| nonempty_cells(line, " \t,;|.()").iter().any(|word| axis(word) == Some(wanted));
    mentions(0) && mentions(1) && !mentions(2)
}

/// Whether `1.234` may mean 1234 in these rows. Semicolons come from countries that write it so. Between tabs, the sign
/// is a column with both `2.500` and `800`, since a program that pads its decimals pads them all.
fn may_group_with_dots(rows: &[&str], separator: Separator) -> bool {
    let columns_with = |is_wanted: fn(&str) -> bool| -> HashSet<usize> {
        let cells = rows.iter().flat_map(|row| separator.cells(row).into_iter().enumerate());
        cells.filter(|(_, cell)| is_wanted(cell)).map(|(column, _)| column).collect()
    };
    let is_padded = |cell: &str| cell.ends_with('0') && may_be_grouped(cell);
    let is_whole = |cell: &str| is_integer(strip(cell, "-")) && cell != "0";
    separator == Separator::SEMICOLON
        || (separator == Separator::TAB && !columns_with(is_padded).is_disjoint(&columns_with(is_whole)))
}

/// The last header above the rows and the index of the line after it, or `None` and 0 if there is no header.
fn find_header<'a>(lines: &[&'a str], separator: Separator) -> Outcome<'a, (Option<Header<'a>>, usize)> {
    let (mut header, mut start, mut rows_passed) = (None, 0, 0);
    for (index, line) in lines.iter().enumerate() {
        if let Some(found) = Header::read(line, separator)? {
            (header, start) = (Some(found), index + 1);
        } else if is_row(line, separator) {
            // Above a header, a line or two like "Sheet 3 2024" are titles.
            rows_passed += 1;
            if header.is_some() || !is_wordy(line) || rows_passed > 2 {
                break;
            }
        }
    }
    Ok((header, start))
}

/// Removes the totals, and the rows after `#` that are comments and not labelled points. Refuses a row after `#` that
/// could be either.
fn remove_totals_and_comments<'a>(
    lines: &mut Vec<&'a str>,
    separator: Separator,
    header: Option<&Header>,
    ledger: &mut Ledger<'a>,
) -> Outcome<'a> {
    let is_tagged = |line: &str| line.trim_start().starts_with('#') && !is_numeric(separator.cells(line)[0]);
    let model = lines.iter().find(|line| !line.starts_with('#') && is_row(line, separator));
    let has_labels = header
        .map_or(model.is_none_or(|row| !is_number(separator.cells(row)[0])), |header| !header.columns.contains(&0));
    let (has_model, mut has_summary, mut kept) = (model.is_some(), false, Vec::new());
    for &line in lines.iter() {
        let label = strip(cut(line, " \t,;|").0, "# ");
        if is_summary(line) || (has_summary && is_one_of(label, "min max")) {
            has_summary = true;
            ledger.ignore(line, "totals");
        } else if is_tagged(line) && !has_labels {
            ledger.ignore(line, "comments");
        } else if is_tagged(line)
            && has_model
            && !is_integer(label)
            && !(label.len() == 6 && u32::from_str_radix(label, 16).is_ok())
        {
            return Err(Fault(line, "could be a comment or a point: remove the #, or put a space after it"));
        } else {
            kept.push(line);
        }
    }
    *lines = kept;
    Ok(())
}

/// Whether more than comments was taken out between two lines of the text, such as an empty row or a repeated header.
fn has_break_between(text: &str, earlier: &str, later: &str) -> bool {
    let between = &text[offset(text, earlier) + earlier.len() + 1..offset(text, later)];
    between.split_terminator('\n').any(|skipped| skipped != COMMENT && !skipped.starts_with('#'))
}

/// Refuses rows that are all like `1 1/2 0`, which with only spaces between cells is two numbers or three.
fn check_fractions<'a>(rows: &[&'a str], separator: Separator) -> Outcome<'a> {
    let is_unclear = |row: &&str| {
        let cells = separator.cells(row);
        separator.is_spaces(row)
            && count_numbers(&cells) > 2
            && cells.windows(2).any(|two| is_mixed_fraction(two[0], two[1]))
    };
    match rows.first() {
        Some(row) if rows.iter().all(is_unclear) => {
            Err(Fault(row, "may hold a mixed fraction: put commas between the coordinates"))
        }
        _ => Ok(()),
    }
}

/// Refuses a last row that adds up the others and is labelled unlike them: a total, in a word that is not known here.
fn check_last_row<'a>(rows: &[&'a str], separator: Separator, ledger: &Ledger<'a>) -> Outcome<'a> {
    let [first, _, _, .., last] = rows else { return Ok(()) };
    let (others, totals) = ledger.coordinates.split_at(ledger.coordinates.len() - ledger.dimension);
    let is_sum = |(axis, total): (usize, &f64)| {
        *total != 0.0
            && (others.iter().skip(axis).step_by(totals.len()).sum::<f64>() - total).abs() <= 1e-9 * total.abs()
    };
    let style = |row| separator.cells(row).first().map(|label| (label.is_empty(), is_wordy(label)));
    match totals.iter().enumerate().all(is_sum) && style(first) != style(last) {
        true => Err(Fault(last, "may be a total and not a point: remove it, or label it like the others")),
        false => Ok(()),
    }
}

/// The part of a row after its `:` or `=`.
fn without_label(row: &str) -> &str {
    row.split_once([':', '=']).map_or(row, |(_, rest)| rest)
}

/// Whether the line has two numbers or a list of points. If spaces separate its cells, the two numbers must be side by
/// side to count.
fn is_row(line: &str, separator: Separator) -> bool {
    let cells = separator.cells(line);
    let width = if separator.is_spaces(line) { 2 } else { cells.len().max(2) };
    cells.windows(width).any(|cells| count_numbers(cells) > 1) || split_points(without_label(line)).is_some()
}
