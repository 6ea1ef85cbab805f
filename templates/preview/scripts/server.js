// Asking cardgen. Whatever goes wrong is thrown as a Refusal, which has a list of problems.

export class Refusal extends Error {
  constructor(problems, unreachable = false) {
    super(problems[0]?.message);
    Object.assign(this, { problems, unreachable });
  }
}

export async function request(address, body) {
  const posting = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(address, posting).catch(() => {
    throw new Refusal([{ message: "The preview has stopped. Run cardgen preview again." }], true);
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({ errors: [{ message: response.statusText }] }));
  throw new Refusal(answer.errors);
}

export const ask = async (address, body) => (await request(address, body)).json();

export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  return [{ message: `The page has met a fault (${error.message}). Reload it.` }];
}
