import type { Column } from '../data/batch.ts';
import { INT32, INT64, TEXT } from '../data/types.ts';
import type { Scope } from '../expression/index.ts';
import { LIMITS } from '../limits.ts';
import { didYouMean, repeatedNames, unusedName } from '../names.ts';
import { countOf, formatCount, quoted, quotedList } from '../wording.ts';
import { accessProblems } from './access.ts';
import type { Found } from './components/definition.ts';
import { type Component, definitionOf } from './components/registry.ts';
import { foreignSqlProblem } from './foreign-sql.ts';
import { dependencyOrder } from './order.ts';
import { createPlanContext, type PlannedExpression } from './plan-context.ts';
import type { Problem } from './problem.ts';
import type { PlannedOutput, Port, Step } from './step.ts';
import { indexOfOutput, inletsOf, isOutput, outputsOf } from './wiring.ts';

/** By component name: what lies behind its connection, or why that could not be learnt. */
export type Findings = ReadonlyMap<string, { readonly found?: Found } | { readonly problem: string }>;

export interface DataFlowPlan {
  /** Each after those that feed it. A component is missing when its inputs or findings are. */
  readonly steps: readonly Step[];
  /** The columns whose typed values some step needs. */
  readonly reads: ReadonlySet<Column>;
  /** The qualified names of the variables that its expressions read. */
  readonly variables: ReadonlySet<string>;
  readonly expressions: readonly PlannedExpression[];
  readonly problems: readonly Problem[];
}

/** Validates a data flow and carries columns from its sources to its destinations. */
export function planDataFlow(
  components: readonly Component[],
  findings: Findings,
  scope: Scope,
): DataFlowPlan {
  const steps: Step[] = [];
  const reads = new Set<Column>();
  const expressions: PlannedExpression[] = [];
  const problems: Problem[] = [];
  const byName = new Map(components.map((component) => [component.name, component]));
  const feeding = (component: Component): Component[] =>
    inletsOf(component).flatMap((inlet) => (inlet && byName.get(inlet.component)) ?? []);
  const fail = (component: string, message: string): void =>
    void problems.push({ severity: 'error', component, message });

  for (const name of repeatedNames(components.map((component) => component.name))) {
    fail(name, `Two components are named ${quoted(name)}. Rename one.`);
  }
  // Starting from the ends makes sources run in the order in which a component lists its inputs.
  const fed = new Set(components.flatMap(feeding));
  const endsFirst = components.toSorted((a, b) => Number(fed.has(a)) - Number(fed.has(b)));
  const { ordered, stuck } = dependencyOrder(endsFirst, feeding);
  if (stuck.length > 0) {
    const cycle = stuck.filter((component) => fed.has(component)).map((component) => component.name);
    fail(cycle[0], `Paths form a cycle through ${quotedList(cycle)}. Remove one of them.`);
  }

  const stepIndexes = new Map<string, number>();
  for (const component of ordered) {
    const { name } = component;
    const wiring = wiringProblems(component, byName);
    const finding = findings.get(name);
    for (const message of wiring) fail(name, message);
    const foreignSql = foreignSqlProblem(component);
    if (foreignSql) problems.push({ ...foreignSql, component: name });
    else if (finding && 'problem' in finding) fail(name, finding.problem);
    const inlets = inletsOf(component).flatMap((inlet) => inlet ?? []);
    if (wiring.length > 0 || (finding && 'problem' in finding)) continue;
    if (!inlets.every((inlet) => stepIndexes.has(inlet.component))) continue;

    const inputs = inlets.map((inlet): Port => {
      const step = stepIndexes.get(inlet.component) ?? -1;
      return { step, output: indexOfOutput(steps[step].component, inlet) };
    });
    const inputColumns = inputs.map(({ step, output }) => steps[step].outputs[output].columns);
    const found = finding?.found;
    const context = createPlanContext({
      component: name,
      inputs: inputColumns,
      found,
      scope,
      reads,
      expressions,
      problems,
    });
    for (const note of found?.notes ?? []) context.report(note, { severity: 'note' });
    const planned = definitionOf(component).plan(component, context);
    const outputs = outputsOf(component).map((port, index): PlannedOutput => {
      const columns = planned.outputs.at(index) ?? inputColumns[0];
      const isConnected = components.some((other) =>
        inletsOf(other).some((inlet) => inlet?.component === name && isOutput(port, inlet)),
      );
      return { ...port, isConnected, columns: port.isError ? withErrorColumns(columns, name) : columns };
    });
    for (const message of columnProblems(name, outputs)) fail(name, message);
    stepIndexes.set(name, steps.length);
    steps.push({
      component,
      inputs,
      inputColumns,
      outputs,
      found,
      details: planned.details,
      access: planned.access,
    });
  }
  const variables = new Set(expressions.flatMap(({ expression }) => expression.variables));
  return { steps, reads, variables, expressions, problems: [...problems, ...accessProblems(steps)] };
}

function wiringProblems(component: Component, byName: ReadonlyMap<string, Component>): string[] {
  const { inputs } = definitionOf(component);
  const inlets = inletsOf(component);
  const names = typeof inputs === 'string' ? (inputs === 'many' ? ['Input'] : []) : inputs;
  const isMissing = (index: number): boolean =>
    typeof inputs === 'string' ? !inlets.some(Boolean) : inlets[index] === undefined;
  const problems = names
    .filter((_, index) => isMissing(index))
    .map(
      (name) =>
        `Its ${names.length > 1 ? `${name.toLowerCase()} ` : ''}input is not connected. Draw a path to it ("from" in the file).`,
    );
  if (typeof inputs !== 'string' && inlets.length > inputs.length) {
    problems.push(
      `It takes ${countOf(inputs.length, 'input')}, not ${inlets.length}. Combine them with a Union All.`,
    );
  }
  for (const inlet of inlets.flatMap((each) => each ?? [])) {
    const source = byName.get(inlet.component);
    if (!source) {
      const hint = didYouMean([...byName.keys()], inlet.component);
      problems.push(
        `Its input comes from ${quoted(inlet.component)}, and no component has that name.${hint}`,
      );
    } else if (indexOfOutput(source, inlet) < 0) {
      const offered = outputsOf(source).map((port) => port.name);
      const wanted = inlet.output === undefined ? 'main output' : `output ${quoted(inlet.output)}`;
      problems.push(`${quoted(source.name)} has no ${wanted}. It has ${quotedList(offered) || 'none'}.`);
    }
  }
  return problems;
}

function columnProblems(component: string, outputs: readonly PlannedOutput[]): string[] {
  const columns = outputs.find((output) => !output.isError)?.columns ?? [];
  if (columns.length > LIMITS.columns) {
    return [`It gives ${countOf(columns.length, 'column')}; the limit is ${formatCount(LIMITS.columns)}.`];
  }
  const own = new Set(
    columns.filter((each) => each.component === component).map((each) => each.name.toLowerCase()),
  );
  return repeatedNames(columns.map((column) => column.name))
    .filter((name) => own.has(name.toLowerCase()))
    .map((name) => `There would be two columns named ${quoted(name)}. Give the new one another name.`);
}

export const ERROR_COLUMNS = [
  ['ErrorCode', INT32],
  ['ErrorColumn', TEXT],
  ['ErrorMessage', TEXT],
  ['ErrorLine', INT64],
] as const;

function withErrorColumns(columns: readonly Column[], component: string): Column[] {
  const taken = columns.map((column) => column.name);
  return [
    ...columns,
    ...ERROR_COLUMNS.map(([name, type]) => ({ name: unusedName(taken, name), type, component })),
  ];
}
