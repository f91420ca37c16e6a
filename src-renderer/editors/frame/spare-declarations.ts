import type { Flow } from '../../../src-shared/flow/flow.ts';
import { unlessEmpty } from '../fields/editable.ts';

interface User {
  readonly type: string;
  readonly connection?: string;
  readonly variable?: string;
  readonly results?: readonly string[];
}

/** A variable's key in the flow, from its plain or qualified name. */
export function variableKey(name: string): string {
  return name.replace(/^User::/, '');
}

/** `flow` without the connections and variables that were made for `user` in its dialog and then passed over. */
export function withoutSpareDeclarations(flow: Flow, original: Flow, user: User): Flow {
  const kept = <Value>(
    now: Record<string, Value>,
    before: object,
    used: (string | undefined)[],
  ): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(now).filter(([name]) => Object.hasOwn(before, name) || used.includes(name)),
    );
  const variables = [user.variable ?? '', ...(user.results ?? [])].map(variableKey);
  return {
    ...flow,
    connections: kept(flow.connections, original.connections, [user.connection]),
    variables:
      unlessEmpty(kept(flow.variables ?? {}, original.variables ?? {}, variables)) ?? original.variables,
  };
}
