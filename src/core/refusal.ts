/** A failure that the user can act on. Its message is plain sentences: what is wrong, and what to do next. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
