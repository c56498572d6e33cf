// Calls from JavaScript beside planck and Rapier, and a loop inside WebAssembly beside native code.
// The argument is the path of the native benchmark.
//
// Each row runs in a process of its own, because an engine that has seen one workload compiles the next less well.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { CoreRace } from "../../../build/core.js";
import { init } from "../../../www/api/core.js";
import { bestFrameTimes, FRAMES } from "./race.js";

const ROWS = ["plane distanceRow", "plane manifoldRow", "plane impactRow", "space distanceRow", "space manifoldRow"];

/**
 * Runs a script of this folder in a process of its own.
 * @param {string} script
 * @param {string[]} args
 */
function runAlone(script, args) {
  execFileSync(process.execPath, [fileURLToPath(new URL(script, import.meta.url)), ...args], { stdio: "inherit" });
}

console.log("\nFrom JavaScript, with the poses set on each frame. In brackets is the peer's time over ours.\n");
for (const row of ROWS) runAlone("row.js", row.split(" "));
for (const side of ["71", "224", "707"]) runAlone("mesh.js", [side]);

await init();
console.log("\nauto inside WebAssembly, against native code, with A still in both\n");
/** @type {Map<string, number[]>} The best native and WebAssembly times, which take turns. */
const best = new Map();
for (let round = 0; round < 4; round++) {
  for (const line of execFileSync(process.argv[2], ["baseline"], { encoding: "utf8" }).trim().split("\n")) {
    const [vertices, start, native] = line.split(" ");
    const race = CoreRace.between(Number(vertices));
    const times = [Number(native), ...bestFrameTimes([() => race.run("auto", start === "warm", FRAMES)])];
    const label = `${vertices} vertices, ${start}`;
    best.set(
      label,
      times.map((time, side) => Math.min(time, best.get(label)?.[side] ?? time)),
    );
  }
}
for (const [label, [native, wasm]] of best) {
  console.log(`${label}: ${wasm.toFixed(0)} ns against ${native.toFixed(0)}: ${(wasm / native).toFixed(2)}x`);
}
