// Asking cardgen. Whatever goes wrong is thrown as a Refusal, which has a list of problems.

/** @import { Answers, Problem } from "./types.js" */

export class Refusal extends Error {
  /** @param {Problem[]} problems */
  constructor(problems, unreachable = false) {
    super(problems[0]?.message);
    this.problems = problems;
    this.unreachable = unreachable;
  }
}

/**
 * @param {string} address
 * @param {object} [body]
 */
export async function request(address, body) {
  const posting = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(address, posting).catch(() => {
    throw new Refusal([{ message: "The preview has stopped. Run cardgen preview again." }], true);
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({ errors: [{ message: response.statusText }] }));
  throw new Refusal(answer.errors);
}

/**
 * @template {keyof Answers} Address
 * @param {Address} address
 * @param {object} [body]
 * @returns {Promise<Answers[Address]>}
 */
export const ask = async (address, body) => (await request(address, body)).json();

/**
 * @param {unknown} error
 * @returns {Problem[]}
 */
export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  return [{ message: `The page has met a fault (${error instanceof Error ? error.message : error}). Reload it.` }];
}
