//! Points in brackets or with keys: tuples in a sentence, JSON, Python, MATLAB and the like.
//!
//! ```text
//! point  = "(1, 2)" in any brackets | a record like {x: 1, y: 2}
//! list   = brackets round points or lists | a matrix like [0 0; 4 0] | a record like {xs: [0, 4], ys: [0, 0]}
//! text   = points and lists, each perhaps with a label and in a known constructor, and prose between them
//! ```
//!
//! [`syntax`] builds the tree, [`record`] reads coordinates that have keys, and [`prose`] checks the words between.

mod prose;
mod record;
mod syntax;

use super::cells::nonempty_cells;
use super::numbers::add_bracketed;
use crate::read::labels::{PLACEMENT_KEYS, SIZE_KEYS, axis, is_point_name, mentions_shape, side_named_by};
use crate::read::ledger::{Ledger, NOT_PART_OF_A_POINT};
use crate::read::words::{DIGITS, bare, cut, has, is_numeric, is_one_of, is_wordy, number, offset, opens_with};
use crate::read::{Fault, Outcome};
use syntax::{Item, tokens};

/// Functions that only wrap their arguments, without their module or a suffix like `2f`.
const CONSTRUCTORS: &str = "array asarray tensor matrix frame list tuple set c rbind aslist listof dataframe float int \
    point cgpoint b2vec pointf qpoint qpointf pt vec vector dvec pvector vertex coordinate \
    polygon poly triangle linestring linearring multipoint polyline convexhull hull conv";
/// Keys of a list of points. In an object that has one, the other fields only describe the points.
const POINT_KEYS: &str = "points vertices verts positions coordinates";
/// Keys of a list that goes with a mesh's points, and holds no points itself.
const MESH_KEYS: &str = "faces face cells triangles tris indices edges simplices normals uvs colors colours bbox";

const OTHER_FIELDS: &str = "other fields";
const HAS_SIZE: &str = "gives a circle or a box by its size, which points cannot hold: list its corners";
const HAS_PLACEMENT: &str =
    "gives a position or a change beside an outline: remove it, or list the points where they end up, like (1, 2)";
const POINTS_OR_AXES: &str = "has two readings, as a point or as all the x values: write points like (1, 2), or lists like xs = [0, 4] and ys = [0, 3]";

/// Adds the points that the text gives in brackets or under x and y keys to `ledger`, and returns the name of the
/// format. Returns `None` if the text has neither.
pub(super) fn read<'a>(text: &'a str, ledger: &mut Ledger<'a>) -> Option<Outcome<'a, &'static str>> {
    let all: Vec<&str> = if has(text, "([{:=") { tokens(text).collect() } else { Vec::new() };
    let starts_tuple = |three: &&[&str]| {
        let is_label = opens_with(three[1], "\"'") || opens_with(three[1], "([{");
        opens_with(three[0], "([{") && (is_numeric(three[1]) || is_label) && is_numeric(three[2])
    };
    if !all.windows(3).any(|three| starts_tuple(&three)) && !record::has_axis_keys(text, &all) {
        return None;
    }
    let has_one_flat_list = all.windows(2).filter(|two| opens_with(two[0], "([{") && is_numeric(two[1])).count() == 1;
    drop(all);
    let mut reader = CodeReader { text, ledger, has_one_flat_list };
    let is_json = opens_with(text.trim_start(), "[{") && !has(text, "(;=");
    let format = if is_json { "JSON" } else { "a list" };
    Some(syntax::parse(text).and_then(|items| reader.read_top(&items)).map(|()| format))
}

struct CodeReader<'a, 'l> {
    text: &'a str,
    ledger: &'l mut Ledger<'a>,
    /// Square brackets that stand alone are MATLAB's. Among others, `[1,5; 2]` is a point with a decimal comma.
    has_one_flat_list: bool,
}

/// An item that gave points.
struct Entry<'a, 't> {
    item: &'t Item<'a>,
    /// The index of its first point.
    first: usize,
    is_list: bool,
}

