// `npm run bench [SECTION]`: builds and runs the native benchmark, then the JavaScript one.
// It includes coal if COAL_PREFIX says where that is installed.

import "./build.js";
import { spawnSync } from "node:child_process";
import { run } from "./lib/run.js";

const [section = ""] = process.argv.slice(2);
const manifest = ["--locked", "--quiet", "--release", "--manifest-path", "tools/bench/Cargo.toml"];
// Without these flags Box2D is built with its assertions on.
run("cargo", ["build", ...manifest, "--target-dir", "target/bench"], { CFLAGS: "-DNDEBUG -O3" });
const native = "target/bench/release/bench";

/**
 * Runs a benchmark with its output on show. After one fails, the rest are skipped.
 * @param {string} program
 * @param {string[]} args
 */
function runBenchmark(program, args) {
  process.exitCode ||= spawnSync(program, args, { stdio: "inherit" }).status ?? 1;
}

runBenchmark(native, [section]);
if ("javascript".includes(section)) {
  run("npm", ["ci", "--ignore-scripts", "--prefix", "tools/bench"]);
  runBenchmark(process.execPath, ["tools/bench/javascript/main.js", native]);
}
if ("stalls".includes(section)) runBenchmark(process.execPath, ["tools/bench/stalls.js"]);
if ("page".includes(section)) runBenchmark(process.execPath, ["tools/bench/page.js"]);
