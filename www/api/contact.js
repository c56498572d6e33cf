import { find_contact } from "../../build/core.js";
import { featureCode, featureName } from "./features.js";
import { number, refuseUnknown } from "./options.js";
import { dimensionOf, needConvex, slotOf } from "./shape.js";

/**
 * @param {import("./shape.js").Shape} a
 * @param {import("./shape.js").Shape} b
 * @param {import("./types.js").ContactOptions} [options]
 * @returns {import("./types.js").Contact}
 */
export function contact(a, b, options) {
  needConvex("contact", a, b);
  refuseUnknown(options, ["margin", "start"]);
  const { margin = 0, start } = options ?? {};
  if (start != null && !(Array.isArray(start) && start.length === 2)) {
    throw new Error('start must be a feature of each shape, like ["v0", "e2"]');
  }
  const [onA, onB] = start?.map((name) => featureCode(name, 0)) ?? [-1, -1];
  const numbers = [
    ...find_contact(
      slotOf(a, "the first argument"),
      slotOf(b, "the second argument"),
      number(margin, "margin"),
      onA,
      onB,
    ),
  ];
  const [codeA, codeB, hasConverged] = numbers.splice(0, 3);
  const vector = () => numbers.splice(0, dimensionOf(a));
  const normal = vector();
  const points = [];
  while (numbers.length > 0) {
    const [point_a, point_b, [gap, id]] = [vector(), vector(), numbers.splice(0, 2)];
    points.push({ point_a, point_b, gap, id });
  }
  const features = codeA < 0 ? undefined : /** @type {[string, string]} */ ([codeA, codeB].map(featureName));
  return { normal, points, features, stop: hasConverged ? "converged" : "iteration-limit" };
}
