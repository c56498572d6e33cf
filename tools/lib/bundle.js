// Writes dist/ from the front end and the compiled module.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { bundle } from "lightningcss";
import { parseFragment } from "parse5";
import { fail, root } from "./run.js";

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), "utf8");

/** @type {esbuild.Plugin} Lets a module import a style sheet or markup in a compact form. */
const asText = {
  name: "as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, ({ path }) => ({ contents: styles(path), loader: "text" }));
    build.onLoad({ filter: /\.html$/ }, ({ path }) => {
      const { childNodes } = parseFragment(readFileSync(path, "utf8").replace(/\s*\n\s*/g, " "));
      return { contents: JSON.stringify(childNodes.flatMap(markup)), loader: "json" };
    });
  },
};

/** @type {esbuild.Plugin} Takes the smaller module, which has only what the lab element uses. */
const labOnly = {
  name: "lab-only",
  setup(build) {
    build.onResolve({ filter: /\/build\/\w+\.js$/ }, ({ path }) => ({ path: join(root, "build/lab", basename(path)) }));
  },
};

/** @param {string} path */
function styles(path) {
  // Lightning CSS rewrites what the oldest supported browsers lack, such as `light-dark()` and nesting.
  const targets = { chrome: 111 << 16, firefox: 115 << 16, safari: (16 << 16) | (4 << 8) };
  return bundle({ filename: resolve(root, path), minify: true, targets }).code.toString();
}

/**
 * @param {import("parse5").DefaultTreeAdapterTypes.ChildNode} node
 * @returns {import("../../www/lab/dom.js").Markup[]}
 */
function markup(node) {
  if (!("tagName" in node)) return "value" in node ? [node.value] : [];
  return [
    {
      tag: node.tagName,
      attributes: node.attrs.map(({ name, value }) => [name, value]),
      children: node.childNodes.flatMap(markup),
    },
  ];
}

/**
 * @param {string} path
 * @param {esbuild.Format} format
 * @param {esbuild.Plugin[]} plugins
 */
async function script(path, format, ...plugins) {
  const options = { absWorkingDir: root, entryPoints: [path], bundle: true, minify: format === "iife", format };
  const { outputFiles } = await esbuild.build({
    ...options,
    target: "es2022",
    plugins: [asText, ...plugins],
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * A page with its style sheet and script inside it, so that it needs no other file.
 * @param {string} path
 * @param {esbuild.Plugin[]} plugins
 */
async function page(path, ...plugins) {
  const html = read(path).replace(
    /<link rel="stylesheet" href="(.+?)">/,
    (_, sheet) => `<style>${styles(sheet)}</style>`,
  );
  const [tag, source] = /<script type="module" src="(.+?)"><\/script>/.exec(html) ?? fail(`${path} has no script.`);
  // After "<!--" an HTML parser may read past the script's end tag.
  const code = (await script(source, "iife", ...plugins)).replaceAll("<!--", "\\x3C!--");
  const hash = createHash("sha256").update(code).digest("base64");
  // Only seen if the script does not run, as a lab's shadow root hides its children.
  const advice = `<p class="inert">Convex Lab has not started. It needs JavaScript, and in a sandboxed iframe allow-scripts. A Content-Security-Policy needs 'wasm-unsafe-eval' and 'sha256-${hash}' in script-src, and 'unsafe-inline' in style-src.</p>`;
  return html.replace(/(?=<\/convex-lab>)/, advice).replace(tag, () => `<script>${code}</script>`);
}

/** The public types, with those that they import from the generated glue written out. */
function types() {
  const generated = read("build/core.d.ts").split("\n\n");
  return read("www/api/types.d.ts").replace(/^\/\/.*\nimport type \{ (.+) \} from .+/m, (_, names) => {
    let text = "";
    const wanted = new Set(names.split(", "));
    for (const name of wanted) {
      const declaration = generated.find((each) => new RegExp(`^export (type|interface) ${name}\\b`, "m").test(each));
      for (const [used] of declaration?.replace(/^ *\/?\*.*/gm, "").matchAll(/\b[A-Z]\w+/g) ?? []) wanted.add(used);
      text += declaration ? `${declaration}\n\n` : "";
    }
    return text;
  });
}

export async function writeDist() {
  const files = {
    "index.html": await page("index.html"),
    "index.d.ts": types(),
    "index.js": await script("www/index.js", "esm"),
    "convex-lab.js": await script("www/lab/element.js", "iife", labOnly),
    "workbench.html": await page("www/pages/workbench.html"),
    "exercises.html": await page("www/pages/exercises.html"),
    "convex-lab.html": await page("www/pages/convex-lab.html", labOnly),
  };
  rmSync(join(root, "dist"), { recursive: true, force: true });
  mkdirSync(join(root, "dist"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, "dist", name), text);

  const size = gzipSync(files["convex-lab.js"]).length;
  console.error(`Built dist/. convex-lab.js is ${(size / 1000).toFixed(1)} KB gzipped.`);
}
