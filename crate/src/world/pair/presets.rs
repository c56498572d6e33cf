//! Ready-made pairs.

use crate::world::{Preset, Topic};

pub(super) const ALL: &[Preset] = &[
    Preset {
        id: "drift",
        topic: Topic::First,
        title: "Coherent drift",
        hint: "As the shapes move, each search starts from the last answer. Try dragging a shape.",
        fields: "seed=1",
    },
    WALK,
    Preset {
        id: "trap",
        topic: Topic::First,
        title: "The far-side trap",
        hint: "The side rays of the square's left edge admit a point on the wrong side of it.",
        fields: "a=0,0;2,0;2,2;0,2&b=5,1;7,0;7,2&from=e3,v0&step=1&view=3,1,9.5,4",
    },
    Preset {
        id: "parallel",
        topic: Topic::Hard,
        title: "Parallel edges",
        hint: "Many pairs of points tie for closest. Any one of them is right, and the search must not circle.",
        fields: "a=0,0;2,0;2,3;0,3&b=3.5,0.5;5.5,0.5;5.5,2;3.5,2&motion=slide",
    },
    Preset {
        id: "touching",
        topic: Topic::Hard,
        title: "Touching",
        hint: "Distance and depth are both exactly 0. An exact test, not a tolerance, tells this from a tiny gap.",
        fields: "a=0,0;2,0;2,3;0,3&b=2,1.5;4.5,0.25;4.5,2.5&motion=slide",
    },
    Preset {
        id: "overlap",
        topic: Topic::First,
        title: "Overlap",
        hint: "With no gap to measure, the marked features are the deepest. The arrow is the shortest push that parts the shapes.",
        fields: "seed=4&pa=-0.45,0,0&pb=0.45,0.1,0",
    },
    Preset {
        id: "many",
        topic: Topic::Hard,
        title: "Many vertices",
        hint: "A cold start walks hundreds of features. A warm one still needs only a few moves.",
        fields: "a=random:200&b=random:200&pa=-1.5,0,0&pb=1.5,0,0",
    },
    WORKED,
    INTERSECT,
    DEPTH,
    Preset {
        id: "curves",
        topic: Topic::Hard,
        title: "Curved shapes",
        hint: "GJK asks a shape only for its farthest point in a direction, so it needs no vertices.",
        fields: "alg=gjk&a=ellipse:1,0.6&b=0.7,0;1.9,0&rb=0.4",
    },
    NESTEROV,
    MPR,
    SAT,
    Preset {
        id: "bisect",
        topic: Topic::Relatives,
        title: "Bisection",
        hint: "The thick arcs hold the vertices that may still be closest. Each step halves one of them.",
        fields: "alg=auto&seed=3&a=random:120&b=random:120&pa=-1.15,-0.2,55&pb=1.15,0.2,55&step=1&view=0,0,4.8,2.8",
    },
    Preset {
        id: "aim",
        topic: Topic::Relatives,
        title: "Aiming at the gap",
        hint: "Each try turns the rays by as much as the last two suggest, until the joining line runs along them.",
        fields: "alg=auto&seed=3&a=random:2000&b=random:2000&pa=-1.15,-0.2,55&pb=1.15,0.2,55&step=1&view=0,0,4.8,2.8",
    },
    Preset {
        id: "tumble",
        topic: Topic::Space,
        title: "3D: tumbling solids",
        hint: "Drag the background to look round, a solid to move it, or its ring to turn it.",
        fields: "a=dodecahedron&b=icosahedron&pa=-1.6,0,0,0,0,0&pb=1.6,0,0,0,0,0",
    },
    VERTEX_TO_FACE,
    EDGE_TO_EDGE,
    Preset {
        id: "faces",
        topic: Topic::Space,
        title: "3D: parallel faces",
        hint: "Whole patches of the two faces tie for closest. The walk stops at one corner of the patch.",
        fields: "a=box:1,1.8,1.6&b=box:1,1.2,1&pa=-1.1,0,0,0,0,0&pb=1.1,0,0,20,0,0&motion=slide&orbit=28,18",
    },
    BEHIND_FACE,
    DEPTH_3D,
    WALK.as_released("cold", "a=-3,1.5;-3.4,0;-2.4,-1.3;-0.9,-1.1;-0.5,0.4;-1.5,1.6&b=4.2,0.6;3.3,1.8;1.9,1.6;1.3,0.2;2.1,-1.2;3.6,-1\
                 &step=1&view=0.4,0.2,9,4.6"),
    Preset { title: "GJK's simplex", ..WORKED.as_released("simplex", "alg=gjk&a=-3,1.5;-3.4,0;-2.4,-1.3;-0.9,-1.1;-0.5,0.4;-1.5,1.6&b=2.5,2.6;1.2,2.5;0.4,1.3;0.9,0.1;2.6,0.2;3.2,1.4&from=v0,v0&step=1&view=-0.1,0.6,7.6,5") },
    INTERSECT.as_released("yes-no", "alg=gjk-intersection&axis=120&seed=4&pa=-0.55,0,0&pb=0.55,0.5,0&step=1&view=0,0.2,3.6,3"),
    DEPTH.as_released("epa", "alg=gjk&seed=4&pa=-0.4,0,0&pb=0.4,0.3,0&step=1&view=0.2,0.2,3.8,3"),
    NESTEROV.as_released("momentum", "alg=gjk-nesterov&a=ellipse:1,0.6&b=ellipse:1,0.7&pa=-0.93,0,30&pb=0.93,0.3,-50&step=1&view=0,0.1,4.2,2.6"),
    MPR.as_released("portal", "alg=mpr&a=-2,-0.6;1.6,-0.8;2,0.2;1.2,0.8;-1.8,0.7&b=0.2,0.3;1.7,0.1;2.4,1;1.5,1.9;0.3,1.5&step=1&view=0.5,0.7,6,4"),
    SAT.as_released("axes", "alg=sat&a=0.2,0.3;-1.4,1.1;-2.2,-0.6;-0.6,-1.2&b=0.5,-0.9;2.3,-0.4;1.3,1.1&step=1&view=0,-0.4,7,5.4"),
    VERTEX_TO_FACE.as_released("vertex-face", "a=cube&b=octahedron&pa=-1.2,0,0,0,0,0&pb=1.7,0.1,0.1,10,12,8&step=1&view=0.3,0,5.4,3.2&orbit=28,18"),
    EDGE_TO_EDGE.as_released("edge-edge", "a=cube&b=cube&pa=-1.4,0,0,0,45,0&pb=1.4,0.1,0,0,0,45&step=1&view=0,0,5.6,3.2&orbit=28,8"),
    BEHIND_FACE.as_released("behind", "a=cube&b=octahedron&pa=-1.2,0,0,0,0,0&pb=1.7,0,0,0,0,0&from=f4,v0&step=1&view=-0.3,0,6.4,3.2&orbit=24,18"),
    DEPTH_3D.as_released("overlap-3d", "alg=gjk&a=cube&b=tetrahedron&pa=-0.35,0,0,5,-12,0&pb=0.5,0.25,0.1,0,35,15&step=1&view=0.1,0.1,3.6,3"),
];

