// The package. In a browser, importing it also defines <convex-lab>.

import "./lab/element.js";

export { check } from "./api/check.js";
export { contact } from "./api/contact.js";
export { init } from "./api/core.js";
export { exercise } from "./api/exercise.js";
export { judge } from "./api/judge.js";
export { SweepAndPrune, time_of_impact } from "./api/motion.js";
export { parse_points } from "./api/parse-points.js";
export { query, trace } from "./api/query.js";
export { Scene } from "./api/scene.js";
export { Shape } from "./api/shape.js";
