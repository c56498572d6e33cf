//! Terms of the working, such as `A.v2` or `W.d`, and how the picture highlights what they name.

use super::{Figure, Picture, Role, Tone};
use crate::error::{Result, error, quoted};
use crate::geometry::Feature;

/// Something that the working names and the picture can highlight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Term {
    /// One of this side's features.
    Feature(usize, Feature),
    /// This side's closest point, or its support point.
    Point(usize),
    /// The point of A − B with this number.
    Sample(u32),
    Direction,
    /// The simplex's point nearest the origin.
    Nearest,
}

impl Term {
    /// Reads a term such as "A.v2", "B.p" or "W.w1", in which W stands for A − B.
    pub fn parse(text: &str) -> Result<Self> {
        let term = match text.trim().split_once('.') {
            Some((owner @ ("A" | "B"), "p")) => Some(Self::Point(usize::from(owner == "B"))),
            Some((owner @ ("A" | "B"), name)) => {
                name.parse().ok().map(|feature| Self::Feature(usize::from(owner == "B"), feature))
            }
            Some(("W", "d")) => Some(Self::Direction),
            Some(("W", "q")) => Some(Self::Nearest),
            Some(("W", name)) => name.strip_prefix('w').and_then(|number| number.parse().ok()).map(Self::Sample),
            _ => None,
        };
        term.ok_or_else(|| error!("{} is not a term like A.v2, B.e0, A.p, W.w1, W.d or W.q", quoted(text)))
    }

    /// The label of the point of A − B with this number, such as "w₁₂".
    pub fn sample_label(number: u32) -> String {
        let digits = number.to_string();
        ['w']
            .into_iter()
            .chain(digits.chars().filter_map(|digit| char::from_u32('₀' as u32 + digit.to_digit(10)?)))
            .collect()
    }

    /// The text of the label on the mark that this term names. A feature gives `None`, since it may have no label.
    fn label(self) -> Option<String> {
        match self {
            Self::Feature(..) => None,
            Self::Point(side) => Some(["pA", "pB"][side].into()),
            Self::Sample(number) => Some(Self::sample_label(number)),
            Self::Direction => Some("d".into()),
            Self::Nearest => Some("q".into()),
        }
    }
}

impl Picture<'_> {
    /// Draws a ring round each point whose label is one of `terms`.
    pub fn highlight_labelled(&mut self, terms: &[Term]) {
        for anchor in terms.iter().flat_map(|term| self.labels.anchor_of(&term.label()?)).collect::<Vec<_>>() {
            self.dot(Role::Lit, Tone::Ink, self.camera.world(anchor));
        }
    }
}

impl Figure<'_> {
    /// Highlights the features and points that `terms` name. Call it last, since it finds points by their labels.
    pub fn highlight(&self, terms: &[Term], picture: &mut Picture) {
        for &term in terms {
            if let Term::Feature(side, feature) = term
                && self.shapes.has_feature(side, feature)
            {
                self.draw_feature(side, feature, Role::Lit, picture);
            }
        }
        picture.highlight_labelled(terms);
    }
}
