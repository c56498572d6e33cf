// The instructions that a problem sheet gives for each kind of exercise. They follow the rules of the lesson, in its
// notation. Backticks enclose a formula.

/**
 * @typedef {object} Method
 * @property {string} title
 * @property {string} [menuTitle] The title in the teacher's menu, if that says more than a student should be told.
 * @property {string} task
 * @property {string[]} rules
 * @property {string[]} columns The columns of the table that the student fills in.
 * @property {string} answer The line that the student completes.
 */

const DOT_PRODUCT = "`(a, b) · (x, y) = ax + by`";
const CROSS_PRODUCT = "`(a, b) × (x, y) = ay − bx`";
const PRODUCTS = `${DOT_PRODUCT} and ${CROSS_PRODUCT}`;
const EDGE_NAMES = "Edge e0 runs from v0 to v1, and so on.";
const SUPPORT =
  "Take the vertex p_A of A with the largest dot product with d, and the vertex p_B of B with the smallest. " +
  "If two tie, either will do. The support point is `w = p_A − p_B`.";
const KEEP_OF_EDGE =
  "Keep only the part of the simplex that contains q, its nearest point to the origin. For an edge from r to s, find " +
  "`t = −r · (s − r) ÷ |s − r|²`. Keep only r if t ≤ 0, and only s if t ≥ 1. " +
  "Otherwise keep both, and `q = r + t (s − r)`.";
const KEEP_OF_TRIANGLE =
  "For a triangle r, s, u, find `r × s`, `s × u` and `u × r`. If all have the sign of their sum, the origin is " +
  "inside, and the shapes intersect. Otherwise apply rule 3 to each edge whose product has the other sign, and keep " +
  "the nearest result.";
const NEXT_DIRECTION =
  "Start a new row. From one point w, take `d = −w`. From an edge along (x, y), take `d = (y, −x)` or " +
  "`d = (−y, x)`, whichever has a negative dot product with q.";
const SEARCH_COLUMNS = ["d", "p_A", "p_B", "w"];

/** @type {Method} */
const GJK_DISTANCE = {
  title: "GJK distance",
  task: `Find the distance between A and B. Remember that ${PRODUCTS}.`,
  rules: [
    SUPPORT,
    "The first w is the simplex. After that, take any point u of the simplex. If `(w − u) · d > 0`, add w. " +
      "Otherwise stop: the distance is `|q|`.",
    KEEP_OF_EDGE,
    KEEP_OF_TRIANGLE,
    NEXT_DIRECTION,
  ],
  columns: [...SEARCH_COLUMNS, "(w − u) · d", "Simplex kept", "q"],
  answer: "Distance",
};

/** @type {Record<string, Method>} */
export const METHODS = {
  "lin-canny": {
    title: "Lin-Canny",
    task: `Find the closest features of A and B, and their distance. ${EDGE_NAMES} Remember that ${DOT_PRODUCT}.`,
    rules: [
      "Find the closest points p_A and p_B of the two features alone. For a vertex p and an edge from r to s, find " +
        "`t = (p − r) · (s − r) ÷ |s − r|²`. The edge's point is r if t ≤ 0, s if t ≥ 1, and otherwise " +
        "`r + t (s − r)`. For two edges, measure from each of the four ends to the other edge, and take the shortest.",
      "Test p = p_B against the region of A's feature. A vertex v moves to the edge towards its neighbour n if " +
        "`(p − v) · (n − v) > 0`. An edge moves to its end s, away from its other end r, if `(p − s) · (s − r) > 0`. " +
        "No point here is behind an edge, so you can leave out the third test. If A moves, start a new row.",
      "Otherwise test p = p_A against the region of B's feature in the same way. If B moves, start a new row.",
      "If neither moves, stop: the distance is `|p_B − p_A|`.",
    ],
    columns: ["A's feature", "B's feature", "p_A", "p_B", "Test of A's region", "Test of B's region", "Move"],
    answer: "Closest features and distance",
  },
  minkowski: {
    title: "Minkowski difference",
    task: "Find the vertices of A − B in order, draw it on the empty grid, and say whether A and B intersect.",
    rules: [
      "Write down the vertex `w = p_A − p_B`.",
      "Find the vectors e_A and e_B along the edges that leave p_A and p_B counter-clockwise, and their cross product. " +
        `Remember that ${CROSS_PRODUCT}.`,
      "If `e_A × e_B < 0`, move p_A to A's next vertex. Otherwise move p_B to B's next vertex. Start a new row, " +
        "unless you are back at the first pair.",
      "A and B intersect exactly when A − B contains the origin, which it does if `w × (the next w) > 0` in every row.",
    ],
    columns: ["p_A", "p_B", "w", "e_A", "e_B", "e_A × e_B", "w × next w"],
    answer: "Verdict, and the reason",
  },
  gjk: { ...GJK_DISTANCE, menuTitle: "GJK, ending on a point" },
  "gjk-edge": { ...GJK_DISTANCE, menuTitle: "GJK, ending on an edge" },
  "gjk-intersection": {
    title: "GJK intersection",
    task: `Show whether A and B intersect. Remember that ${PRODUCTS}.`,
    rules: [
      SUPPORT,
      "If `w · d < 0`, stop: the shapes are apart. Otherwise add w to the simplex.",
      KEEP_OF_EDGE,
      KEEP_OF_TRIANGLE,
      NEXT_DIRECTION,
    ],
    columns: [...SEARCH_COLUMNS, "w · d", "Simplex kept"],
    answer: "Verdict, and the reason",
  },
  epa: {
    title: "EPA",
    task: `Find the penetration depth, and the way to push B. Remember that ${PRODUCTS}.`,
    rules: [
      "The edge from r to s is `|r × s| ÷ |s − r|` from the origin. Find this to two decimals for each new edge of " +
        "the polygon. Of all its edges, take the nearest, and call its ends r and s.",
      "If that edge runs along (x, y), take `d = (y, −x)` or `d = (−y, x)`, whichever has a positive dot product " +
        "with r, so that it points straight out of the edge.",
      SUPPORT,
      "If `(w − r) · d > 0`, insert w between r and s, and start a new row.",
      "Otherwise stop: the edge's distance from the origin is the depth, and d is the way to push B.",
    ],
    columns: ["Distances of new edges", "Nearest edge", ...SEARCH_COLUMNS, "(w − r) · d"],
    answer: "Depth and direction",
  },
  sat: {
    title: "Separating axis test",
    task: `Show whether A and B intersect, and find the depth if they do. ${EDGE_NAMES}`,
    rules: [
      "Take the next edge. If it runs along (x, y), its axis is `n = (y, −x)`.",
      `Find the dot product of n with each vertex, where ${DOT_PRODUCT}. A shape's shadow runs from its ` +
        "smallest product, min, to its largest, max.",
      "Take the larger of `min_B − max_A` and `min_A − max_B`, and divide it by `|n|`. That is the gap, which you " +
        "need to two decimals.",
      "If the gap is above 0, stop: the shapes are apart. Otherwise start a new row.",
      "If no edge is left, the shapes intersect. The depth is the size of the gap that is nearest to 0.",
    ],
    columns: ["Edge", "n", "A's shadow", "B's shadow", "|n|", "Gap"],
    answer: "Verdict, with the separating axis or the depth",
  },
};
