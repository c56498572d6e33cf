// Finds the browsers that the tests drive. Nothing here changes the system: tools/install-test-tools.js does that.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { fail, findOnPath, outputOf, root, tryToRun } from "./run.js";

/** Chromium without a window round each page, which makes it far cheaper to test in. */
export const HEADLESS_SHELL = "chromium-headless-shell";
const WHOLE_CHROMIUMS = ["chromium", "chromium-browser", "google-chrome"];

/** Where the browsers' own installers put them on macOS and Windows, which is not on PATH. */
const USUAL_PATHS = {
  chromium: [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ],
  firefox: ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:\\Program Files\\Mozilla Firefox\\firefox.exe"],
};

/** @typedef {"chromium" | "firefox" | "webkit"} Engine */

/**
 * The path of the program that an environment variable names, or `undefined` if the variable is not set.
 * @param {string} variable
 */
function programFromEnvironment(variable) {
  const setting = process.env[variable];
  if (!setting) return undefined;
  return findOnPath(setting) ?? (existsSync(setting) ? setting : fail(`${variable}=${setting} does not exist.`));
}

/**
 * The path of the first of these browsers that is on PATH and starts. On Ubuntu, `chromium-browser` and `firefox` may
 * be scripts that only say how to install the real ones.
 * @param {string[]} names
 */
function findWorkingBrowser(...names) {
  return names
    .map(findOnPath)
    .find((path) => path && (process.platform !== "linux" || outputOf(path, ["--version"]) !== undefined));
}

/**
 * The path of Playwright's own build of an engine, or `undefined` if it has not been downloaded.
 * @param {Engine} engine
 */
export async function findPlaywrightBuild(engine) {
  const path = (await import("playwright-core"))[engine].executablePath();
  return existsSync(path) ? path : undefined;
}

/**
 * Downloads Playwright's own build of an engine into the user's cache folder, and returns whether that worked.
 * @param {Engine} engine
 * @param {string[]} flags For `playwright install`.
 */
export function downloadPlaywrightBuild(engine, ...flags) {
  const playwright = join(root, "node_modules/playwright-core/cli.js");
  return tryToRun(process.execPath, [playwright, "install", "--no-shell", ...flags, engine]);
}

/** The path of a Chromium: the one that CHROMIUM names, an installed one, or Playwright's own. */
export async function findChromium() {
  return (
    programFromEnvironment("CHROMIUM") ??
    findWorkingBrowser(HEADLESS_SHELL, ...WHOLE_CHROMIUMS) ??
    USUAL_PATHS.chromium.find(existsSync) ??
    findPlaywrightBuild("chromium")
  );
}

/** The path of a Chromium, for a script that cannot go on without one. */
export async function requireChromium() {
  return (await findChromium()) ?? fail("No Chromium was found. Put one on PATH, or name it in CHROMIUM.");
}

/** As `requireChromium`, but it prefers the whole browser to the headless shell, as users run the whole browser. */
export async function requireWholeChromium() {
  return programFromEnvironment("CHROMIUM") ?? findWorkingBrowser(...WHOLE_CHROMIUMS) ?? requireChromium();
}

/** The path of the Firefox that FIREFOX names, or of an installed one. */
export function findInstalledFirefox() {
  return (
    programFromEnvironment("FIREFOX") ??
    findWorkingBrowser("firefox-esr", "firefox") ??
    USUAL_PATHS.firefox.find(existsSync)
  );
}

/** Whether WebKitGTK's driver is on PATH, together with the virtual display that it needs. */
export const hasWebKitDriver = () => Boolean(findOnPath("xvfb-run") && findOnPath("WebKitWebDriver"));

/**
 * The engines of which there is neither an installed browser nor Playwright's own build.
 * @returns {Promise<Engine[]>}
 */
export async function missingEngines() {
  const found = {
    chromium: await findChromium(),
    firefox: findInstalledFirefox() ?? (await findPlaywrightBuild("firefox")),
    webkit: hasWebKitDriver() || (await findPlaywrightBuild("webkit")),
  };
  return /** @type {Engine[]} */ (Object.keys(found)).filter((engine) => !found[engine]);
}
