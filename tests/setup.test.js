// How the tools find or install Rust and the browsers, on machines whose programs are stand-in shell scripts.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { isWindows, root } from "../tools/lib/run.js";

const options = { skip: isWindows && "the stand-ins need a POSIX shell" };

/**
 * Makes a home folder whose PATH holds only `programs`, each given as a line of shell. Returns a function that runs
 * a script of JavaScript there, and gives its exit status and everything that was printed.
 */
function machineWith(t, programs) {
  const home = mkdtempSync(join(tmpdir(), "convex-lab-setup-"));
  t.after(() => rmSync(home, { recursive: true }));
  mkdirSync(join(home, "bin"));
  for (const [name, line] of Object.entries(programs)) {
    writeFileSync(join(home, "bin", name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  }
  return (script) => {
    const settings = { cwd: root, env: { HOME: home, PATH: join(home, "bin") }, encoding: "utf8" };
    const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "--eval", script], settings);
    return { status, printed: stderr + stdout };
  };
}

const INSTALL_RUST = '(await import("./tools/lib/toolchain.js")).installRust()';
/** A Rust has the WebAssembly target when the folder that `rustc` prints exists. */
const rustc = "echo $HOME/wasm-target";
const workingRustup = "echo rustup ran; /bin/mkdir $HOME/wasm-target";
const failingRustup = "echo rustup ran; exit 1";
/** Its fifth argument is the folder to install in. */
const micromamba = `echo micromamba ran; /bin/mkdir -p $5/bin; printf '#!/bin/sh\\necho /' >$5/bin/rustc; /bin/chmod +x $5/bin/rustc`;

test("rustup adds the WebAssembly target, and no second Rust is installed", options, (t) => {
  const run = machineWith(t, { rustc, rustup: workingRustup, micromamba });
  assert.deepEqual(run(INSTALL_RUST), { status: 0, printed: "rustup ran\n" });
  assert.deepEqual(run(INSTALL_RUST), { status: 0, printed: "" });
});

test("when rustup fails, micromamba installs a Rust, and rustup is not tried again", options, (t) => {
  const run = machineWith(t, { rustc, rustup: failingRustup, micromamba });
  const { status, printed } = run(INSTALL_RUST);
  assert.equal(status, 0);
  assert.match(printed, /rustup ran.*micromamba ran/s);
  assert.deepEqual(run(INSTALL_RUST), { status: 0, printed: "" });
});

test("when neither can install the target, the error names it", options, (t) => {
  const { status, printed } = machineWith(t, { rustc, rustup: failingRustup, micromamba: "exit 1" })(INSTALL_RUST);
  assert.equal(status, 1);
  assert.match(printed, /wasm32-unknown-unknown target is needed/);
});

test("Ubuntu's chromium-browser is found, and a browser that cannot start counts as missing", {
  skip: process.platform !== "linux" && "other systems keep their browsers outside PATH",
}, (t) => {
  const run = machineWith(t, { "chromium-browser": "echo Chromium", firefox: "echo Install the snap; exit 1" });
  const { printed } = run(`
    const { findChromium, missingEngines } = await import("./tools/lib/browsers.js");
    console.log(await findChromium(), (await missingEngines()).join())`);
  assert.match(printed, /\/bin\/chromium-browser firefox,webkit\n$/);
});
