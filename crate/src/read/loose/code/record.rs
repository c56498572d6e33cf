//! Coordinates that have keys: `{"x": 1, "y": 2}`, or `xs = [1, 2, 3]` with `ys = [4, 5, 6]`.

use super::syntax::{Item, is_assignment_sign, tokens};
use super::{CodeReader, HAS_PLACEMENT, HAS_SIZE, MESH_KEYS, OTHER_FIELDS, POINTS_OR_AXES, check_function, prose};
use crate::read::labels::{AxisName, SIZE_KEYS, axis, is_point_name, is_shape_column, mentions_shape, side_named_by};
use crate::read::ledger::{INCOMPLETE, NOT_A_NUMBER, UNCLEAR_COMMAS};
use crate::read::loose::numbers::check_comma_spacing;
use crate::read::words::{bare, has, is_numeric, is_one_of, offset, opens_with};
use crate::read::{Fault, Outcome};

/// Keys of an outline, beside which an x and a y are its position.
const OUTLINE_KEYS: &str = "outline polygon path shape points vertices corners";

/// The values given for x, y and z under names with one stem, like `xB` and `yB`.
struct KeyedValues<'a> {
    stem: &'a str,
    columns: [Vec<&'a str>; 3],
}

/// Whether the tokens assign to both x and y. `x: 0 4 2` does not count, since that is a row of a table.
pub(super) fn has_axis_keys(text: &str, tokens: &[&str]) -> bool {
    let assigns = |axis, index: usize| {
        let [key, sign, value, ref rest @ ..] = tokens[index..] else { return false };
        let starts_row = || {
            let is_on_line = |next| !text[offset(text, value)..offset(text, next)].contains('\n');
            rest.first().is_some_and(|&next| is_numeric(value) && is_numeric(next) && is_on_line(next))
        };
        is_assignment_sign(sign) && AxisName::parse(key).is_some_and(|name| name.axis == axis) && !starts_row()
    };
    [0, 1].into_iter().all(|axis| (0..tokens.len()).any(|index| assigns(axis, index)))
}

/// The axis that an item gives values for. `X = (0, 0)` gives none, since it is a point called X.
pub(super) fn key_of<'a>(item: &Item<'a>) -> Option<AxisName<'a>> {
    let is_tuple = item.value.starts_with('(') && item.function.is_empty();
    let is_point = is_tuple && is_point_name(item.label) && item.label.starts_with(char::is_uppercase);
    AxisName::parse(item.label).filter(|_| !is_point)
}

/// Whether these siblings give coordinates by key. `{"X": [0, 0], "Y": [4, 0], "W": [2, 3]}` names points instead.
pub(super) fn is_record(items: &[Item]) -> bool {
    let has_axis = |axis| items.iter().filter_map(key_of).any(|key| key.axis == axis);
    let is_lone_coordinate = |item: &Item| axis(item.label).is_some() && is_numeric(item.value);
    let is_named_point = |item: &Item| {
        is_point_name(item.label) && key_of(item).is_none() && item.is_flat_list() && tokens(item.inside()).count() < 4
    };
    items.iter().any(is_lone_coordinate) || (has_axis(0) && has_axis(1) && !items.iter().any(is_named_point))
}

