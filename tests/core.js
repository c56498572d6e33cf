// The module's own exports, which the package does not show, started from the bytes that it ships.

import xz from "xz-decompress";
import instantiate from "../build/core.js";
import { packed } from "../build/packed.js";

// www/api/core.js does this too, but only a bundler can resolve its import of the decoder.
const unpacked = new xz.XzReadableStream(new Blob([Buffer.from(packed, "base64")]).stream());
await instantiate({ module_or_path: await new Response(unpacked).arrayBuffer() });

export * from "../build/core.js";
