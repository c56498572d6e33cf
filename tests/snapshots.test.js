// What some presets show, as text. After a change that is meant, rewrite the files with UPDATE_SNAPSHOTS=1.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { CoreScene, role_names } from "../build/core.js";
import { init } from "../www/api/core.js";

await init();

/** How many marks have each role, then each label with its pixel. */
function describePicture(core) {
  const [numbers, texts] = core.draw(880, 560);
  const [counts, labels, roles] = [new Map(), [], role_names()];
  for (let at = 0, label = 0; at < numbers.length; at += 4 + 2 * numbers[at + 3]) {
    const [kind, role, , , x, y] = numbers.subarray(at, at + 6);
    if (kind !== 4) counts.set(roles[role], (counts.get(roles[role]) ?? 0) + 1);
    else if (/Minor|Tick/.test(roles[role])) label++;
    else labels.push(`${texts[label++]} @${Math.round(x)},${Math.round(y)}`);
  }
  counts.delete("Grid");
  return [`  marks: ${[...counts].map((count) => count.join(" ")).join(", ")}`, `  labels: ${labels.join("; ")}`];
}

/** An equation, a note or a table of the working, as lines of text. */
function describeEntry({ kind, sides, verdict, text, columns, rows }) {
  if (kind === "note") return [text];
  if (kind === "equation") return [sides.join(" ") + (verdict && `, so ${verdict}`)];
  return [columns.join(" | "), ...rows.map(({ cells, mark }) => cells.join(" | ") + (mark && ` (${mark})`))];
}

/** The deciding line, and then each block under its title. */
function describeWorking({ deciding, blocks }) {
  const lines = blocks.flatMap(({ title, entries }) => [`${title}:`, ...entries.flatMap(describeEntry)]);
  return [`deciding: ${deciding.join(" ")}`, ...lines];
}

/** All that the lab would show for the scene as it stands: its link, text, readouts and picture. */
function describeScene(core) {
  const { caption, code, world, walk } = core.panel();
  const step = walk ? [`  line: ${code[walk.line]}`, `  row: ${walk.rows.at(-1).join(" | ")}`] : [];
  const working = (walk ? describeWorking(walk.working) : []).map((line) => `    ${line}`);
  const values = `  readouts: ${world.readouts.map(({ value }) => value).join(" | ")}`;
  return [core.to_link(), `  ${caption}`, ...working, ...step, values, ...describePicture(core), ""].join("\n");
}

for (const preset of ["drift", "trap", "simplex", "epa", "portal", "axes", "behind", "bullet", "sweep", "concave"]) {
  test(`the ${preset} preset matches its snapshot`, () => {
    const core = CoreScene.from_link(`scene=${preset}&v=1`);
    const moments = [describeScene(core)];
    while (!core.converged()) {
      core.step();
      moments.push(describeScene(core));
    }
    core.set_step_mode(false);
    for (let frame = 0; frame < 100; frame++) core.step();
    const text = [...moments, describeScene(core)].join("\n");
    const file = new URL(`snapshots/${preset}.txt`, import.meta.url);
    if (process.env.UPDATE_SNAPSHOTS) writeFileSync(file, text);
    assert.equal(text, readFileSync(file, "utf8"));
  });
}
