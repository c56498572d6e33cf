// The places of the fields that begin every result for two shapes, in the array of exchange.js.
// This file imports nothing, which lets the bundler put the numbers in place of their names.

export const CONVERGED = 0;
export const ITERATIONS = 1;
export const FEATURES = 2;
export const PARTS = 4;
export const NORMAL = 6;
/** The place at which the fields begin that are particular to one kind of result. */
export const OWN_FIELDS = 9;
