/** Input that cannot be read; its message is for the reader. */
export class InputProblem extends Error {}

/**
 * The message of an input problem. Any other error is our own fault, and is thrown on.
 * @param {unknown} error
 */
export function problemWords(error) {
  if (error instanceof InputProblem) return error.message;
  throw error;
}
