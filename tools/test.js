// `npm test`: builds, then runs the package and browser tests. The Rust tests fill the cores that those leave idle.
//
// With `--complete`, a missing browser or pdfLaTeX is a failure, and every Rust suite runs without the `lab` feature too.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { runInBackground } from "./lib/background.js";
import { downloadPlaywrightBuild, findChromium, missingEngines } from "./lib/browsers.js";
import { fail, findOnPath, launch, root } from "./lib/run.js";
import { installRust } from "./lib/toolchain.js";

const { complete } = parseArgs({ options: { complete: { type: "boolean" } } }).values;

/** Tests the crate with and without its `lab` feature, and returns the two reports. */
async function testRust() {
  const test = ["test", "--locked", "--quiet"];
  // The feature changes no query, so without it an everyday run tests only the documented examples, unoptimised.
  const examplesOnly = ["--doc", "--config", "profile.dev.package.convex-lab.opt-level=0"];
  const withoutLab = [...test, "--no-default-features", ...(complete ? [] : examplesOnly)];
  return [await runInBackground("cargo", test), await runInBackground("cargo", withoutLab)];
}

/**
 * Whether a test file drives Chromium, which it does through `useSite` of tests/browser.js.
 * @param {string} file
 */
const needsChromium = (file) => readFileSync(join(root, file), "utf8").includes("useSite(");

/** Builds, and runs the JavaScript tests in the browsers that can be found. Returns the outcome and what was skipped. */
async function testJavaScript() {
  await import("./build.js");
  if (!(await findChromium())) {
    console.error("No Chromium was found, so Playwright's own will be downloaded into the user's cache folder.");
    downloadPlaywrightBuild("chromium");
  }
  const missing = await missingEngines();
  if (complete && missing.length > 0) fail(`A complete run needs every engine. Not found: ${missing.join(", ")}.`);
  if (complete && !findOnPath("pdflatex")) fail("A complete run needs pdflatex, which texlive-latex-base provides.");

  const chromium = await findChromium();
  const names = readdirSync(join(root, "tests")).filter((name) => name.endsWith(".test.js"));
  const files = names.map((name) => join("tests", name));
  const skippedFiles = chromium ? [] : files.filter(needsChromium);
  const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  const args = [...options, ...files.filter((file) => !skippedFiles.includes(file))];
  const env = { ...process.env, CHROMIUM: chromium };
  const [status] = await once(launch(process.execPath, args, { env, stdio: ["ignore", 2, 2] }), "exit");
  return { passed: status === 0, missing, skippedFiles };
}

installRust();
const [rustReports, javaScript] = await Promise.all([testRust(), testJavaScript()]);
for (const { printed } of rustReports) console.error(printed);

const { missing, skippedFiles } = javaScript;
if (missing.length > 0) {
  console.error(`Skipped, as no such browser was found: ${missing.join(", ")}.`);
  console.error(`To test in them, run \`npx playwright-core install --with-deps ${missing.join(" ")}\`.`);
}
if (skippedFiles.length > 0) {
  console.error(`Every browser test needs Chromium, so these files did not run: ${skippedFiles.join(", ")}.`);
}
if (!findOnPath("pdflatex")) console.error("The LaTeX was not compiled, as pdflatex was not found.");
const rustPassed = rustReports.every(({ passed }) => passed);
if (!rustPassed) console.error("The Rust tests failed.");
if (!javaScript.passed) console.error("The JavaScript tests failed. Their report is above that of the Rust tests.");
process.exitCode = rustPassed && javaScript.passed ? 0 : 1;
