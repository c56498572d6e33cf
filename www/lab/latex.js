// Lays out the table of steps and a step's working as LaTeX, for pdfLaTeX and the `article` class.

/** @type {Record<string, string>} The signs that are set in math mode. */
const MATH_SIGNS = {
  "<": "<",
  ">": ">",
  "|": "|",
  "−": "-",
  "→": "\\to",
  "·": "\\cdot",
  "×": "\\times",
  "÷": "\\div",
  "±": "\\pm",
  "≈": "\\approx",
  "≤": "\\le",
  "≥": "\\ge",
  "√": "\\surd",
  "∪": "\\cup",
  "∞": "\\infty",
  "°": "^\\circ",
  "²": "^2",
  Δ: "\\Delta",
  δ: "\\delta",
  λ: "\\lambda",
  ω: "\\omega",
};

/** @type {Record<string, string>} Replacements for the other characters that pdfLaTeX would refuse or misread. */
const ESCAPES = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  // After the `\\` that ends a row, these two would be taken for its options.
  "[": "{[}",
  "*": "{*}",
  "\u00a0": "~",
  "–": "--",
  "…": "\\dots{}",
  "“": "``",
  "”": "''",
  "✓": "right",
  "✗": "wrong",
};

/** The width of an article's text at 10, 11 or 12 pt is at least this many ems of its type, and of `\footnotesize`. */
const [LINE_WIDTH, SMALL_LINE_WIDTH] = [32.5, 38.5];
/** The space between two columns in ems: the usual one, and that of a table in small type. */
const [COLUMN_GAP, SMALL_COLUMN_GAP] = [1.2, 0.7];
/** A table of more lines than this may break across pages. A shorter one needs no package. */
const MAX_UNBROKEN_LINES = 25;

/** A tuple of numbers, like "(3, −1.5)". */
const TUPLE = /\([−\d][−\d.,e ]*\)/g;
const NUMBER = /^[−+]?\d[\d.]*(e[−+]?\d+)?$/;

/**
 * The LaTeX for one character. An unknown character outside ASCII is written as its code point, like [U+2603].
 * @param {string} character
 */
