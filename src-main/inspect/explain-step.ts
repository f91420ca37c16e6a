import type { Batch } from '../../src-shared/data/batch.ts';
import { describeValue } from '../../src-shared/data/format.ts';
import { type Bindings, explainExpression, type ExplainedPart } from '../../src-shared/expression/index.ts';
import type {
  ConditionalSplit,
  SplitConditions,
} from '../../src-shared/flow/components/conditional-split.ts';
import type { Derivations, DerivedColumn } from '../../src-shared/flow/components/derived-column.ts';
import { definitionOf } from '../../src-shared/flow/components/registry.ts';
import type { ExplainedCase, ExplainedStep, PartValue } from '../../src-shared/ipc/explanation.ts';
import { dispositionsOf } from '../engine/components/row-faults.ts';
import { handlingOf } from '../engine/components/split-routing.ts';
import type { Passage } from './trace-row.ts';

/** The row as it reached a step. */
interface Arrival extends Pick<Bindings, 'variables'> {
  readonly batch: Batch;
  readonly position: number;
}

function partValues(whole: string, part: ExplainedPart, depth = 0): PartValue[] {
  const { value, fault, skipped, type } = part;
  const text = whole.slice(part.start, part.end);
  const result =
    fault?.message ?? (value === undefined ? '' : value === null ? 'NULL' : describeValue(value, type));
  // A literal explains itself, and what lies within a skipped part was skipped too.
  if (depth > 0 && result === text) return [];
  const within = skipped ? [] : part.parts.flatMap((each) => partValues(whole, each, depth + 1));
  return [{ depth, text, result, state: fault ? 'fault' : skipped ? 'skipped' : 'value' }, ...within];
}

function explainCases(
  split: ConditionalSplit,
  conditions: SplitConditions,
  { variables, batch, position }: Arrival,
): ExplainedCase[] {
  let hasLeft = false;
  return split.cases.map((each, index) => {
    const { onNull, onError, onTruncation } = handlingOf(split, each);
    const bindings = { variables, keepTruncated: onTruncation === 'ignore' };
    const root = explainExpression(conditions[index], bindings, batch, position);
    const result = root.fault ? 'fault' : root.value === null ? 'null' : root.value ? 'true' : 'false';
    const isReached = !hasLeft;
    hasLeft ||= {
      true: split.match !== 'all',
      false: false,
      null: onNull !== 'next',
      fault: (root.fault?.kind === 'error' ? onError : onTruncation) !== 'ignore',
    }[result];
    return { output: each.output, result, isReached, parts: partValues(each.condition, root) };
  });
}

function explainDerived(
  component: DerivedColumn,
  derivations: Derivations,
  { variables, batch, position }: Arrival,
): ExplainedStep['derived'] {
  return component.columns.map((each, index) => {
    const bindings = { variables, keepTruncated: dispositionsOf(component, each).onTruncation === 'ignore' };
    const root = explainExpression(derivations[index].expression, bindings, batch, position);
    return { name: each.name, parts: partValues(each.expression, root) };
  });
}

export function explainStep({ step, output }: Passage, arrival: Arrival | undefined): ExplainedStep {
  const { component, details, outputs } = step;
  const hasChoice = outputs[output].isError || outputs.filter(({ isError }) => !isError).length > 1;
  const named = {
    component: component.name,
    title: definitionOf(component).title,
    output: hasChoice ? outputs[output].name : undefined,
  };
  if (arrival && component.type === 'conditionalSplit')
    return { ...named, cases: explainCases(component, details as SplitConditions, arrival) };
  if (arrival && component.type === 'derivedColumn')
    return { ...named, derived: explainDerived(component, details as Derivations, arrival) };
  return named;
}
