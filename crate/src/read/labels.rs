//! What a label, a key or a column's name means.

use super::words::{DIGITS, bare, is_one_of, opens_with, strip};

/// Nouns that show that a label names a whole shape.
const SHAPE_NOUNS: &str = "shape poly polygon polytope polyhedron body object hull triangle square rectangle box";

/// Keys that give a size, which a list of points cannot hold.
pub(super) const SIZE_KEYS: &str = "radius diameter width height size";

/// Keys that move or change the points beside them.
pub(super) const PLACEMENT_KEYS: &str =
    "x y z position pos location offset origin translate translation rotate rotation angle scale transform holes";

/// The words of a label, split at anything but a letter or a digit. Each is also split at its last capital that follows
/// a small letter, as in `polyB`.
fn words_of(label: &str) -> impl Iterator<Item = &str> {
    label.split(|each: char| !each.is_alphanumeric()).flat_map(|word| {
        let is_joint = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
        let (first, second) = word.split_at(word.as_bytes().windows(2).rposition(is_joint).map_or(0, |at| at + 1));
        [first, second].into_iter().filter(|part| !part.is_empty())
    })
}

/// Whether a label holds a noun like "shape" or "polygon", as `Shape 2` and `polyB` do.
pub(super) fn mentions_shape(label: &str) -> bool {
    words_of(label).any(|word| is_one_of(strip(word, DIGITS), SHAPE_NOUNS))
}

/// Whether a column or a key with this name says which shape each point belongs to.
pub(super) fn is_shape_column(name: &str) -> bool {
    is_one_of(bare(name), "group set part") || words_of(name).next().is_some_and(mentions_shape)
}

/// The shape that a label like `B`, `Shape B` or `poly_b` names: 0 for A and 1 for B. One that names both names none.
pub(super) fn side_named_by(label: &str) -> Option<usize> {
    let words: Vec<&str> = words_of(label).collect();
    // The "a" of "a triangle" is an article.
    let is_article = |index: usize| {
        let may_follow_name = |next: &&str| is_one_of(next, "is has with and vertices points corners");
        let follows_noun = index > 0 && mentions_shape(words[index - 1]);
        label.contains(' ') && !follows_noun && words.get(index + 1).is_some_and(|next| !may_follow_name(next))
    };
    let has_a = (0..words.len()).any(|index| is_one_of(words[index], "a") && !is_article(index));
    let has_b = words.iter().any(|word| is_one_of(word, "b"));
    (has_a != has_b).then_some(usize::from(has_b))
}

/// Whether a word is one letter with perhaps an index or primes, like `A`, `p_1` or `B'`.
pub(super) fn is_point_name(word: &str) -> bool {
    let mut characters = bare(word).chars();
    characters.next().is_some_and(char::is_alphabetic)
        && characters.all(|each| each.is_numeric() || "_'′".contains(each))
}

/// 0, 1 or 2 for the name x, y or z.
pub(super) fn axis(name: &str) -> Option<usize> {
    ["x", "y", "z"].iter().position(|axis| axis.eq_ignore_ascii_case(strip(bare(name), " :=")))
}

/// The meaning of a name like `x`, `X (mm)`, `pos_x`, `xB` or `lon`.
#[derive(Clone, Copy)]
pub(super) struct AxisName<'a> {
    pub axis: usize,
    /// How surely the name means a coordinate: `x` and `X (mm)` outrank `x_error` and `pos.x`, which outrank `lon`.
    pub rank: u8,
    /// The rest of the name, which the x and the y of one shape have in common.
    pub stem: &'a str,
}

impl<'a> AxisName<'a> {
    pub fn parse(name: &'a str) -> Option<Self> {
        let name = bare(name);
        let synonyms = ["lon lng long longitude easting east", "lat latitude northing north", "alt altitude elevation"];
        if let Some(axis) = synonyms.iter().position(|list| is_one_of(name, list)) {
            return Some(Self { axis, rank: 1, stem: &name[..0] });
        }
        let (initial, stem) = name.split_at_checked(1).unwrap_or_default();
        if let Some(axis) = axis(initial) {
            if stem.is_empty() || opens_with(bare(stem), "([/") {
                return Some(Self { axis, rank: 3, stem: &name[..0] });
            }
            if !stem.starts_with(|next: char| next.is_ascii_lowercase())
                && !name.bytes().take(3).all(|byte| byte.is_ascii_uppercase())
                || is_one_of(stem, "a b s v pos coord coords vals values data list")
            {
                return Some(Self { axis, rank: 2, stem });
            }
        }
        let (stem, last) = name.split_at_checked(name.len().checked_sub(1)?)?;
        let is_own_word =
            name.len() == 2 || words_of(name).last() == Some(last) || !stem.ends_with(char::is_alphabetic);
        axis(last).filter(|_| is_own_word).map(|axis| Self { axis, rank: 2, stem })
    }
}
