import type { Batch } from '../data/batch.ts';
import { attempt, ValueFault, type Fault } from '../data/faults.ts';
import type { DataType } from '../data/types.ts';
import { valueAt, type Value } from '../data/values.ts';
import { spanOf, type Span } from './diagnostic.ts';
import { evaluate } from './evaluate.ts';
import { misfitFault } from './run-faults.ts';
import { operandsOf, type Bindings, type CheckedExpression, type Typed, type TypedOf } from './typed.ts';

/** A part of an expression on one row. It has exactly one of `value`, `fault` and `skipped`. */
export interface ExplainedPart extends Span {
  readonly type: DataType;
  readonly value?: Value;
  /** Set on the part that failed and on each part around it. */
  readonly fault?: Fault;
  /** The result was known before evaluation reached this part. */
  readonly skipped?: true;
  /** Its operands, in the order of the text. */
  readonly parts: readonly ExplainedPart[];
}

type Outcomes = Map<Typed, Value | ValueFault>;

function partsWithin(node: Typed, outcomes: Outcomes): ExplainedPart[] {
  return operandsOf(node).flatMap((operand) =>
    operand.isImplicit ? partsWithin(operand, outcomes) : [partFor(operand, outcomes)],
  );
}

function partFor(node: Typed, outcomes: Outcomes): ExplainedPart {
  const outcome = outcomes.get(node);
  const part = { ...spanOf(node.source), type: node.type, parts: partsWithin(node, outcomes) };
  if (outcome === undefined) return { ...part, skipped: true };
  if (!(outcome instanceof ValueFault)) return { ...part, value: outcome };
  return { ...part, fault: { kind: outcome.kind, code: outcome.code, message: outcome.message } };
}

/** The value of every part of an expression for the row at `position`, as plain data. Generates no code. */
export function explainExpression(
  expression: CheckedExpression,
  bindings: Bindings,
  batch: Batch,
  position: number,
): ExplainedPart {
  const outcomes: Outcomes = new Map();
  const readColumn = ({ index }: TypedOf<'column'>): Value => {
    const value = valueAt(batch.vectors[index].values(), position);
    const misfits = batch.vectors[index].misfits?.();
    if (misfits?.has(position)) throw misfitFault(misfits, position);
    return value;
  };
  attempt(() => evaluate(expression.root, { ...bindings, readColumn, observe: outcomes.set.bind(outcomes) }));
  return partFor(expression.root, outcomes);
}