impl<'a> CodeReader<'a, '_> {
    /// Reads the items outside all brackets, where prose may stand between the points.
    fn read_top(&mut self, items: &[Item<'a>]) -> Outcome<'a> {
        let has_keys = record::is_record(items);
        let is_data = |item: &&Item| match has_keys {
            true => record::key_of(item).is_some(),
            false => item.has_brackets() && !prose::is_remark(item),
        };
        let data: Vec<&Item> = items.iter().filter(is_data).collect();
        let gaps = gaps_round(self.text, data.iter().copied());
        let entries = if has_keys { self.read_keyed(&data).map(|()| Vec::new()) } else { self.read_entries(&data) }?;
        for (index, gap) in gaps.iter().enumerate() {
            prose::check(gap, index > 0, index < data.len())?;
            self.ledger.ignore(gap, "labels and prose");
        }
        if has_keys {
            return self.mark_keyed_headings(&data, &gaps);
        }
        self.mark_headings(&entries);
        let is_unclear = |entry: &Entry| {
            let label = entry.item.label;
            !label.is_empty()
                && !label.starts_with(char::is_uppercase)
                && !has(label, DIGITS)
                && is_vector_of_three(entry.item)
        };
        if let [first, _] = &entries[..]
            && entries.iter().all(is_unclear)
        {
            return Err(Fault(first.item.text, POINTS_OR_AXES));
        }
        self.mark_shapes(&entries, true)
    }

    /// Starts a shape at each heading, and suggests one at an empty line or where a run of commas ends.
    fn mark_headings(&mut self, entries: &[Entry<'a, '_>]) {
        let gaps = gaps_round(self.text, entries.iter().map(|entry| entry.item));
        for (index, entry) in entries.iter().enumerate() {
            let (gap, next_gap) = (gaps[index], gaps[index + 1]);
            let introduces_another = prose::heading(next_gap).is_some() || tokens(next_gap).any(is_point_name);
            let is_lone_point = !entry.is_list && (index + 1 == entries.len() || introduces_another);
            // Before a single point, "B is at" names the point.
            if let Some(heading) = prose::heading(gap).filter(|heading| !is_lone_point || mentions_shape(heading)) {
                self.ledger.seams.start_shape(entry.first, heading);
                // The B of `Shape B: (1, 2)` was parsed as the point's label.
                if is_lone_point && side_named_by(heading).is_none() && side_named_by(entry.item.label).is_some() {
                    self.ledger.seams.start_shape(entry.first, entry.item.label);
                }
            } else if gap.contains("\n\n") || (index > 0 && gaps[index - 1].contains(',') && !gap.contains(',')) {
                self.ledger.seams.suggest_shape(entry.first, entry.item.text);
            }
        }
    }

    /// Adds the points of sibling items, and returns an entry for each item that gave any. A mesh's other lists, such
    /// as its faces, are left out.
    fn read_entries<'t>(&mut self, items: &[&'t Item<'a>]) -> Outcome<'a, Vec<Entry<'a, 't>>> {
        let mut entries = Vec::new();
        for &item in items {
            if is_one_of(bare(item.label), MESH_KEYS) {
                self.ledger.ignore(item.text, "faces");
                continue;
            }
            let first = self.ledger.count();
            self.read_value(item)?;
            self.ledger.ignore(item.label, "labels");
            let count = self.ledger.count() - first;
            let is_named_list = !item.label.is_empty() && item.value.starts_with('[') && !item.children.is_empty();
            if count == 1 {
                self.ledger.seams.label_point(first, item.label);
            }
            if count > 0 {
                entries.push(Entry { item, first, is_list: count > 1 || is_named_list });
            }
        }
        Ok(entries)
    }

    /// Reads a pair of brackets, which hold a point or a list.
    fn read_value(&mut self, item: &Item<'a>) -> Outcome<'a> {
        check_function(item)?;
        self.ledger.settle(item.function);
        if item.is_flat_list() {
            let is_assigned_matrix = !item.label.is_empty() && item.value.matches(';').count() > 1;
            let is_matrix = item.value.starts_with('[') && (self.has_one_flat_list || is_assigned_matrix);
            let is_empty_field = bare(item.inside()).is_empty() && (self.ledger.count() == 0 || item.label.len() > 3);
            return match is_empty_field || names_the_axes(item) {
                true => Ok(()),
                false => add_bracketed(item.inside(), is_matrix, self.ledger),
            };
        }
        let children = &item.children[..];
        if item.value.starts_with('(')
            && children.len() == 2
            && children.iter().all(is_vector_of_three)
            && !record::is_record(children)
        {
            return Err(Fault(item.text, POINTS_OR_AXES));
        }
        let is_point_list = |child: &Item| child.has_brackets() && is_one_of(bare(child.label), POINT_KEYS);
        let has_point_list = children.iter().any(is_point_list);
        if !has_point_list && record::is_record(children) {
            return self.read_record(children);
        }
        let is_data = |child: &&Item| if has_point_list { is_point_list(child) } else { child.has_brackets() };
        let (data, fields): (Vec<&Item>, Vec<&Item>) = children.iter().partition(is_data);
        let first = self.ledger.count();
        let entries = self.read_entries(&data)?;
        for field in fields {
            self.skip_field(field, !entries.is_empty())?;
            let is_name = field.label.is_empty() || is_one_of(bare(field.label), "name label id shape");
            if is_name && self.ledger.count() > first + 1 && side_named_by(field.value).is_some() {
                self.ledger.seams.start_shape(first, field.value);
            }
        }
        self.mark_shapes(&entries, false)
    }

    /// Leaves out a field or an argument that is no point, and refuses one that would change the points beside it.
    fn skip_field(&mut self, field: &Item<'a>, is_beside_points: bool) -> Outcome<'a> {
        let key = bare(field.label);
        let neutral = if key == "scale" { 1.0 } else { 0.0 };
        let changes_nothing = || tokens(field.value).filter_map(number).all(|value| value == neutral);
        if key.is_empty() {
            let is_string = opens_with(field.value, "\"'") && !is_numeric(field.value);
            let is_keyword =
                is_one_of(field.value, "new &") || is_constructor(field.value) || field.value.starts_with("np.");
            if !is_string && !is_keyword {
                return Err(Fault(field.text, NOT_PART_OF_A_POINT));
            }
        } else if is_beside_points && is_one_of(key, PLACEMENT_KEYS) && !changes_nothing() {
            return Err(Fault(field.text, HAS_PLACEMENT));
        } else if is_one_of(key, "radius diameter") {
            return Err(Fault(field.text, HAS_SIZE));
        }
        self.ledger.ignore(field.text, if is_one_of(key, MESH_KEYS) { "faces" } else { OTHER_FIELDS });
        Ok(())
    }

    /// Marks where shapes start among siblings: at each list, and at each label unless the labels only name single
    /// points. Refuses an entry that gives holes, a size or a position, or that is nested unlike its neighbours.
    fn mark_shapes(&mut self, entries: &[Entry<'a, '_>], is_top: bool) -> Outcome<'a> {
        let is_labelled = |entry: &Entry| !entry.item.label.is_empty();
        let are_named_points = entries.iter().all(|entry| is_labelled(entry) && !entry.is_list);
        for (index, entry) in entries.iter().enumerate() {
            let Item { label, text, value, .. } = *entry.item;
            let is_continued = entries.get(index + 1).is_some_and(|next| !is_labelled(next) && !next.is_list);
            if entry.is_list && is_one_of(bare(label), "holes hole") {
                return Err(Fault(text, "gives holes, which a list of points cannot hold: use WKT, GeoJSON or SVG"));
            } else if !entry.is_list && is_one_of(bare(label), SIZE_KEYS) {
                return Err(Fault(text, HAS_SIZE));
            } else if label.is_empty() && entry.is_list {
                match is_top || value.starts_with('{') && value.contains(':') {
                    true => self.ledger.seams.start_unnamed_shape(entry.first, text),
                    false => self.ledger.seams.suggest_shape(entry.first, text),
                }
            } else if label.is_empty() {
                let is_beside_list = entries[index.saturating_sub(1)..].iter().take(3).any(|other| other.is_list);
                if is_beside_list && (entries.len() == 2 || !is_top) && entry.item.is_flat_list() {
                    return Err(Fault(text, "is nested unlike the points beside it: check the brackets"));
                } else if index > 0 && entries[index - 1].is_list && is_top {
                    self.ledger.seams.start_unnamed_shape(entry.first, text);
                }
            } else if entry.is_list || is_continued || mentions_shape(label) {
                self.ledger.seams.start_shape(entry.first, label);
            } else if !are_named_points {
                if is_wordy(label) || !is_point_name(label) {
                    return Err(Fault(text, HAS_PLACEMENT));
                }
                self.ledger.seams.start_shape(entry.first, label);
            }
        }
        Ok(())
    }
}

/// The text before, between and after the items.
fn gaps_round<'a: 't, 't>(text: &'a str, items: impl Iterator<Item = &'t Item<'a>>) -> Vec<&'a str> {
    let (mut gaps, mut end) = (Vec::new(), 0);
    for item in items {
        gaps.push(&text[end..offset(text, item.text)]);
        end = offset(text, item.text) + item.text.len();
    }
    gaps.push(&text[end..]);
    gaps
}

