// Runs one row. The arguments are its file, `plane` or `space`, and the name of the function that makes it.

import { init } from "../../../dist/index.js";
import { race } from "./race.js";

const [file, name] = process.argv.slice(2);
await init();
race((await import(`./${file}.js`))[name]());
