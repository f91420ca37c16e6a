import { messageOf, UserError } from '../user-error.ts';

/** A result or an error as plain data: an error's class does not survive a thread or process boundary. */
export type Outcome<T = unknown> =
  { ok: true; value: T } | { ok: false; message: string; isUserError: boolean; stack?: string };

export async function outcomeOf<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    const stack = error instanceof Error ? error.stack : undefined;
    return { ok: false, message: messageOf(error), isUserError: error instanceof UserError, stack };
  }
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if (outcome.ok) return outcome.value;
  const error = outcome.isUserError ? new UserError(outcome.message) : new Error(outcome.message);
  error.stack = outcome.stack;
  throw error;
}
