import { UserError } from '../../user-error.ts';
import { quoted } from '../../wording.ts';

/** Why `name` cannot stand beside `others`, if it cannot. */
export function nameProblem(name: string, others: readonly string[]): string | undefined {
  if (name.trim() === '') return 'A name cannot be empty.';
  const twin = others.find((other) => other.toLowerCase() === name.toLowerCase());
  return twin === undefined ? undefined : `The name ${quoted(twin)} is taken. Choose another.`;
}

/** The same for a connection, variable or parameter, whose name is a key in the flow file. */
export function keyProblem(name: string, others: readonly string[]): string | undefined {
  return name === '__proto__'
    ? 'A flow file cannot hold this name. Choose another.'
    : nameProblem(name, others);
}

export function refuse(problem: string | undefined): void {
  if (problem !== undefined) throw new UserError(problem);
}

/** The entry `name` becomes `next` in its place, or `next` goes last when there is no such entry. */
export function withEntry<Value>(
  record: Readonly<Record<string, Value>> = {},
  name: string | undefined,
  next: readonly [string, Value],
): Record<string, Value> {
  const entries: (readonly [string, Value])[] = Object.entries(record);
  const index = entries.findIndex(([key]) => key === name);
  return Object.fromEntries(index < 0 ? [...entries, next] : entries.with(index, next));
}

export function withoutEntry<Value>(
  record: Readonly<Record<string, Value>> = {},
  name: string,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => key !== name));
}