// The scenes to step through, whose small whole numbers can be worked with a pencil.

const WALK: Preset = Preset {
    id: "walk",
    topic: Topic::First,
    title: "Cold start",
    hint: "With no earlier answer, the search begins at v0 and v0, wherever they are.",
    fields: "a=0,3;1,0;4,0;5,3;2,5&b=13,3;11,6;8,4;8,1;11,0&step=1&view=6.5,3,18,9",
};

const WORKED: Preset = Preset {
    id: "worked",
    topic: Topic::First,
    title: "GJK: worked example",
    hint: "Point at or tap a vertex of the simplex to see the two points that it is the difference of.",
    fields: "alg=gjk&a=0,0;4,0;4,4;0,4&b=7,2;10,1;9,5&from=v1,v2&step=1&view=5,2.5,12.5,8",
};

const INTERSECT: Preset = Preset {
    id: "intersect",
    topic: Topic::Relatives,
    title: "GJK: yes or no",
    hint: "A triangle round the origin is proof enough. Type another first direction beside the algorithm.",
    fields: "alg=gjk-intersection&a=0,6;0,0;5,4&b=1,2;3,-2;6,-3;8,2&step=1&view=4,1.5,11,11",
};

const DEPTH: Preset = Preset {
    id: "depth",
    topic: Topic::Relatives,
    title: "Depth by EPA",
    hint: "Once the simplex holds the origin, it grows until one of its sides lies on the outline.",
    fields: "alg=gjk&a=0,0;5,0;6,3;3,5;0,4&b=3,2;7,0;9,4;6,6&step=1&view=5,3,13,9",
};

