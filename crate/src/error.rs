//! The one error type.

use std::fmt;

/// Input that was refused. The message names the cause and the place, in words fit to show to a user. A program that
/// must tell causes apart uses [`kind`](Self::kind), because messages may be reworded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq)]
struct Details {
    kind: ErrorKind,
    message: String,
    location: Option<[f64; 2]>,
}

/// A location is always finite, so it equals itself.
impl Eq for Details {}

/// Why input was refused. It prints as the word that JavaScript gives in `error.code`.
///
/// ```
/// use convex_lab::{ErrorKind, Shape};
///
/// let error = Shape::polygon(&[[0.0, 0.0], [4.0, 0.0], [1.0, 1.0], [0.0, 4.0]]).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::NotConvex);
/// assert_eq!(error.kind().to_string(), "not-convex");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value is missing, is not finite, or makes no sense where it was given.
    InvalidInput,
    /// The outline of a polygon is not convex.
    NotConvex,
    /// A concave outline crosses or touches itself, or a hole does not fit inside its outline.
    SelfIntersecting,
    /// The input is larger than a documented limit allows.
    Limit,
    /// The algorithm or function does not take this kind of shape.
    Unsupported,
    /// 2D and 3D were mixed.
    DimensionMismatch,
    /// A link is damaged, cut short or from a newer version.
    InvalidLink,
    /// A file or pasted text is broken or ambiguous.
    Unreadable,
    /// The link that opened a scene forbids this change.
    Locked,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: fmt::Arguments) -> Self {
        Self(Box::new(Details { kind, message: message.to_string(), location: None }))
    }

    /// This error, with the point of the shape at which the fault lies.
    pub(crate) fn located_at(mut self, point: [f64; 2]) -> Self {
        self.0.location = Some(point);
        self
    }

    /// The point of the shape at which the fault lies, if there is one that a picture could mark.
    pub(crate) fn location(&self) -> Option<[f64; 2]> {
        self.0.location
    }

    /// This error, with its kind kept and the place where it arose put first: "in shape A, …".
    pub(crate) fn within(mut self, place: impl fmt::Display) -> Self {
        self.0.message = format!("in {place}, {self}");
        self
    }

    /// The cause, in a form that later releases keep.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

impl fmt::Display for ErrorKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::InvalidInput => "invalid-input",
            Self::NotConvex => "not-convex",
            Self::SelfIntersecting => "self-intersecting",
            Self::Limit => "limit",
            Self::Unsupported => "unsupported",
            Self::DimensionMismatch => "dimension-mismatch",
            Self::InvalidLink => "invalid-link",
            Self::Unreadable => "unreadable",
            Self::Locked => "locked",
        })
    }
}

/// An [`Error`] from a format string. Its kind comes first, as in `error!(Limit: "too many points")`, and is
/// [`ErrorKind::InvalidInput`] if it is left out.
macro_rules! error {
    ($kind:ident: $($message:tt)*) => {
        $crate::error::Error::new($crate::error::ErrorKind::$kind, format_args!($($message)*))
    };
    ($($message:tt)*) => { $crate::error::error!(InvalidInput: $($message)*) };
}
pub(crate) use error;

/// A user's text, quoted and cut to a length that fits in a message.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(32) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
