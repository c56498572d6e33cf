// The command line of `convex-lab grade`.

import { closeSync, openSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { readCheckOptions } from "../www/api/check.js";
import { entriesOf, recipeFor } from "./submission.js";

export const HELP = `Grades programs that measure two convex polygons, on seeded pairs.

  convex-lab grade [options] -- COMMAND...                   one program, in any language
  convex-lab grade [options] FILE                            a .py, .cpp or .js file, such as the workbench saves
  convex-lab grade [options] --submissions DIR               each such file or subfolder in DIR, into one CSV
  convex-lab grade [options] --submissions DIR -- COMMAND... the same, with {} in COMMAND for each submission

Submissions run with no sandbox. They can read, change and send whatever you can, so grade
other people's code in a container or a virtual machine.

Options
  --task TASK       intersection, distance, closest-points or depth. Without it, every field
                    of each answer is marked
  --count N         how many pairs (400)
  --seed N          which pairs (1)
  --timeout SECONDS the time for each pair, which is doubled for a process's first (2)
  --format FORMAT   text, json, csv or gradescope (text, or csv with --submissions)
  --output FILE     write the report there in place of printing it
  --points N        full marks, in csv and gradescope (100)
  --lab URL         the address of convex-lab.html, for links (the installed copy)
  --build COMMAND   run first, split at spaces, as in --build "cc {} -o {out} -lm" -- {out}
  --jobs N          how many submissions to grade at once (half of the cores)
  -h, --help

A program reads a pair from each line of its input: A's vertex count, its coordinates, then the
same for B. For each it prints any steps and then an answer, as JSON lines, and flushes its output.

  in:  3 0 0 2 0 0 2 3 5 0 7 0 7 2
  out: {"kind": "answer", "distance": 3}

The package's starters folder has programs in Python and C++ that do this much.

Exit status
  0   every answer was right
  1   some pairs failed
  2   a program could not run: it did not build or start, or it answered no pair
  64  the command line was wrong`;

const FORMATS = ["text", "json", "csv", "gradescope"];
const TEXT = /** @type {const} */ ({ type: "string" });
const OPTIONS = /** @type {const} */ ({
  task: TEXT,
  count: TEXT,
  seed: TEXT,
  timeout: TEXT,
  format: TEXT,
  output: TEXT,
  points: TEXT,
  lab: TEXT,
  build: TEXT,
  jobs: TEXT,
  submissions: TEXT,
  help: { type: "boolean", short: "h" },
});

/**
 * An option's text as a number. Blank text gives NaN, and a missing option stays undefined.
 * @param {string | undefined} text
 */
const toNumber = (text) => (text === undefined ? undefined : Number(text.trim() || Number.NaN));

/**
 * Parses an option, which is `usual` if it was left out. Throws unless the number is above 0 and at most 100,000.
 * @type {(name: string, text: string | undefined, usual: number) => number}
 */
function positiveNumber(name, text, usual) {
  const value = toNumber(text) ?? usual;
  if (value > 0 && value <= 100_000) return value;
  throw new Error(`--${name} must be a number above 0 and at most 100,000`);
}

/**
 * What there is to grade (a folder's entries, one file, or just a command), with the recipe that runs it if a command
 * was given. Throws if the arguments conflict, or if the folder is missing or empty.
 * @param {string[]} files The arguments before `--`.
 * @param {string[]} command Those after it.
 * @param {{ submissions?: string, build?: string, output?: string }} options
 */
function readTarget(files, command, { submissions: folder, build, output }) {
  if (files.length + Number(folder !== undefined) > 1)
    throw new Error("give one file or --submissions DIR, and put a command after --");
  if (build !== undefined && command.length === 0) throw new Error("--build needs a command after --, such as {out}");
  // A source file alone is no command, so it is run as its ending says.
  if (!files[0] && !folder && build === undefined && command.length === 1 && recipeFor(command[0]))
    return { file: command[0] };
  const recipe = command.length > 0 ? { build: build?.trim().split(/\s+/), run: command } : undefined;
  const path = folder ?? files[0];
  if (path === undefined && !recipe) throw new Error("give a file, --submissions DIR, or a command after --");
  if (path !== undefined && recipe && ![build, ...command].some((word) => word?.includes("{}")))
    throw new Error("the command needs {} where the submission goes, as in -- python3 {}");
  if (folder === undefined) return { file: files[0], recipe };
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${folder} is not a folder`);
  const submissions = entriesOf(folder).filter((name) => resolve(folder, name) !== resolve(output ?? ""));
  if (submissions.length === 0) throw new Error(`${folder} holds no submissions`);
  return { folder, submissions, recipe };
}

/**
 * Parses the command line, and creates the output file if one is named and does not exist. Returns nothing if help was
 * asked for, and throws if the arguments make no sense.
 * @param {string[]} args
 */
export function readArguments(args) {
  const split = args.includes("--") ? args.indexOf("--") : args.length;
  const { values, positionals } = parseArgs({ args: args.slice(0, split), options: OPTIONS, allowPositionals: true });
  if (values.help) return undefined;
  const [action, ...files] = positionals;
  if (action !== "grade") throw new Error("the only command is `convex-lab grade`");

  const task = /** @type {import("../www/api/types.js").Task | undefined} */ (values.task);
  const settings = {
    ...readCheckOptions({ task, count: toNumber(values.count), seed: toNumber(values.seed) }),
    timeout: positiveNumber("timeout", values.timeout, 2),
  };
  const style = {
    lab: values.lab ?? new URL("convex-lab.html", import.meta.url).href,
    points: positiveNumber("points", values.points, 100),
  };
  const jobs = Math.ceil(positiveNumber("jobs", values.jobs, availableParallelism() / 2));
  const target = readTarget(files, args.slice(split + 1), values);
  const { format = target.folder ? "csv" : "text", output } = values;
  if (!FORMATS.includes(format)) throw new Error(`--format must be one of ${FORMATS.join(", ")}`);
  if (target.folder && format === "gradescope") throw new Error("Gradescope takes one submission at a time");
  // A path that cannot be written is better found now than after a whole class has been graded.
  if (output !== undefined) closeSync(openSync(output, "a"));
  return { settings, style, jobs, target, format, output };
}
