// Answers tests/site/javascript/conftest.py. Each line that comes in is a JSON string of code, and
// each line that goes out is the JSON of that code's value, or of its error.

import { createInterface } from "node:readline";
import { stdin } from "node:process";

/** JSON has no word for infinity, but Python reads a number that is too large as one. */
function keepInfinity(_key, value) {
  return value === Infinity || value === -Infinity
    ? JSON.rawJSON(`${Math.sign(value)}e999`)
    : value;
}

for await (const line of createInterface({ input: stdin })) {
  try {
    const value = globalThis.eval(JSON.parse(line)) ?? null;
    console.log(JSON.stringify({ value }, keepInfinity));
  } catch (error) {
    console.log(JSON.stringify({ error: error.stack }));
  }
}
