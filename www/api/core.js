// Starts the WebAssembly module, once for all that import it.

import xz from "xz-decompress";
import instantiate from "../../build/core.js";
import { packed } from "../../build/packed.js";
import { codedError } from "./errors.js";
import { refuseOptions } from "./options.js";

/** The smallest valid module: the magic number and the version. */
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** @type {Promise<void> | undefined} */
let starting;
/** @type {WebAssembly.Memory | undefined} */
let memory;

/**
 * Starts the WebAssembly module. Later calls share the outcome of the first, even if it failed.
 * @param {unknown} [extra]
 */
export async function init(extra) {
  refuseOptions("init", extra);
  starting ??= start();
  await starting;
}

/** Instantiates the module and keeps its memory. The error that it throws tells whether WebAssembly is blocked. */
async function start() {
  if (typeof WebAssembly === "undefined")
    throw codedError("wasm-blocked", "WebAssembly is turned off in this browser.");
  try {
    memory = (await instantiate({ module_or_path: await unpack() })).memory;
  } catch (cause) {
    if (isWasmAllowed()) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw codedError("init-failed", `Convex Lab could not start: ${reason}`, { cause });
    }
    const remedy = "If this page has a Content-Security-Policy, its script-src needs 'wasm-unsafe-eval'.";
    throw codedError("wasm-blocked", `WebAssembly is blocked here. ${remedy}`, { cause });
  }
}

/** Engines word a policy's refusal differently, so this asks whether even an empty module can be compiled. */
function isWasmAllowed() {
  try {
    return Boolean(new WebAssembly.Module(EMPTY_MODULE));
  } catch {
    return false;
  }
}

/** Resolves to the bytes of the WebAssembly module, which the build stores as xz in base64. */
function unpack() {
  const text = atob(packed);
  // `Uint8Array.from` would iterate over the text, which takes about as long as decompressing it.
  const compressed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new xz.XzReadableStream(new Blob([compressed]).stream())).arrayBuffer();
}

/** The module's memory. Throws if it has not started. */
export function started() {
  if (!memory) throw codedError("not-initialized", "Convex Lab has not started: call `await init()` first");
  return memory;
}
