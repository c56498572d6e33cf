// Finds, or else installs, the browsers that the tests drive.

import { existsSync } from "node:fs";
import { fail, findOnPath, output, run, runPackage } from "./run.js";

const HEADLESS_SHELL = "chromium-headless-shell";

const canUseApt = () => process.getuid?.() === 0 && findOnPath("apt-get") !== undefined;

/** @param {string} name @param {string[]} others */ function installWithApt(name, ...others) {
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", name, ...others], { DEBIAN_FRONTEND: "noninteractive" });
  return findOnPath(name);
}

/** @param {string} name A package that Debian has, and Ubuntu does not. */
function installIfOffered(name) {
  if (!canUseApt()) return;
  run("apt-get", ["update", "-qq"]);
  if (!output("apt-cache", ["search", "--names-only", `^${name}$`])) return;
  console.error(`No ${name} is on PATH, so it will be installed.`);
  installWithApt(name);
}

/** @param {string} variable An environment variable that may hold a program's name or path. */
function fromSetting(variable) {
  const setting = process.env[variable];
  if (!setting) return undefined;
  return findOnPath(setting) ?? (existsSync(setting) ? setting : fail(`${variable}=${setting} does not exist.`));
}

/** The path of a Chromium: the CHROMIUM setting, one on PATH, or a new one. */
export async function chromiumPath() {
  const setting = fromSetting("CHROMIUM");
  if (setting) return setting;
  const { chromium } = await import("playwright-core");
  const downloaded = chromium.executablePath();
  const found = findOnPath("chromium", "chromium-browser", "google-chrome");
  if (found || existsSync(downloaded)) return found ?? downloaded;

  console.error("No Chromium is on PATH or in the CHROMIUM setting, so one will be installed.");
  if (canUseApt()) return installWithApt("chromium") ?? fail("Installing chromium left none on PATH.");
  runPackage("playwright-core/cli.js", ["install", "chromium"]);
  return downloaded;
}

/** The same for tests. It prefers Chromium's headless shell, which builds no window round a page and is far cheaper. */
export const testChromiumPath = async () => fromSetting("CHROMIUM") ?? findOnPath(HEADLESS_SHELL) ?? chromiumPath();

/** The tests can do without it, so it is installed only where that takes no password. */
export function installHeadlessShell() {
  if (!process.env.CHROMIUM && !findOnPath(HEADLESS_SHELL)) installIfOffered(HEADLESS_SHELL);
}

/** The path of a Firefox, if there is one in the FIREFOX setting or on PATH. */
export function findFirefox() {
  return fromSetting("FIREFOX") ?? findOnPath("firefox-esr", "firefox");
}

/** The path of WebKit's driver, if it and a display for it are on PATH. */
export const findWebKit = () => findOnPath("xvfb-run") && findOnPath("WebKitWebDriver");

/** Like Firefox, it is installed only where that takes no password. */
export function installWebKit() {
  if (findWebKit() || !canUseApt()) return;
  console.error("No WebKitWebDriver is on PATH, so one will be installed.");
  installWithApt("webkit2gtk-driver", "xvfb", "xauth");
}

/** Only one test needs Firefox, so it is installed only where that takes no password. */
export function installFirefox() {
  if (!findFirefox()) installIfOffered("firefox-esr");
}
