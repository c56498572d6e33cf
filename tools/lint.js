// `npm run lint`: formatting, lints and types. It builds first, because the type check reads the generated glue.

import "./build.js";
import { outputOf, run, runPackage } from "./lib/run.js";
import { WASM_TARGET } from "./lib/toolchain.js";

if (!outputOf("cargo", ["clippy", "--version"]) || !outputOf("cargo", ["fmt", "--version"])) {
  run("rustup", ["component", "add", "clippy", "rustfmt"]);
}
const strictly = ["--locked", "--quiet", "--", "--deny", "warnings"];
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", ...strictly]);
run("cargo", ["clippy", "--no-default-features", "--all-targets", ...strictly]);
run("cargo", ["clippy", "--target", WASM_TARGET, "--features", "bindings", ...strictly]);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", ["--checkJs", "--strict"]);
