// Writes dist/ from the front end and the compiled module.

import { createHash } from "node:crypto";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { bundle } from "lightningcss";
import { parseFragment } from "parse5";
import temml from "temml";
import { fail, root } from "./run.js";

/** @param {string} path From the project's root. */
const readText = (path) => readFileSync(join(root, path), "utf8");

/** @type {esbuild.Plugin} Lets a module import a style sheet as text, and an HTML file as a tree of plain data. */
const importStylesAndMarkup = {
  name: "styles-and-markup",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, ({ path }) => ({ contents: bundleStyles(path), loader: "text" }));
    build.onLoad({ filter: /\.html$/ }, ({ path }) => {
      const { childNodes } = parseFragment(readFileSync(path, "utf8").replace(/\s*\n\s*/g, " "));
      return { contents: JSON.stringify(childNodes.flatMap(toMarkup)), loader: "json" };
    });
  },
};

/**
 * A style sheet and those that it imports, as one minified text.
 * @param {string} path
 */
function bundleStyles(path) {
  // Lightning CSS rewrites what the oldest supported browsers lack, such as `light-dark()` and nesting.
  const targets = { chrome: 111 << 16, firefox: 115 << 16, safari: (16 << 16) | (4 << 8) };
  return bundle({ filename: resolve(root, path), minify: true, targets }).code.toString();
}

/**
 * A parsed HTML node as the plain data that the lab builds its elements from. A comment gives nothing.
 * @param {import("parse5").DefaultTreeAdapterTypes.ChildNode} node
 * @returns {import("../../www/lab/dom.js").Markup[]}
 */
function toMarkup(node) {
  if (!("tagName" in node)) return "value" in node ? [node.value] : [];
  return [
    {
      tag: node.tagName,
      attributes: node.attrs.map(({ name, value }) => [name, value]),
      children: node.childNodes.flatMap(toMarkup),
    },
  ];
}

/**
 * A module and all that it imports, as one script.
 * @param {string} path
 * @param {esbuild.Format} format
 * @param {esbuild.BuildOptions} [settings]
 */
async function bundleScript(path, format, settings = {}) {
  const options = { absWorkingDir: root, entryPoints: [path], bundle: true, minify: format === "iife", format };
  const { outputFiles } = await esbuild.build({
    ...options,
    ...settings,
    target: "es2022",
    // This inlines the constants of www/api/layout.js.
    minifySyntax: true,
    plugins: [importStylesAndMarkup],
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * Turns the TeX between dollar signs into MathML, which browsers set with no script and screen readers can read. Double
 * signs give a formula a line of its own. A browser may break a line after a formula, so any punctuation is tied to it.
 * @param {string} html
 */
function setFormulas(html) {
  return html.replace(/(\$\$?)(.+?)\1([.,:;?]?)/g, (_, signs, tex, punctuation) => {
    const formula = temml.renderToString(tex, { displayMode: signs === "$$", throwOnError: true, wrap: "none" });
    return punctuation ? `<span class="unbroken">${formula}${punctuation}</span>` : formula;
  });
}

/**
 * Keeps each "A − B" on one line, since it is a name.
 * @param {string} html
 */
const tieNames = (html) => html.replaceAll("A − B", "A&nbsp;−&nbsp;B");

/**
 * A page with its style sheet and script inside it, so that it needs no other file.
 * @param {string} path
 */
async function bundlePage(path) {
  const html = tieNames(setFormulas(readText(path))).replace(
    /<link rel="stylesheet" href="(.+?)">/,
    (_, sheet) => `<style>${bundleStyles(sheet)}</style>`,
  );
  const [tag, source] = /<script type="module" src="(.+?)"><\/script>/.exec(html) ?? fail(`${path} has no script.`);
  // After "<!--" an HTML parser may read past the script's end tag.
  const code = (await bundleScript(source, "iife")).replaceAll("<!--", "\\x3C!--");
  const hash = createHash("sha256").update(code).digest("base64");
  // The advice is seen only if the script does not run, as a lab's shadow root hides its children.
  const advice = `<p class="inert">Convex Lab has not started. It needs JavaScript, and in a sandboxed iframe allow-scripts. A Content-Security-Policy needs 'wasm-unsafe-eval' and 'sha256-${hash}' in script-src, and 'unsafe-inline' in style-src.</p>`;
  return html.replace(/(?=<\/convex-lab>)/, advice).replace(tag, () => `<script>${code}</script>`);
}

/** The public type declarations, with each type that they import from the generated glue copied in. */
function bundleTypes() {
  const generated = readText("build/core.d.ts").split("\n\n");
  return readText("www/api/types.d.ts").replace(/^\/\/.*\nimport type \{ (.+) \} from .+/m, (_, names) => {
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
  const forNode = { external: ["node:*"] };
  const files = {
    "index.html": await bundlePage("index.html"),
    "index.d.ts": bundleTypes(),
    "index.js": await bundleScript("www/index.js", "esm"),
    "cli.js": await bundleScript("cli/main.js", "esm", forNode),
    "run-solve.js": await bundleScript("cli/run-solve.js", "esm", forNode),
    "convex-lab.js": await bundleScript("www/lab/element.js", "iife"),
    "workbench.html": await bundlePage("www/pages/workbench.html"),
    "exercises.html": await bundlePage("www/pages/exercises.html"),
    "convex-lab.html": await bundlePage("www/pages/convex-lab.html"),
  };
  rmSync(join(root, "dist"), { recursive: true, force: true });
  mkdirSync(join(root, "dist"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, "dist", name), text);
  chmodSync(join(root, "dist/cli.js"), 0o755);

  const size = gzipSync(files["convex-lab.js"]).length;
  console.error(`Built dist/. convex-lab.js is ${(size / 1000).toFixed(1)} KB gzipped.`);
}