const NESTEROV: Preset = Preset {
    id: "nesterov",
    topic: Topic::Relatives,
    title: "Momentum",
    hint: "Each direction remembers the earlier ones. Switch to plain GJK and compare the iterations.",
    fields: "alg=gjk-nesterov&a=ellipse:5,3&b=ellipse:5,3&pa=-4,0,30&pb=5,2,-50&step=1&view=0.5,1,21,13",
};

const MPR: Preset = Preset {
    id: "mpr",
    topic: Topic::Relatives,
    title: "MPR's portal",
    hint: "MPR measures along one ray, so its depth is usually more than the minimum.",
    fields: "alg=mpr&a=0,0;9,0;10,2;8,4;0,3&b=5,2;9,1;11,4;9,7;6,6&step=1&view=6,4,15,10",
};

const SAT: Preset = Preset {
    id: "sat",
    topic: Topic::Relatives,
    title: "Separating axis",
    hint: "Most axes show an overlap. One with a gap is enough.",
    fields: "alg=sat&a=0,4;0,0;4,0;5,2;3,5&b=4,5;7,1;8,5&step=1&view=4,2,14,11",
};

const VERTEX_TO_FACE: Preset = Preset {
    id: "vertex-to-face",
    topic: Topic::Space,
    title: "3D: vertex to face",
    hint: "A face's cell is a prism, and a vertex's a cone. Each holds the other's closest point.",
    fields: "a=box:4,4,4&b=8,1,0;8,-2,2;8,-2,-2;5,0,1&pa=0,0,0,0,0,0&step=1&view=2.5,0,12.5,7.5&orbit=28,18",
};

const EDGE_TO_EDGE: Preset = Preset {
    id: "edge-to-edge",
    topic: Topic::Space,
    title: "3D: edge to edge",
    hint: "New in 3D: two edges that cross without meeting. An edge's cell is a wedge.",
    fields: "a=-3,0,2;-3,0,-2;0,2,0;0,-2,0&b=5,1,0;5,-3,0;2,-1,2;2,-1,-2&step=1&view=1,-0.5,11,7&orbit=28,18",
};

const BEHIND_FACE: Preset = Preset {
    id: "behind-face",
    topic: Topic::Space,
    title: "3D: behind a face",
    hint: "The tip is within all four walls of the far face's prism, but on the wrong side of the face.",
    fields: "a=box:4,4,4&b=5,1,1;8,2,0;8,-1,2;8,-1,-2&pa=0,0,0,0,0,0&from=f4,v0&step=1&view=1,0,15,7.5&orbit=24,18",
};

const DEPTH_3D: Preset = Preset {
    id: "depth-3d",
    topic: Topic::Space,
    title: "3D: overlap",
    hint: "The simplex is now a tetrahedron. Once it holds the origin, EPA grows it to find the depth.",
    fields: "alg=gjk&a=box:4,4,4&b=1,1,0;5,3,0;5,-1,2;4,0,-3&pa=0,0,0,0,0,0&step=1&view=1.5,0.3,10,8",
};
