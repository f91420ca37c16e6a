import { entryOf, indexOfName } from '../../names.ts';
import type { Flow } from '../flow.ts';
import type { Parameter, Variable } from '../variables.ts';
import { keyProblem, refuse, withEntry, withoutEntry } from './naming.ts';
import { rewriteReferences, variableRewrites } from './references.ts';

export type Section = 'variables' | 'parameters';

/** Where a variable or parameter stands in the flow. */
export interface Slot {
  readonly section: Section;
  readonly name: string;
}

export interface Declared extends Slot {
  readonly settings: Variable & Parameter;
}

export function declaredIn(flow: Flow): Declared[] {
  return (['parameters', 'variables'] as const).flatMap((section) =>
    Object.entries<Declared['settings']>(flow[section] ?? {}).map(([name, settings]) => ({
      section,
      name,
      settings,
    })),
  );
}

export function qualifiedName({ section, name, settings }: Declared): string {
  if (section === 'variables') return `User::${name}`;
  return `${settings.project ? '$Project' : '$Package'}::${name}`;
}

/** Variables and parameters share their names, so that `@Name` and `--set Name` are never in doubt. */
export function declarationProblem(flow: Flow, { section, name }: Slot, former?: Slot): string | undefined {
  if (former?.name === name && former.section === section) return undefined;
  if (name.includes('::')) return 'Leave out the namespace and its "::".';
  const others = declaredIn(flow).filter(
    (each) => each.name !== former?.name || each.section !== former.section,
  );
  return keyProblem(
    name,
    others.map((each) => each.name),
  );
}

export function undeclare(flow: Flow, { section, name }: Slot): Flow {
  const rest = withoutEntry(flow[section], name);
  return { ...flow, [section]: Object.keys(rest).length > 0 ? rest : undefined };
}

/** Adds `next`, or puts it in the place of `former`: expressions and settings then follow its new name. */
export function declare(flow: Flow, next: Declared, former?: Slot): Flow {
  refuse(declarationProblem(flow, next, former));
  const base = former && former.section !== next.section ? undeclare(flow, former) : flow;
  const slot = former?.section === next.section ? former.name : undefined;
  const declared = {
    ...base,
    [next.section]: withEntry(base[next.section], slot, [next.name, next.settings]),
  };
  const settings = former && entryOf(flow[former.section], former.name);
  return settings ? followRename(flow, declared, { ...former, settings }, next) : declared;
}

function followRename(before: Flow, flow: Flow, former: Declared, next: Declared): Flow {
  const [from, to] = [qualifiedName(former), qualifiedName(next)];
  if (from === to) return flow;
  const renames = new Map([
    [from, to],
    [former.name, next.name],
  ]);
  const rewrites = variableRewrites((name) => renames.get(name));
  // A task's `variable` setting, unlike an expression, may spell the name in another letter case.
  rewrites.variable = (name) => {
    const known = declaredIn(before).map((each) => (name.includes('::') ? qualifiedName(each) : each.name));
    return renames.get(known[indexOfName(known, name)]) ?? name;
  };
  const within = <Value>(record: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(record).map(([name, each]) => [name, rewriteReferences(each, rewrites)]),
    );
  return {
    ...flow,
    variables: flow.variables && within(flow.variables),
    connections: within(flow.connections),
    tasks: rewriteReferences(flow.tasks, rewrites),
  };
}
