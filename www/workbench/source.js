// Reads a student's JavaScript, so that the workbench and `convex-lab grade` accept the same files.

import { parse } from "acorn";

/** A program's top-level statements. Throws a `SyntaxError` with a `loc`. @param {string} code */
export const statementsOf = (code) => parse(code, { ecmaVersion: "latest", allowImportExportEverywhere: true }).body;

/**
 * The program as a plain script with the same line numbers, whether or not it exports its `solve`.
 * @param {string} code
 */
export function withoutExports(code) {
  let script = code;
  for (const statement of statementsOf(code).reverse()) {
    if (statement.type !== "ExportNamedDeclaration" && statement.type !== "ExportDefaultDeclaration") continue;
    const end = statement.declaration?.start ?? statement.end;
    const lineBreaks = code.slice(statement.start, end).replace(/[^\n]/g, "");
    script = `${script.slice(0, statement.start)};${solveAlias(statement)}${lineBreaks}${script.slice(end)}`;
  }
  return script;
}

/**
 * The code that names an export `solve` if it is that function under another name, as in `export { gjk as solve }`.
 * @param {import("acorn").ExportNamedDeclaration | import("acorn").ExportDefaultDeclaration} statement
 */
function solveAlias(statement) {
  /** @param {any} node */
  const nameOf = (node) => node.name ?? node.id?.name;
  if (statement.type === "ExportDefaultDeclaration") {
    const isFunction = statement.declaration.type.includes("Function");
    return isFunction && !nameOf(statement.declaration) ? "const solve = " : "";
  }
  const renamed = statement.specifiers.find((each) => nameOf(each.exported) === "solve");
  return renamed && nameOf(renamed.local) !== "solve" ? `const solve = ${nameOf(renamed.local)};` : "";
}
