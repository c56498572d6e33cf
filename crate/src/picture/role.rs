//! What a mark means. How each role looks is in www/paint/roles.js.

/// Whose colour a mark takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    A,
    B,
    /// The colour of text, for what belongs to neither shape.
    Ink,
    /// The colour of A − B.
    Difference,
    /// A paler colour, for A − B as a solid with things to be seen inside it.
    Faint,
}

impl Tone {
    /// The colour of shape A for side 0, and of shape B for side 1.
    pub fn of(side: usize) -> Self {
        [Self::A, Self::B][side]
    }
}

macro_rules! roles {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) enum Role { $($(#[$doc])* $name),* }

        impl Role {
            pub const NAMES: &[&str] = &[$(stringify!($name)),*];
        }
    };
}

roles! {
    Grid,
    Axis,
    Body,
    /// The body that the keyboard moves.
    Selection,
    /// Where a body would be after a move.
    Ghost,
    Vertex,
    /// The knob that turns a body.
    Handle,
    /// A vertex that can be dragged.
    Grip,
    /// A point of a small figure, which is there to be dragged.
    Draggable,
    /// Where a press adds a vertex.
    Adder,
    /// A stroke of the cross on a point that a hull left out.
    Dropped,
    /// An outline that was refused because it crosses itself.
    Refused,
    /// The point at which a refused outline crosses itself.
    Crossing,
    /// The tracked feature.
    Feature,
    /// The feature that the algorithm moves to next.
    Upcoming,
    /// The Voronoi region of the tracked feature.
    Region,
    /// The region of a feature that is not tracked.
    OtherRegion,
    Boundary,
    OtherBoundary,
    /// The boundary that a test found crossed.
    Violated,
    /// The side of a boundary that a tested point is on, or the stretch of an axis where two shadows overlap.
    Finding,
    /// A closest point.
    Witness,
    /// The point that a test is about.
    Tested,
    /// The segment between the closest points.
    Gap,
    /// The shortest move that parts two shapes, or a planned path.
    Push,
    /// The outline of A − B.
    Difference,
    Simplex,
    /// An edge that this step adds to a simplex, a polytope or a portal.
    Growth,
    /// The polygon or polytope that EPA has grown.
    Polytope,
    /// The direction in which a support point is looked for.
    Direction,
    /// A shape projected onto an axis.
    Shadow,
    /// Dims what lies behind a solid.
    Veil,
    // Faces, from the best lit to the darkest.
    Shade0,
    Shade1,
    Shade2,
    Shade3,
    Shade4,
    Shade5,
    /// An edge of a solid between a face that is seen and one that is not.
    Outline,
    /// An edge between two faces that are seen.
    Crease,
    /// A triangle of a concave mesh, seen through its hull.
    MeshFace,
    /// A crease of that mesh, or an edge along its outline.
    MeshEdge,
    /// A piece of a plane in space.
    Wall,
    /// A body of a crowd, or one of a trail of ghosts.
    Member,
    /// A member too small for an outline.
    Speck,
    /// A body's extent along the sweep's axis.
    Interval,
    /// Joins two bodies whose boxes overlap.
    Candidate,
    /// The gap of a near pair.
    Contact,
    /// An interval or a gap in a very large crowd.
    Hair,
    /// What a term of the working names, while it is pointed at.
    Lit,
    /// Hides what is under it.
    Blank,
    /// The text of a legend.
    Key,
    Heading,
    // Labels. Earlier roles get the better places.
    Measure,
    Label,
    Name,
    /// Asks the reader to drag a point.
    Invitation,
    MinorLabel,
    /// A number on an axis.
    Tick,
}

impl Role {
    /// Whether labels should avoid crossing the lines of this role.
    pub(super) fn repels_labels(self) -> bool {
        matches!(
            self,
            Self::Body
                | Self::Simplex
                | Self::Growth
                | Self::Direction
                | Self::Shadow
                | Self::Gap
                | Self::Push
                | Self::Violated
                | Self::Boundary
        )
    }

    /// The room that labels leave round a dot, in pixels.
    pub(super) fn dot_radius(self) -> f64 {
        match self {
            Self::Crossing => 14.0,
            Self::Handle | Self::Draggable => 9.0,
            Self::Witness | Self::Feature | Self::Grip | Self::Adder => 6.0,
            Self::Vertex => 3.0,
            _ => 0.0,
        }
    }

    /// The height to reserve for a label of this role, in pixels. It is at least the font size that the painter uses.
    pub(super) fn text_height(self) -> f64 {
        match self {
            Self::Name => 20.0,
            Self::Measure | Self::Label => 14.0,
            _ => 12.0,
        }
    }
}
