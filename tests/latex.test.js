// The LaTeX that Share copies: it compiles, fits an article, and keeps text as text.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { CoreScene } from "../build/core.js";
import { findOnPath } from "../tools/lib/run.js";
import { init } from "../www/api/core.js";
import { latexTable, latexWorking } from "../www/lab/latex.js";
import { rowsOf } from "../www/lab/table.js";

await init();

/** Runs whose tables are wider or longer than any preset's. */
const HARD_LINKS = [
  "a=random:900&b=random:900&v=1",
  ...["gjk", "gjk-intersection", "sat", "mpr"].flatMap((alg) => [
    `alg=${alg}&t=333&v=1`,
    `scene=edge-edge&alg=${alg}&t=636&v=1`,
  ]),
  "alg=gjk&pa=-123456.789,-98765.4321,17&pb=0.001,0.002,33&v=1",
];
const AWKWARD_TABLE = [
  ["#", "5% of $x^2"],
  ["[1]", "\\input{a} & ~b"],
  ["*", "中 __ <|>"],
];

/** The LaTeX of a link's whole table, and of the working of its first few and last few steps. */
function copyFrom(link) {
  const scene = CoreScene.from_link(link);
  scene.set_step_mode(true);
  const { steps } = scene.panel().walk;
  const workings = [...new Set([1, 2, 3, 4, steps - 1, steps])]
    .filter((step) => step >= 1 && step <= steps)
    .sort((a, b) => a - b)
    .map((step) => {
      scene.command("step", `${step}`);
      const { caption, walk } = scene.panel();
      return latexWorking(caption, walk.working.blocks);
    });
  return { link, table: latexTable(rowsOf(scene.table_markup())), workings };
}

/** Compiles the named pieces as one article, and returns pdfLaTeX's complaints, each with the name of its piece. */
function complaintsAbout(t, pieces) {
  const folder = mkdtempSync(join(tmpdir(), "convex-lab-latex-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const body = pieces.map(([, text], index) => `\\typeout{Piece ${index}}\n${text}\n\\clearpage`);
  const source = ["\\documentclass{article}\\usepackage{longtable}\\begin{document}", ...body, "\\end{document}"];
  writeFileSync(join(folder, "all.tex"), source.join("\n"));
  spawnSync("pdflatex", ["-interaction=batchmode", "-draftmode", "-no-shell-escape", "all.tex"], { cwd: folder });
  const logs = readFileSync(join(folder, "all.log"), "latin1")
    .split(/^Piece \d+$/m)
    .slice(1);
  assert.equal(logs.length, pieces.length, "pdfLaTeX stopped early");
  const complaint = /^(!|Overfull|Missing character).*/gm;
  return logs.flatMap((log, index) => (log.match(complaint) ?? []).map((line) => `${pieces[index][0]}: ${line}`));
}

test("every preset's table and working is plain ASCII, and fits an article", async (t) => {
  // The menu leaves out the presets that others have replaced, but the links' doc lists them all.
  const row = /^\| `scene` \| `drift`.*/m.exec(readFileSync(new URL("../docs/links.md", import.meta.url), "utf8"))[0];
  const presets = [...row.matchAll(/`([\w-]+)`/g)].slice(1).map(([, id]) => `scene=${id}&v=1`);
  const copies = [...presets, ...HARD_LINKS].map(copyFrom);
  for (const { link, table, workings } of copies) {
    assert.doesNotMatch(table + workings.join(""), /[^\n -~]|U\+|\{[ABW]:/, link);
    assert.doesNotMatch(table, /^\d+[ &]*\\\\$/m, `an empty row in ${link}`);
  }
  const tableOf = (link) => copies.find((copy) => copy.link === link).table;
  assert.match(tableOf("scene=trap&v=1"), /\\begin\{tabular\}.*\n2 & e3 & v0 & 5\.000 & A \$\\to\$ e1 \\\\/s);
  assert.match(tableOf("scene=simplex&v=1"), /p\\textsubscript\{A\}/);
  assert.match(tableOf(HARD_LINKS[0]), /\\begin\{longtable\}.*\\endhead/s);

  await t.test("pdfLaTeX finds no error and no overfull box", { skip: !findOnPath("pdflatex") }, (t) => {
    const pieces = copies.flatMap(({ link, table, workings }) => [
      [`the table of ${link}`, table],
      [`the working of ${link}`, workings.join("\n")],
    ]);
    pieces.push(["awkward text", latexTable(AWKWARD_TABLE)]);
    // This last piece shows that an overfull box is noticed.
    pieces.push(["a wide rule", "\\noindent\\rule{400pt}{1pt}"]);
    const complaints = complaintsAbout(t, pieces);
    assert.match(complaints.pop(), /^a wide rule: Overfull/);
    assert.deepEqual(complaints, []);
  });
});

test("signs that LaTeX would act on stay text", () => {
  assert.deepEqual(latexTable(AWKWARD_TABLE).split("\n").slice(1, 5), [
    "\\# & 5\\% of \\$x\\textasciicircum{}2 \\\\",
    "\\hline",
    "{[}1] & \\textbackslash{}input\\{a\\} \\& \\textasciitilde{}b \\\\",
    "{*} & {[}U+4E2D] \\_\\_ $<$$|$$>$ \\\\",
  ]);
});

test("a working keeps its titles, subscripts, whole tuples and winning row", () => {
  const rows = [
    { cells: ["{A:v0}", "0"], mark: "" },
    { cells: ["{A:v1}", "40"], mark: "largest" },
  ];
  const entries = [
    { kind: "table", columns: ["A", "·d"], rows },
    { kind: "equation", sides: ["{W:w_2}", "= (−3, 2)"], verdict: "add it" },
  ];
  const lines = latexWorking("A step.", [{ title: "Support points", entries }]).split("\n");
  for (const line of [
    "\\medskip\\textbf{1\\quad Support points}\\par\\nopagebreak",
    "\\noindent\\begin{tabular}{@{}lrl@{}}",
    "v1 & 40 & largest \\\\",
    "w\\textsubscript{2} =~($-$3,~2), so add it",
  ]) {
    assert.ok(lines.includes(line), line);
  }
});
