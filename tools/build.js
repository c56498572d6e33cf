// `npm run build`: installs what is missing and writes dist/.

import { installPackages, installRust } from "./lib/toolchain.js";
import { buildWasm } from "./lib/wasm.js";

installRust();
await buildWasm(installPackages());
const { writeDist } = await import("./lib/bundle.js");
await writeDist();