/// Whether a function is like `np.array`, `Vec2::new` or `Point2f`. R's `matrix` is not, since it reorders its values.
fn is_constructor(function: &str) -> bool {
    let path = cut(function, "<!").0.trim_end_matches("::new").trim_end_matches(".of");
    let name = path.rsplit(['.', ':']).next().unwrap_or(path);
    let without_size = name.trim_end_matches(['f', 'd', 'i', 'F', 'D']).trim_end_matches(char::is_numeric);
    function != "matrix" && (is_one_of(name, CONSTRUCTORS) || is_one_of(without_size, CONSTRUCTORS))
}

/// Refuses a call of any function but a constructor.
fn check_function<'a>(item: &Item<'a>) -> Outcome<'a> {
    match item.function.is_empty() || is_constructor(item.function) {
        true => Ok(()),
        false => Err(Fault(
            item.text,
            "calls a function that is not known here: write 2D or 3D points like (1, 2), or x and y lists like xs = [0, 4]",
        )),
    }
}

/// Whether the item is like `[0 3 1]` or `c(0, 3, 1)`, which may be a point in 3D or the x values of a triangle.
fn is_vector_of_three(item: &Item) -> bool {
    let item = match &item.children[..] {
        [only] if item.function.ends_with("array") => only,
        _ => item,
    };
    let is_vector = item.value.starts_with('[') || item.function == "c";
    is_vector && item.is_flat_list() && nonempty_cells(item.inside(), " \t\n,").len() == 3
}

/// Whether the item is a header like `(x, y)` or `["x", "y", "z"]`.
fn names_the_axes(item: &Item) -> bool {
    let names = nonempty_cells(item.inside(), " \t\n,;|");
    names.len() > 1 && names.iter().enumerate().all(|(index, name)| axis(name) == Some(index))
}
