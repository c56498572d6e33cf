// How each role of picture/role.rs looks. No role differs from another by colour alone.

/**
 * @typedef {object} Look The style of one layer of a mark.
 * @property {number} [fill] The opacity of the inside.
 * @property {number} [width] The width of the outline, in pixels.
 * @property {number} [opacity] The opacity of the outline.
 * @property {number[]} [dash] The lengths of the outline's dashes and gaps.
 * @property {number} [radius] The radius of a dot.
 * @property {boolean} [hollow] Whether the inside is filled with the background colour.
 * @property {keyof Palette} [colour] A colour to use in place of the mark's own tone.
 * @property {string} [font] The weight and size of a label.
 * @property {boolean} [isBatched] Whether consecutive marks are painted as one path with square ends, for speed.
 * @property {"start"} [align] The alignment of a label that is not centred.
 */

/** @typedef {Record<(typeof COLOURS)[number], string>} Palette */

export const COLOURS = /** @type {const} */ (["a", "b", "ink", "difference", "faint", "canvas", "grid", "highlight"]);
/**
 * The colours for paper, whatever the theme. A is darker than B, so that the two also differ when printed in grey.
 * @type {Palette}
 */
export const PRINT = {
  a: "#08448a",
  b: "#b85400",
  ink: "#000000",
  difference: "#6428a8",
  faint: "#bfa3e0",
  canvas: "#ffffff",
  grid: "#e3e3e3",
  highlight: "#f5c542",
};
/** The colour of each tone, in the order of `Tone` in picture/role.rs. */
export const TONES = /** @type {const} */ (["a", "b", "ink", "difference", "faint"]);
export const FONT_FAMILY = "Inter, system-ui, sans-serif";

/** @type {Record<string, Look[]>} Each role's layers, lowest first. */
export const ROLES = {
  Grid: [{ width: 1, colour: "grid" }],
  Axis: [{ width: 1, opacity: 0.3 }],
  Body: [{ fill: 0.16, width: 2, radius: 5 }],
  Selection: [{ width: 9, opacity: 0.3, radius: 10 }],
  Ghost: [{ width: 1.25, opacity: 0.7, dash: [2, 4], radius: 5 }],
  Vertex: [{ hollow: true, width: 1.5, radius: 3 }],
  Handle: [
    { width: 1.5, radius: 5.5, opacity: 0.8, dash: [12.3, 5] },
    { fill: 1, radius: 1.75 },
  ],
  Grip: [{ hollow: true, width: 2, radius: 5.5 }],
  Draggable: [
    { fill: 0.1, radius: 13 },
    { hollow: true, width: 2, radius: 6.5 },
  ],
  Adder: [{ hollow: true, width: 1, opacity: 0.6, radius: 6 }],
  Dropped: [{ width: 1.5 }],
  Refused: [{ width: 2, dash: [7, 4] }],
  Crossing: [
    { width: 7, radius: 10, colour: "highlight" },
    { width: 1.5, radius: 10 },
  ],
  Feature: [{ width: 8, opacity: 0.4, radius: 6 }],
  Upcoming: [{ width: 6, opacity: 0.45, radius: 9, dash: [0.1, 9] }],
  Region: [{ fill: 0.09 }],
  OtherRegion: [{ fill: 0.05 }],
  Boundary: [{ width: 1.5, dash: [6, 6] }],
  OtherBoundary: [{ width: 1, opacity: 0.4, dash: [3, 4] }],
  Violated: [
    { width: 9, colour: "highlight" },
    { width: 2.5, dash: [6, 6] },
  ],
  Finding: [{ fill: 0.14, colour: "highlight" }],
  Witness: [
    { hollow: true, radius: 7 },
    { fill: 1, radius: 5.5 },
  ],
  Tested: [{ width: 5, radius: 9.5, colour: "highlight" }],
  Gap: [{ width: 2 }],
  Push: [{ width: 2.5 }],
  Difference: [{ fill: 0.08, width: 1.5, opacity: 0.8, radius: 3 }],
  Simplex: [{ fill: 0.22, width: 3 }],
  Growth: [{ width: 8, opacity: 0.7, colour: "highlight" }, { width: 2.5 }],
  Polytope: [{ fill: 0.16, width: 1.25 }],
  Direction: [{ width: 2 }],
  Shadow: [{ width: 6, opacity: 0.8 }],
  Veil: [{ hollow: true, fill: 0.62 }],
  ...Object.fromEntries([0, 1, 2, 3, 4, 5].map((shade) => [`Shade${shade}`, [{ fill: 0.08 + 0.085 * shade }]])),
  Outline: [{ width: 2 }],
  Crease: [{ width: 1.25 }],
  MeshFace: [{ fill: 0.1 }],
  MeshEdge: [{ width: 1, opacity: 0.5, isBatched: true }],
  Wall: [{ fill: 0.075, width: 1.25, dash: [5, 5] }],
  Member: [{ fill: 0.14, width: 1, radius: 2 }],
  Speck: [{ fill: 0.6, radius: 1, isBatched: true }],
  Interval: [{ width: 2, opacity: 0.65, isBatched: true }],
  Candidate: [{ width: 1, opacity: 0.5, dash: [2, 3] }],
  Contact: [{ width: 3, isBatched: true }],
  Hair: [{ width: 1, isBatched: true }],
  Lit: [{ width: 9, opacity: 0.6, radius: 11, colour: "highlight" }],
  Blank: [{ hollow: true }],
  Key: [{ font: "400 11.5px", align: "start" }],
  Heading: [{ font: "600 13px", align: "start" }],
  Measure: [{ font: "600 13px" }],
  Label: [{ font: "700 13px" }],
  Name: [{ font: "700 19px" }],
  Invitation: [{ font: "400 12px" }],
  Tick: [{ font: "400 11px" }],
  MinorLabel: [{ font: "400 11.5px" }],
};
