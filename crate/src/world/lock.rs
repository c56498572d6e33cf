//! A link's `lock`.

use super::fields::FieldGroups;

/// What an author keeps the reader from changing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Lock {
    #[default]
    None,
    /// Shape A if the number is 0, and shape B if it is 1.
    One(usize),
    Both,
    /// Both shapes, the algorithm and the scene's own settings.
    All,
}

impl Lock {
    /// Whether shape `side` is locked.
    pub fn covers(self, side: usize) -> bool {
        self != Self::None && self != Self::One(1 - side)
    }

    /// Whether the reader is kept from changing the link field, or using the option, of this name.
    pub fn forbids(self, name: &str, groups: &FieldGroups) -> bool {
        if let Some(side) = groups.of_one_shape.iter().position(|names| names.contains(&name)) {
            self.covers(side)
        } else if groups.of_both_shapes.contains(&name) {
            self != Self::None
        } else {
            self == Self::All && !groups.of_view.contains(&name)
        }
    }
}
