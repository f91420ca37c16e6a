import type { Component } from '../../src-shared/flow/components/registry.ts';
import { definitionOf } from '../../src-shared/flow/components/registry.ts';
import type { ComponentReport } from '../../src-shared/flow/run-report.ts';
import { indexOfOutput, inletsOf, outputsOf } from '../../src-shared/flow/wiring.ts';

export const FATES = ['written', 'redirected', 'discarded'] as const;

export type Fate = (typeof FATES)[number];

/** Where some rows ended: in a destination, or lost at a component. */
export interface Ending {
  readonly component: string;
  readonly label: string;
  readonly fate: Fate;
  readonly rows: number;
}

/** A component that gives more rows than it takes, or fewer. */
export interface Change {
  readonly component: string;
  readonly rows: number;
  /** `unexplained`: it is of a kind that must do neither. */
  readonly cause: 'copied' | 'combined' | 'unexplained';
}

/** `read` and the `changes` add up to the `endings`. */
export interface Balance {
  readonly read: number;
  readonly changes: readonly Change[];
  readonly endings: readonly Ending[];
}

function causeOf(component: Component, surplus: number): Change['cause'] {
  if (component.type === 'join' || component.type === 'aggregate') return 'combined';
  const copies =
    component.type === 'multicast' || (component.type === 'conditionalSplit' && component.match === 'all');
  return copies && surplus > 0 ? 'copied' : 'unexplained';
}

export function rowsWith(fate: Fate, { endings }: Balance): number {
  return endings.reduce((sum, ending) => sum + (ending.fate === fate ? ending.rows : 0), 0);
}

/** The account of one data flow. Its `reports` come in the order in which rows flow. */
export function balanceOf(components: readonly Component[], reports: readonly ComponentReport[]): Balance {
  const byName = new Map(components.map((component) => [component.name, component]));
  const paths = components.flatMap((to) =>
    inletsOf(to).flatMap((inlet) => {
      const from = inlet && byName.get(inlet.component);
      return from ? [{ from, to, output: indexOfOutput(from, inlet) }] : [];
    }),
  );
  const [pathsFrom, pathsTo] = [Map.groupBy(paths, ({ from }) => from), Map.groupBy(paths, ({ to }) => to)];
  const takesOnlyErrors = new Set<Component>();
  const changes: Change[] = [];
  const endings: Ending[] = [];
  let read = 0;

  for (const { name, rowsIn, outputs, written, dropped } of reports) {
    const component = byName.get(name);
    if (!component) continue;
    const { role } = definitionOf(component);
    if (
      pathsTo
        .get(component)
        ?.every(({ from, output }) => takesOnlyErrors.has(from) || outputsOf(from).at(output)?.isError)
    )
      takesOnlyErrors.add(component);
    if (role === 'source') read += rowsIn;
    if (role === 'destination') {
      const fate = takesOnlyErrors.has(component) ? 'redirected' : 'written';
      endings.push({ component: name, label: name, fate, rows: written });
    }
    const discard = (what: string, rows: number): void => {
      if (rows > 0) endings.push({ component: name, label: `${name}: ${what}`, fate: 'discarded', rows });
    };
    discard('dropped', dropped);
    let copies = 0;
    outputs.forEach((output, index) => {
      if (output.fate === 'discarded') discard(output.name, output.rows);
      else
        copies +=
          output.rows * ((pathsFrom.get(component) ?? []).filter((path) => path.output === index).length - 1);
    });
    const surplus = outputs.reduce((sum, { rows }) => sum + rows, written + dropped - rowsIn);
    if (surplus !== 0) changes.push({ component: name, rows: surplus, cause: causeOf(component, surplus) });
    if (copies > 0) changes.push({ component: name, rows: copies, cause: 'copied' });
  }
  return {
    read,
    changes,
    endings: FATES.flatMap((fate) => endings.filter((ending) => ending.fate === fate)),
  };
}
