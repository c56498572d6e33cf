// The programs that the workbench offers, each with the pair that it opens on. The lesson prints the three listings.

import epaListing from "./programs/epa-listing.txt";
import epaStarter from "./programs/epa-starter.txt";
import epsilon from "./programs/gjk-epsilon.txt";
import gjkListing from "./programs/gjk-listing.txt";
import gjkParts from "./programs/gjk-parts.txt";
import single from "./programs/gjk-single.txt";
import gjkStarter from "./programs/gjk-starter.txt";
import helpers from "./programs/helpers.txt";
import walkListing from "./programs/walk-listing.txt";
import walkParts from "./programs/walk-parts.txt";
import walkStarter from "./programs/walk-starter.txt";

const STARTER_PAIR = "a=0,0;4,0;4,4;0,4&b=9,5;7,2;10,1";
/** This first direction is the lesson's, and keeps the numbers in the picture whole. */
const GJK_SETUP = `alg=gjk&dir=1,-1&${STARTER_PAIR}`;
const OVERLAPPING_PAIR = "a=0,0;4,0;4,4;0,4&b=3,2;7,0;7,5";

/** The lesson's walk, with a new introduction and without its test for a point behind an edge. */
const farSide = walkListing
  .replace(
    /.*/,
    `// The four-step walk as it is usually printed. It can stop on an edge that faces away.
// Mend the end of test(). height() and facing() are there to help.`,
  )
  .replace(/A point behind.*\n.*/, "Between the two rays, so this edge stays.\n  return undefined;");

/**
 * An entry of the workbench's menu, with its code joined from pieces.
 * @param {string} title
 * @param {string[]} pieces The program's code, which the shared helpers follow.
 * @param {string} fields The link fields of the pair that it opens on.
 */
const program = (title, pieces, fields) => ({ title, code: [...pieces, helpers].join("\n"), fields });

/** @type {Record<string, { title: string, code: string, fields: string }>} */
export const PROGRAMS = {
  gjk: program("Starter: GJK", [gjkStarter], GJK_SETUP),
  "lin-canny": program("Starter: Lin-Canny", [walkStarter, walkParts], STARTER_PAIR),
  epa: program("Starter: EPA", [epaStarter, gjkListing, gjkParts], `alg=gjk&${OVERLAPPING_PAIR}`),
  "far-side": program("Mend: the four-step walk", [farSide, walkParts], "a=0,0;8,0;8,1;0,2&b=5,4;7,7;3,7"),
  epsilon: program(
    "Mend: an absolute epsilon",
    [epsilon, gjkParts],
    "alg=gjk&a=0,0;0.0002,0;0.0002,0.0002;0,0.0002&b=0.00028,0.0001;0.0005,0;0.0005,0.0002",
  ),
  single: program(
    "Mend: single precision",
    [single, gjkParts],
    "alg=gjk&a=50000001,1;50000005,1;50000005,5&b=50000011,2;50000014,1;50000013,6",
  ),
  "lin-canny-listing": program("From the lesson: Lin-Canny", [walkListing, walkParts], STARTER_PAIR),
  "gjk-listing": program(
    "From the lesson: GJK",
    [gjkListing, "// The workbench calls solve().\nconst solve = gjk;\n", gjkParts],
    GJK_SETUP,
  ),
  "epa-listing": program("From the lesson: EPA", [epaListing, gjkListing, gjkParts], `alg=gjk&${OVERLAPPING_PAIR}`),
};
