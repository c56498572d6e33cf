// `npm run build`: installs what is missing and writes dist/.

import { installPackages, installRust } from "./lib/toolchain.js";
import { buildWasm } from "./lib/wasm.js";

installRust();
await Promise.all([installPackages(), buildWasm()]);
// The bundler imports npm packages, which may only just have been installed.
const { writeDist } = await import("./lib/bundle.js");
await writeDist();
