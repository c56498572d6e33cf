// Finds the submissions in a folder, and works out how to build and run each.

import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, extname, join, parse, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { tokenizer } from "acorn";
import { FIELDS } from "../www/api/marking.js";
import { describeStartError, start, stop } from "./child.js";
import { gradeCommand, gradeUnrunnable } from "./grade.js";

const BUILD_TIMEOUT_S = 120;
const isWindows = process.platform === "win32";

/** @typedef {{ build?: string[], run: string[] }} Recipe In each command, `{}` is the submission and `{out}` the built program. */

/** @type {Recipe} */
const CPP = { build: ["c++", "-std=c++17", "-O1", "{}", "-o", "{out}"], run: ["{out}"] };
/** @type {Recipe} */
const JAVASCRIPT = { run: [process.execPath, "{}"] };
/** @type {Record<string, Recipe | undefined>} */
const RECIPES = {
  ".py": { run: [isWindows ? "python" : "python3", "{}"] },
  ".cpp": CPP,
  ".cc": CPP,
  ".js": JAVASCRIPT,
  ".mjs": JAVASCRIPT,
  ".cjs": JAVASCRIPT,
};

/** How to build and run a file, going by its ending. Undefined if the ending is unknown. @param {string} path */
export const recipeFor = (path) => RECIPES[extname(path).toLowerCase()];

/**
 * The sorted names in a folder, without hidden ones and those that macOS, Python or npm leave there.
 * @param {string} folder
 */
export const entriesOf = (folder) =>
  readdirSync(folder)
    .filter((name) => !/^(\.|__MACOSX$|__pycache__$|node_modules$)/.test(name))
    .sort();

/** The source file of a submission, which may be a folder. Throws if there is no single choice. @param {string} path */
function sourceOf(path) {
  const known = Object.keys(RECIPES).join(", ");
  if (!existsSync(path)) throw new Error(`There is no file or folder called ${path}.`);
  if (!statSync(path).isDirectory()) {
    if (recipeFor(path)) return path;
    throw new Error(`${basename(path)} does not end in one of ${known}, so give the command that runs it.`);
  }
  const sources = entriesOf(path).filter(recipeFor);
  const choices = sources.length > 1 ? sources.filter((name) => parse(name).name === "main") : sources;
  if (choices.length === 1) return join(path, choices[0]);
  throw new Error(`${basename(path)} should hold one file that ends in ${known}, or one such file called main.`);
}

/** Whether a JavaScript file has a `solve` and leaves the input to others, as in the workbench. @param {string} path */
function needsDriver(path) {
  if (!existsSync(path)) return false;
  let code = readFileSync(path, "utf8");
  try {
    // This drops the comments, which may mention anything.
    code = Array.from(tokenizer(code, { ecmaVersion: "latest" }), ({ start, end }) => code.slice(start, end)).join(" ");
  } catch {
    // Either way of running the file will report its syntax error.
  }
  if (/\bstdin\b|Sync \( 0\b/.test(code)) return false;
  const isExported = /\bexports?\b[^;]*\bsolve\b|\bexport default\b/.test(code);
  return isExported || (/\bsolve\b/.test(code) && !/\b(import|require)\b/.test(code));
}

/** Has `node file.js` run through the driver if the file needs it. @param {string[]} command */
function withDriver(command) {
  const [program, path] = command;
  const isNode = command.length === 2 && parse(program).name === "node" && recipeFor(path) === JAVASCRIPT;
  if (!isNode || !needsDriver(path)) return command;
  return [program, fileURLToPath(new URL("run-solve.js", import.meta.url)), resolve(path), ...FIELDS];
}

/** Runs a build, and rejects with its first messages if it fails. @param {string[]} command @returns {Promise<void>} */
function build(command) {
  return new Promise((succeed, fail) => {
    const child = start(command);
    let printed = "";
    /** Stops the build, and rejects with `problem` if there is one, or else resolves. @param {string} [problem] */
    const finish = (problem) => {
      clearTimeout(timer);
      stop(child);
      return problem ? fail(new Error(problem)) : succeed();
    };
    const timer = setTimeout(finish, 1000 * BUILD_TIMEOUT_S, `The build took over ${BUILD_TIMEOUT_S} s.`);
    child.stdin.end();
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (text) => {
        printed = (printed + text).slice(0, 1000);
      });
    child.on("error", (error) => finish(describeStartError(command[0], error)));
    child.on("close", (status) => finish(status === 0 ? undefined : `The build failed:\n${printed}`));
  });
}

/**
 * Builds a submission in a temporary folder if it needs that, and grades it.
 * @param {string | undefined} path A file or a folder. It may be left out if the recipe has no `{}`.
 * @param {Recipe | undefined} recipe Chosen by the file's ending if it is left out.
 * @param {import("./grade.js").Settings} settings
 * @param {(done: number) => void} [onProgress]
 */
export async function gradeSubmission(path, recipe, settings, onProgress) {
  const scratch = mkdtempSync(join(tmpdir(), "convex-lab-"));
  try {
    let command;
    try {
      const source = path && resolve(recipe ? path : sourceOf(path));
      const commands = recipe ?? /** @type {Recipe} */ (recipeFor(source ?? ""));
      const out = join(scratch, isWindows ? "program.exe" : "program");
      /**
       * Puts the submission's path in place of `{}`, and the built program's in place of `{out}`.
       * @param {string[]} words
       */
      const filled = (words) =>
        words.map((word) => word.replace(/\{(out)?\}/g, (mark, isOut) => (isOut ? out : (source ?? mark))));
      if (commands.build) await build(filled(commands.build));
      command = withDriver(filled(commands.run));
    } catch (error) {
      return await gradeUnrunnable(Object(error).message, settings);
    }
    return await gradeCommand(command, settings, onProgress);
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