impl<'a> CodeReader<'a, '_> {
    /// Adds the points of an object that has x and y keys, and notes any field that names their shape. Other fields are
    /// left out, but a size or an outline beside the coordinates is refused.
    pub(super) fn read_record(&mut self, fields: &[Item<'a>]) -> Outcome<'a> {
        // Beside `x`, a key like `vx` is some other quantity.
        let has_plain_x = fields.iter().any(|field| axis(field.label) == Some(0));
        let is_coordinate = |field: &&Item| key_of(field).is_some_and(|key| !has_plain_x || key.rank == 3);
        let (coordinates, others): (Vec<&Item>, Vec<&Item>) = fields.iter().partition(is_coordinate);
        let first = self.ledger.count();
        self.read_keyed(&coordinates)?;
        for field in others {
            let key = bare(field.label);
            if is_one_of(key, SIZE_KEYS) && !is_one_of(key, "size height") || is_one_of(key, "r rx w") {
                return Err(Fault(field.text, HAS_SIZE));
            }
            let holds_points =
                field.children.iter().any(Item::has_brackets) || (field.is_flat_list() && is_one_of(key, OUTLINE_KEYS));
            if holds_points && !is_one_of(key, MESH_KEYS) {
                return Err(Fault(coordinates[0].text, HAS_PLACEMENT));
            } else if key.is_empty() {
                self.skip_field(field, false)?;
            } else if is_shape_column(key) {
                self.ledger.seams.labels_name_shapes = true;
                let labels: Vec<_> =
                    if field.is_flat_list() { tokens(field.inside()).collect() } else { vec![field.value] };
                for (point, label) in (first..self.ledger.count()).zip(labels) {
                    self.ledger.seams.label_point(point, label);
                }
            } else if is_one_of(key, "name label") && self.ledger.count() > first + 1 && !field.has_brackets() {
                self.ledger.seams.start_shape(first, field.value);
            }
            self.ledger.ignore(field.text, OTHER_FIELDS);
        }
        Ok(())
    }

    /// Starts a shape at each heading in the `gaps` before `items`, which have axis keys and stand outside all
    /// brackets, as in YAML. Refuses a first x and y that are the position of an outline after them.
    pub(super) fn mark_keyed_headings(&mut self, items: &[&Item<'a>], gaps: &[&'a str]) -> Outcome<'a> {
        let starts_point = |(item, _): &(&&Item, &&str)| key_of(item).is_some_and(|key| key.axis == 0);
        let starts: Vec<_> = items.iter().zip(gaps).filter(starts_point).collect();
        let are_single_points = starts.len() == self.ledger.count();
        let names_points = are_single_points && starts.iter().take(2).all(|(_, gap)| prose::heading(gap).is_some());
        for (index, (_, gap)) in starts.iter().enumerate().take(if are_single_points { starts.len() } else { 1 }) {
            if index == 1 && tokens(gap).any(|word| is_one_of(word, OUTLINE_KEYS)) {
                return Err(Fault(items[0].text, HAS_PLACEMENT));
            }
            if let Some(heading) = prose::heading(gap).filter(|heading| !names_points || mentions_shape(heading)) {
                self.ledger.seams.start_shape(index, heading);
            }
        }
        Ok(())
    }

    /// Adds the points of items that all have axis keys. A key that comes again starts the next point or the next list,
    /// and each list starts a shape.
    pub(super) fn read_keyed(&mut self, items: &[&Item<'a>]) -> Outcome<'a> {
        let mut groups: Vec<KeyedValues> = Vec::new();
        for (item, key) in items.iter().filter_map(|item| Some((item, key_of(item)?))) {
            // The lists of two shapes may alternate, as in `xA, xB, yA, yB`.
            let open = groups.iter_mut().rev().take(2).find(|group| group.stem.eq_ignore_ascii_case(key.stem));
            match open.filter(|group| group.columns[key.axis].is_empty()) {
                Some(group) => group.columns[key.axis] = values_of(item)?,
                None => {
                    let mut columns = <[Vec<&str>; 3]>::default();
                    columns[key.axis] = values_of(item)?;
                    groups.push(KeyedValues { stem: key.stem, columns });
                }
            }
        }
        for KeyedValues { stem, columns } in groups {
            let first = self.ledger.count();
            self.ledger.add_columns(&columns)?;
            if columns[0].len() > 1 {
                self.ledger.seams.start_shape(first, if side_named_by(stem).is_some() { stem } else { columns[0][0] });
            }
        }
        items.iter().for_each(|item| self.ledger.ignore(item.text, "labels"));
        Ok(())
    }
}

/// The number, or the numbers of the list, that an item gives for one axis.
fn values_of<'a>(item: &Item<'a>) -> Outcome<'a, Vec<&'a str>> {
    check_function(item)?;
    if !item.has_brackets() {
        return Ok(vec![item.value]);
    }
    // pandas writes a column as an object, with a key for each row.
    if item.value.starts_with('{') && !item.children.is_empty() {
        return Ok(item.children.iter().map(|row| row.value).collect());
    }
    if let [list, options @ ..] = &item.children[..] {
        let is_option = |option: &Item| option.label == "dtype" || option.value.starts_with("np.");
        let is_wrapped_list = !item.function.is_empty() && list.is_flat_list() && options.iter().all(is_option);
        return if is_wrapped_list { values_of(list) } else { Err(Fault(item.value, NOT_A_NUMBER)) };
    }
    let values: Vec<&str> = tokens(item.value).filter(|token| !opens_with(token, "([{}])")).collect();
    if values.is_empty() {
        Err(Fault(item.text, INCOMPLETE))
    } else if has(item.value, ";") && has(item.value, ",") {
        Err(Fault(item.value, UNCLEAR_COMMAS))
    } else if item.value.starts_with('(') && item.function.is_empty() && is_point_name(item.label) && values.len() < 4 {
        Err(Fault(item.text, POINTS_OR_AXES))
    } else if item.inside().replace(' ', "").contains(",,") {
        Err(Fault(item.text, INCOMPLETE))
    } else {
        check_comma_spacing(item.inside()).map(|()| values)
    }
}
