// The npm package and the crate, installed into projects outside the checkout.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import { root } from "../tools/lib/run.js";
import { serve } from "../tools/lib/server.js";
import { installRust } from "../tools/lib/toolchain.js";
import { assertNear, labIn, useSite } from "./browser.js";
import { dragTriangle } from "./embed-host.js";
import { gradeClass, NEEDS_LANGUAGES } from "./package-class.js";
import { EXAMPLE, PAGE_SCRIPT, RUST_EXAMPLE } from "./package-example.js";
import { assertBounces } from "./package-starter.js";

const site = useSite();
const scratch = mkdtempSync(join(tmpdir(), "convex-lab-package-"));
const repository = join(scratch, "convex-lab");
// Spares the copies of the project from compiling what the checkout has just compiled.
const sharedTarget = { CARGO_TARGET_DIR: resolve(root, process.env.CARGO_TARGET_DIR ?? "target") };

/** Runs a program in a folder, with `settings` added to its environment, and returns what it prints. */
async function runIn(cwd, program, args, settings = {}) {
  // Under a git hook, these would point the commands below at the checkout's own repository.
  const env = { ...process.env, GIT_DIR: undefined, GIT_INDEX_FILE: undefined, GIT_WORK_TREE: undefined, ...settings };
  const shell = process.platform === "win32" && program === "npm";
  const { stdout } = await promisify(execFile)(program, args, { cwd, env, shell }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout.trim();
}

/** Writes these files into a new scratch folder, and returns the folder. */
function writeProject(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), text);
  }
  return join(scratch, name);
}

// A repository that holds the working tree, committed or not. The checkout itself need not be one.
before(async () => {
  installRust();
  await runIn(scratch, "git", ["init", "--quiet", repository]);
  const list = [`--git-dir=${join(repository, ".git")}`, "ls-files", "-z", "--others", "--exclude-standard"];
  for (const path of (await runIn(root, "git", list)).split("\0").filter(Boolean)) {
    cpSync(join(root, path), join(repository, path), { preserveTimestamps: true, recursive: true });
  }
  const author = ["user.name=Test", "user.email=test@example.org", "commit.gpgsign=false"].flatMap((s) => ["-c", s]);
  await runIn(repository, "git", ["add", "--all"]);
  await runIn(repository, "git", [...author, "commit", "--quiet", "--no-verify", "--message", "Snapshot"]);
});
after(() => rmSync(scratch, { recursive: true, force: true }));

/** Installs the package from `source` into a new project, tries it as a user would, and returns the project's folder. */
async function checkInstall(t, name, source, settings = {}) {
  const folder = writeProject(name, {
    "package.json": JSON.stringify({ private: true, type: "module" }),
    "example.js": EXAMPLE,
    "example.ts": EXAMPLE,
    "page.js": PAGE_SCRIPT,
    "index.html": '<!doctype html><body><script src="bundle.js"></script>',
  });
  await runIn(folder, "npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", "--allow-git=root", source], {
    ...sharedTarget,
    ...settings,
  });
  for (const file of ["convex-lab.js", "convex-lab.html", "index.html"]) {
    assert.ok(existsSync(join(folder, "node_modules/convex-lab/dist", file)), file);
  }

  const { agrees, vertices, result, again } = JSON.parse(await runIn(folder, process.execPath, ["example.js"]));
  assert.deepEqual([agrees, vertices[2], again.iterations], [true, [2, 2], 0]);
  // From the corner (2, 2) to the tip (5, 1), turned by 30 degrees and moved right by 1.
  const [cos, sin] = [Math.sqrt(3) / 2, 0.5];
  assertNear(result.distance, Math.hypot(5 * cos - sin + 1 - 2, 5 * sin + cos - 2), 1e-12);

  const tsc = [join(root, "node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--target", "es2022"];
  await runIn(folder, process.execPath, [...tsc, "--module", "nodenext", "example.ts"]);

  await build({ absWorkingDir: folder, entryPoints: ["page.js"], bundle: true, minify: true, outfile: "bundle.js" });
  const page = await site.newPage(t);
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  await dragTriangle(labIn(page));
  return folder;
}

/** Builds and runs examples/bounce inside a project that has installed the package, so that it uses that copy. */
async function checkStarter(t, installed) {
  const folder = join(installed, "bounce");
  cpSync(join(repository, "examples/bounce"), folder, { recursive: true });
  await runIn(folder, "npm", ["run", "build"], {
    PATH: join(root, "node_modules/.bin") + delimiter + process.env.PATH,
  });
  const server = await serve(folder, 0);
  t.after(server.close);
  await assertBounces(await site.newPage(t), server.url);
}

test("installed from a tarball, the example runs and type-checks, and the element bundles", async (t) => {
  // Packing rebuilds dist/, so it happens in the copy, away from the other tests.
  symlinkSync(join(root, "node_modules"), join(repository, "node_modules"), "junction");
  const printed = await runIn(repository, "npm", ["pack", "--silent"], sharedTarget);
  const folder = await checkInstall(t, "from-tarball", join(repository, printed));
  await t.test("the starter builds on it, and its body bounces clear of the walls", (t) => checkStarter(t, folder));
  await t.test("its command grades a class in Python, C++ and JavaScript", NEEDS_LANGUAGES, () => gradeClass(folder));
});

test("installed from a git URL, the package builds itself and passes the same checks", async (t) => {
  // Cargo judges by dates, and would compile the same sources again because a clone's files are new.
  // It still finds out if one of them is missing.
  const hooks = writeProject("hooks", {
    "post-checkout": "#!/bin/sh\ngit ls-files -z | xargs -0 touch -t 200001010000\n",
  });
  chmodSync(join(hooks, "post-checkout"), 0o755);
  const backdated = { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "core.hooksPath", GIT_CONFIG_VALUE_0: hooks };
  await checkInstall(t, "from-git", `git+${pathToFileURL(repository)}`, backdated);
});

test("the crate works as a git dependency, brings no browser crates, and without `lab` no file readers", async () => {
  const folder = writeProject("rust-user", {
    "Cargo.toml": `package = { name = "user", edition = "2021" }
      profile.dev = { debug = false, incremental = false }
      dependencies.convex-lab = { git = "${pathToFileURL(repository)}", default-features = false }
      features.lab = ["convex-lab/default"]`,
    "Cargo.lock": readFileSync(join(root, "Cargo.lock")),
    "src/main.rs": RUST_EXAMPLE,
  });
  assert.equal(await runIn(folder, "cargo", ["run", "--quiet", "--target-dir", "target"]), "Some(3.0)");

  const listCrates = (...flags) => runIn(folder, "cargo", ["tree", "--target", "all", "--prefix", "none", ...flags]);
  const [withLab, withoutLab] = [await listCrates("--features", "lab"), await listCrates()];
  assert.doesNotMatch(withLab, /^(wasm-bindgen|js-sys|web-sys|console_error)/m);
  for (const reader of [/^csv-core /m, /^ply-rs-bw /m, /^stl_io /m]) {
    assert.match(withLab, reader);
    assert.doesNotMatch(withoutLab, reader);
  }
});

test("the lock files tie nobody to a mirror", () => {
  const read = (name) => readFileSync(join(root, name), "utf8");
  assert.doesNotMatch(read("package-lock.json"), /"resolved"/);
  assert.doesNotMatch(read("Cargo.lock"), /^source = (?!".*\/crates\.io-index")/m);
});
