// The errors that the package throws. Those from the WebAssembly module have the same form.

/**
 * An error whose `code` tells programs the cause.
 * @param {import("./types.js").ErrorCode} code
 * @param {string} message
 * @param {ErrorOptions} [options]
 */
export const codedError = (code, message, options) => Object.assign(new Error(message, options), { code });

/**
 * The error for a value of the wrong type, or one that makes no sense.
 * @param {string} message
 */
export const invalidInput = (message) => codedError("invalid-input", message);

/**
 * The code of anything that was thrown, if it has one.
 * @param {unknown} thrown
 * @returns {import("./types.js").ErrorCode | undefined}
 */
export const codeOf = (thrown) => Object(thrown).code;