function escapeCharacter(character) {
  if (character in MATH_SIGNS) return `$${MATH_SIGNS[character]}$`;
  if (character in ESCAPES) return ESCAPES[character];
  if (/[ -~]/.test(character)) return character.replace(/[#$%&_{}]/, "\\$&");
  return `{[}U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}]`;
}

/**
 * Drops the colours from text in the markup of lesson/words.rs, and joins each tuple with non-breaking spaces.
 * @param {string} text
 */
const prepare = (text) =>
  text.replace(/\{[ABW]:(.*?)\}/g, "$1").replace(TUPLE, (tuple) => tuple.replaceAll(" ", "\u00a0"));

/**
 * Converts prepared text to LaTeX in plain ASCII, with real subscripts. No character of it can act as a command.
 * @param {string} text
 */
const typeset = (text) =>
  text.replace(/_(\d+|[A-Za-z])|./gsu, (character, subscript) =>
    subscript ? `\\textsubscript{${subscript}}` : escapeCharacter(character),
  );

/**
 * Converts marked-up text to LaTeX, without its colours.
 * @param {string} text In the markup of lesson/words.rs.
 */
const latexText = (text) => typeset(prepare(text));

/** @type {[RegExp, number][]} Upper bounds on the widths of Computer Modern's characters, in ems. */
const CHARACTER_WIDTHS = [
  [/_/, 0],
  [/[.,:;'|·il]/, 0.28],
  [/[ \u00a0()fjrst]/, 0.4],
  [/[\dacegoz°²]/, 0.5],
  [/[a-ln-vxy]/, 0.56],
  [/[mwA-LN-V−+=<>≤≥≈×÷±√#]/, 0.84],
  [/[✓✗]/, 2.7],
  [/[ -~→∪∞Δδλω–…“”]/, 1.2],
];

/**
 * An upper bound on the width of prepared text, in ems. An unknown character is written as its code point.
 * @param {string} text
 */
const widthOf = (text) =>
  [...text].reduce((sum, each) => sum + (CHARACTER_WIDTHS.find(([pattern]) => pattern.test(each))?.[1] ?? 5.5), 0);

/** @param {number[]} values */
const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);

/**
 * Shares the line among the columns as a browser does: each gets its longest word, and a share of what is left.
 * Returns the widths in ems of small type, or `undefined` if even the longest words do not fit.
 * @param {string[][]} columns
 * @param {number[]} naturalWidths
 */
function shareLine(columns, naturalWidths) {
  const least = columns.map((cells) => widestOf(cells.flatMap((cell) => cell.split(" "))));
  const spare = SMALL_LINE_WIDTH - SMALL_COLUMN_GAP * (columns.length - 1) - sumOf(least);
  if (spare < 0) return undefined;
  const share = Math.min(1, spare / (sumOf(naturalWidths) - sumOf(least) || 1));
  return least.map((width, index) =>
    share < 1 ? width + share * (naturalWidths[index] - width) : naturalWidths[index],
  );
}

/**
 * An upper bound on the width of the widest of the prepared texts, in ems.
 * @param {string[]} texts
 */
const widestOf = (texts) => texts.reduce((widest, text) => Math.max(widest, widthOf(text)), 0);

/**
 * Lays out a table that fits the line. If it is too wide, it takes small type, and then wraps its cells between words.
 * If its tuples alone are too wide, it is divided into two tables, which both begin with the first column.
 * @param {string[][]} table The header and then the rows, as prepared text.
 * @returns {string}
 */
function fitTable(table) {
  const columns = table[0].map((_, index) => table.map((cells) => cells[index] ?? ""));
  const natural = columns.map(widestOf);
  const isSmall = sumOf(natural) + COLUMN_GAP * (columns.length - 1) > LINE_WIDTH;
  const shared = isSmall ? shareLine(columns, natural) : natural;
  if (!shared && columns.length > 2) {
    const middle = Math.ceil(columns.length / 2);
    const halves = [
      table.map((cells) => cells.slice(0, middle)),
      table.map((cells) => [cells[0], ...cells.slice(middle)]),
    ];
    /** @param {string[]} cells */
    const isFilled = (cells) => cells.slice(1).some(Boolean);
    return halves.map((half) => fitTable([half[0], ...half.slice(1).filter(isFilled)])).join("\n\\medskip\n");
  }
  const widths = shared ?? columns.map(() => SMALL_LINE_WIDTH / 2 - SMALL_COLUMN_GAP);

  const wraps = widths.map((width, index) => width < natural[index]);
  const formats = columns.map(([, ...cells], index) => {
    if (wraps[index]) return `p{${widths[index].toFixed(2)}em}`;
    return cells.every((cell) => !cell || NUMBER.test(cell)) ? "r" : "l";
  });
  // `\raggedright` takes over `\\`, so a row that ends in a wrapped cell needs the longer name.
  const rowEnd = wraps.at(-1) ? "\\tabularnewline" : "\\\\";
  const [header, ...rows] = table.map((cells) => {
    const texts = cells.map((cell, index) => (wraps[index] ? "\\raggedright " : "") + typeset(cell));
    return `${texts.join(" & ")} ${rowEnd}`;
  });
  /** @param {string[]} cells */
  const linesIn = (cells) => Math.max(1, ...cells.map((cell, index) => Math.ceil(widthOf(cell) / widths[index]) || 0));
  const isLong = sumOf(table.map(linesIn)) > MAX_UNBROKEN_LINES;

  const format = `{@{}${formats.join("")}@{}}`;
  const lines = isLong
    ? [
        `\\begin{longtable}[l]${format} % Needs \\usepackage{longtable}`,
        header,
        "\\hline",
        "\\endhead",
        ...rows,
        "\\end{longtable}",
      ]
    : [`\\noindent\\begin{tabular}${format}`, header, "\\hline", ...rows, "\\end{tabular}"];
  const smallType = `{\\footnotesize\\setlength{\\tabcolsep}{${SMALL_COLUMN_GAP / 2}em}`;
  return `${(isSmall ? [smallType, ...lines, "\\par}"] : lines).join("\n")}\n`;
}

/**
 * Converts a table of marked-up text, whose first row is the header, to LaTeX.
 * @param {string[][]} table
 */
export const latexTable = (table) => fitTable(table.map((cells) => cells.map(prepare)));

/**
 * Converts one note, equation or table of a working to LaTeX.
 * @param {import("../../build/core.js").Entry} entry
 */
function latexEntry(entry) {
  if (entry.kind === "note") return `${latexText(entry.text)}\n`;
  if (entry.kind === "equation") {
    // A line may break before a relation, but not after it.
    const sides = entry.sides.map((side, index) => latexText(index > 0 ? side.replace(" ", "\u00a0") : side));
    return `${sides.join(" ")}${entry.verdict && `, so ${latexText(entry.verdict)}`}\n`;
  }
  const rows = entry.rows.map(({ cells, mark }) => [...cells, mark]);
  return latexTable([[...entry.columns, ""], ...rows]);
}

/**
 * Converts a step's sentence and the blocks of its working to LaTeX.
 * @param {string} sentence
 * @param {import("../../build/core.js").Block[]} blocks
 */
export function latexWorking(sentence, blocks) {
  const parts = blocks.flatMap(({ title, entries }, index) => [
    `\\medskip\\textbf{${index + 1}\\quad ${latexText(title)}}\\par\\nopagebreak`,
    ...entries.map(latexEntry),
  ]);
  return ["\\begin{flushleft}", `${latexText(sentence)}\n`, ...parts, "\\end{flushleft}\n"].join("\n");
}
