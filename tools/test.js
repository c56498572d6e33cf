// `npm test`: builds, then runs the package and browser tests. The Rust tests fill the cores that those leave idle.

import { once } from "node:events";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { inBackground } from "./lib/background.js";
import { installFirefox, installHeadlessShell, installWebKit, testChromiumPath } from "./lib/browsers.js";
import { launch, root } from "./lib/run.js";
import { installRust } from "./lib/toolchain.js";

async function testJavaScript() {
  await import("./build.js");
  installHeadlessShell();
  installFirefox();
  installWebKit();
  const env = { ...process.env, CHROMIUM: await testChromiumPath() };
  const files = readdirSync(join(root, "tests")).filter((name) => name.endsWith(".test.js"));
  const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  const args = [...options, ...files.map((name) => join("tests", name))];
  const [status] = await once(launch(process.execPath, args, { env, stdio: ["ignore", 2, 2] }), "exit");
  return status === 0;
}

installRust();
const [rust, javaScriptPassed] = await Promise.all([
  inBackground("cargo", ["test", "--locked", "--quiet"]),
  testJavaScript(),
]);
console.error(rust.printed);
if (!rust.passed) console.error("The Rust tests failed.");
if (!javaScriptPassed) console.error("The JavaScript tests failed. Their report is above that of the Rust tests.");
process.exitCode = rust.passed && javaScriptPassed ? 0 : 1;
