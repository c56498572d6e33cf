// The package. In a browser, importing it also defines <convex-lab>.

import "./lab/element.js";

export { check } from "./api/check.js";
export { contact } from "./api/contact.js";
export { init } from "./api/core.js";
export { SweepAndPrune } from "./api/crowd.js";
export { exercise } from "./api/exercise.js";
export { time_of_impact } from "./api/impact.js";
export { judge } from "./api/judge.js";
export { parse_points, parse_shape } from "./api/parse.js";
export { query, trace } from "./api/query.js";
export { ray_cast } from "./api/ray.js";
export { Scene } from "./api/scene.js";
export { Shape } from "./api/shape.js";
