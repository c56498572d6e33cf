// Starts the WebAssembly module, once for all that import it.

import xz from "xz-decompress";
import instantiate from "../../build/core.js";
import { packed } from "../../build/packed.js";

/** @type {Promise<void> | undefined} */
let starting;
/** @type {WebAssembly.Memory | undefined} */
let memory;

export function init() {
  starting ??= start();
  return starting;
}

async function start() {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is turned off in this browser.");
  try {
    // The decoder is WebAssembly too, so a policy stops it first.
    memory = (await instantiate({ module_or_path: await unpack() })).memory;
  } catch (cause) {
    const remedy = "If this page has a Content-Security-Policy, its script-src needs 'wasm-unsafe-eval'.";
    throw new Error(`WebAssembly is blocked here. ${remedy}`, { cause });
  }
}

/** The build stores the module as xz, in base64. */
function unpack() {
  const text = atob(packed);
  // `Uint8Array.from` would iterate over the text, which takes about as long as decompressing it.
  const compressed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new xz.XzReadableStream(new Blob([compressed]).stream())).arrayBuffer();
}

/** The module's memory. Throws if it has not started. */
export function started() {
  if (!memory) throw new Error("Convex Lab has not started: call `await init()` first");
  return memory;
}
