// "Another problem", as the command that its button sends.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CoreScene } from "../build/core.js";
import { init } from "../www/api/core.js";
import { exercise } from "../www/api/exercise.js";

await init();

const open = (fields) => CoreScene.from_link(`${fields}&v=1`);
const openExercise = (request) => CoreScene.from_link(`predict=1&${exercise(request).link}`);

/** The scene's settings, together with the outlines from its link, which the panel leaves out. */
function settingsOf(scene) {
  const link = new URLSearchParams(scene.to_link());
  return { ...scene.panel().settings, a: link.get("a"), b: link.get("b") };
}

function movesToConverge(scene) {
  const copy = CoreScene.from_link(scene.to_link());
  copy.command("converge", "");
  return copy.warm_iterations();
}

test("another problem is offered in predict mode, for the algorithms that have exercises", () => {
  const isOffered = (fields) => open(fields).panel().world.tools.includes("another");
  assert.ok(["lin-canny", "gjk", "gjk-intersection", "sat"].every((name) => isOffered(`alg=${name}&predict=1`)));
  for (const fields of ["alg=mpr&predict=1", "scene=bullet&predict=1", "scene=clip&predict=1"]) {
    assert.equal(isOffered(fields), false);
    assert.throws(() => open(fields).command("another", ""), /no exercises for "mpr"|no command/);
  }
  assert.equal(isOffered("predict=0"), false);
});

test("the command opens an exercise at step 1, whatever was on show", () => {
  for (const fields of ["t=50&pb=3,1,40", "scene=tumble", "scene=curves", "alg=gjk-intersection&axis=30"]) {
    const scene = open(fields);
    const algorithm = settingsOf(scene).alg;
    scene.command("another", "");
    const expected = settingsOf(
      openExercise({ algorithm, seed: Number(settingsOf(scene).seed), moves: movesToConverge(scene) }),
    );
    assert.deepEqual(settingsOf(scene), expected);
    assert.deepEqual(settingsOf(CoreScene.from_link(scene.to_link())), expected);
  }
});

test("another problem is of the same kind as the one on show", () => {
  for (const algorithm of ["gjk", "gjk-edge", "epa", "sat"]) {
    const scene = openExercise({ algorithm });
    scene.command("another", "");
    assert.deepEqual(settingsOf(scene), settingsOf(openExercise({ algorithm, seed: Number(settingsOf(scene).seed) })));
  }
});

test("the number of moves and the score carry over, and undo brings back the last problem", () => {
  const scene = openExercise({ moves: 7 });
  for (let asked = 1; asked <= 3; asked++) {
    scene.step();
    scene.command("guess", "1");
    const before = settingsOf(scene).a;
    scene.command("another", "");
    assert.match(scene.panel().walk.score, new RegExp(`^Score: \\d of ${asked}\\.`));
    assert.equal(movesToConverge(scene), 7);
    assert.notEqual(settingsOf(scene).a, before);
    scene.command("undo", "");
    assert.equal(settingsOf(scene).a, before);
    scene.command("redo", "");
  }
});

test("the command skips the problem on show, even if a link gave that problem an earlier seed", () => {
  const next = openExercise({ seed: 1 });
  next.command("another", "");
  const scene = CoreScene.from_link(next.to_link().replace(/seed=\d+/, "seed=1"));
  scene.command("another", "");
  assert.notEqual(settingsOf(scene).a, settingsOf(next).a);
});
