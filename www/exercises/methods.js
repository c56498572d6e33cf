// What a sheet says of each algorithm.

/**
 * @typedef {object} Method
 * @property {string} title
 * @property {string} task
 * @property {string[]} rules
 * @property {string[]} columns Of the table that the student fills in.
 * @property {string} answer The line that the student completes.
 */

const SUPPORT = "Take A's vertex p_A farthest along d, and B's vertex p_B farthest along −d. Then w = p_A − p_B.";
const REDUCE = "Keep only the point or edge of the simplex that is nearest the origin.";
const AIM = "The next d points from there to the origin: −w from a point, or square to an edge. Do not normalise it.";
const SEARCH_COLUMNS = ["d", "p_A", "p_B", "w"];

/** @type {Record<string, Method>} */
export const METHODS = {
  "lin-canny": {
    title: "Lin-Canny",
    task: "Find the closest features of A and B, and their distance. Edge e0 runs from v0 to v1, and so on.",
    rules: [
      "Find the closest points p_A and p_B of the two features.",
      "If p_B is outside the Voronoi region of A's feature, move A to the neighbour across that boundary. Start a new row.",
      "If not, test p_A against the region of B's feature in the same way. Stop when neither moves.",
    ],
    columns: ["A's feature", "B's feature", "p_A", "p_B", "Test of A's region", "Test of B's region", "Move"],
    answer: "Closest features and distance",
  },
  gjk: {
    title: "GJK distance",
    task: "Find the distance between A and B.",
    rules: [SUPPORT, "If w is already in the simplex, stop: the distance is |w|. If not, add it.", `${REDUCE} ${AIM}`],
    columns: [...SEARCH_COLUMNS, "Is w new?", "Simplex kept"],
    answer: "Distance",
  },
  "gjk-intersection": {
    title: "GJK intersection",
    task: "Show whether A and B intersect.",
    rules: [
      SUPPORT,
      "If w · d < 0, stop: they are apart. If not, add w. If the simplex now holds the origin, stop: they intersect.",
      `${REDUCE} ${AIM}`,
    ],
    columns: [...SEARCH_COLUMNS, "w · d", "Simplex kept"],
    answer: "Verdict, and the reason",
  },
};
