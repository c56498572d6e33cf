// The table of steps as Markdown and LaTeX.

/** @type {Record<string, string>} What pdfLaTeX would refuse or misread. */
const LATEX = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "$<$",
  ">": "$>$",
  "|": "$|$",
  "[": "{[}",
  "−": "$-$",
  "–": "--",
  "…": "\\dots{}",
  "→": "$\\to$",
  "·": "$\\cdot$",
  "×": "$\\times$",
  "≤": "$\\le$",
  "≥": "$\\ge$",
  "∪": "$\\cup$",
  "∞": "$\\infty$",
  "°": "$^\\circ$",
  "✓": "right",
  "✗": "wrong",
};

/** @param {string} text Tabs between cells, and a line a row. */
const rowsOf = (text) => text.split("\n").map((row) => row.split("\t"));

/** @param {string} text */
export function markdown(text) {
  const [header, ...rows] = rowsOf(text.replace(/[\\`*_[\]<>|&~$]/g, "\\$&"));
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

/** @param {string} text */
export function latex(text) {
  const table = rowsOf(text.replace(/./g, (sign) => LATEX[sign] ?? sign.replace(/[#$%&_{}]/, "\\$&")));
  const [header, ...rows] = table.map((cells) => `${cells.join(" & ")} \\\\`);
  const opening = `\\begin{tabular}{r${"l".repeat(table[0].length - 1)}}`;
  return [opening, header, "\\hline", ...rows, "\\end{tabular}\n"].join("\n");
}
