/** A fault that the user can mend. Its message gives the place, the cause and the way out. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
