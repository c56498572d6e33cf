// Makes small faults in a program mechanically, one at a time.

import { parse } from "acorn";

const OTHER_OPERATORS = {
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "%": ["+"],
  "<": ["<=", ">"],
  "<=": ["<", ">="],
  ">": [">=", "<"],
  ">=": [">", "<="],
  "===": ["!=="],
  "!==": ["==="],
  "&&": ["||"],
  "||": ["&&"],
};
const SWAPS = ["a b", "p q", "r s", "x y", "min max", "some every", "before after", "true false"];
const OTHER_NAMES = new Map(SWAPS.map((swap) => swap.split(" ")).flatMap((names) => [names, [...names].reverse()]));

/** Every node of a syntax tree, except those in calls of `report`, which cannot change the answer. */
function* nodesOf(node) {
  if (node.callee?.name === "report") return;
  yield node;
  for (const child of Object.values(node).flat()) if (child?.type) yield* nodesOf(child);
}

/** The texts that could stand in a node's place by mistake. */
function replacementsFor(node, textOf) {
  const { type, operator, left, right } = node;
  if (type === "BinaryExpression" || type === "LogicalExpression") {
    const changed = (OTHER_OPERATORS[operator] ?? []).map((other) => `((${textOf(left)}) ${other} (${textOf(right)}))`);
    return type === "LogicalExpression" ? [...changed, textOf(left), textOf(right)] : changed;
  }
  if (type === "UnaryExpression") return [`(${textOf(node.argument)})`];
  if (type === "IfStatement") return [textOf(node.consequent), node.alternate ? textOf(node.alternate) : ";"];
  if (type === "ConditionalExpression") return [textOf(node.consequent), textOf(node.alternate)];
  if (typeof node.value === "number") return Number.isInteger(node.value) ? [node.value === 1 ? "0" : "1"] : ["1e-3"];
  return OTHER_NAMES.has(textOf(node)) ? [OTHER_NAMES.get(textOf(node))] : [];
}

/** The program's `solve`, made to throw where it would loop without end. */
function compileGuarded(code) {
  const guarded = code.replace(/for \(([^;\n]*);([^;\n]*);/g, (_, start, test) => {
    return `for (${start}; tick() && (${test.trim() || "true"});`;
  });
  // A search needs a few rounds for each vertex at most, and nested loops go through every two vertices.
  const limit = code.includes("for (;;)") ? "4 * (a.length + b.length)" : "100 + 4 * (a.length + b.length) ** 2";
  return new Function(`let roundsLeft;
    function tick() { if (--roundsLeft < 0) throw "an endless loop"; return true; }
    ${guarded}
    return (a, b) => { roundsLeft = ${limit}; return solve(a, b, () => {}); };`)();
}

/** Each program that differs from this one by a single small fault, and that still compiles. */
export function* mutantsOf(code) {
  const textOf = ({ start, end }) => code.slice(start, end);
  for (const node of nodesOf(parse(code, { ecmaVersion: "latest", locations: true }))) {
    for (const replacement of replacementsFor(node, textOf)) {
      let solve;
      try {
        solve = compileGuarded(code.slice(0, node.start) + replacement + code.slice(node.end));
      } catch {
        continue;
      }
      yield { solve, change: `line ${node.loc.start.line}: ${textOf(node)} → ${replacement}` };
    }
  }
}
