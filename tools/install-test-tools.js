// Installs whichever of Chromium, Firefox, WebKit, pdfLaTeX, Python and a C++ compiler is missing. It changes the system,
// so only `.ci/run` calls it.

import { downloadPlaywrightBuild, HEADLESS_SHELL, missingEngines } from "./lib/browsers.js";
import { fail, findOnPath, outputOf, run } from "./lib/run.js";
import { installPackages } from "./lib/toolchain.js";

/** For each tool, its package and then any others that it needs. Of the browsers, Ubuntu has only WebKit. */
const DEBIAN_PACKAGES = {
  chromium: [HEADLESS_SHELL],
  firefox: ["firefox-esr"],
  webkit: ["webkit2gtk-driver", "xvfb", "xauth"],
  pdflatex: ["texlive-latex-base"],
  python3: ["python3"],
  "c++": ["g++"],
};

/**
 * Installs those of the tools that the system's apt offers.
 * @param {(keyof typeof DEBIAN_PACKAGES)[]} tools
 */
function installWithApt(tools) {
  run("apt-get", ["update", "-qq"]);
  const packages = tools
    .map((tool) => DEBIAN_PACKAGES[tool])
    .filter(([name]) => outputOf("apt-cache", ["search", "--names-only", `^${name.replaceAll("+", "\\+")}$`]))
    .flat();
  run("apt-get", ["install", "-y", "-qq", ...packages], { DEBIAN_FRONTEND: "noninteractive" });
}

await installPackages();
/** @type {(keyof typeof DEBIAN_PACKAGES)[]} */
const missing = await missingEngines();
missing.push(.../** @type {const} */ (["pdflatex", "python3", "c++"]).filter((program) => !findOnPath(program)));
if (missing.length > 0 && process.getuid?.() === 0 && findOnPath("apt-get")) installWithApt(missing);
for (const engine of await missingEngines()) {
  if (!downloadPlaywrightBuild(engine, "--with-deps")) fail(`Neither apt nor Playwright could install ${engine}.`);
}
