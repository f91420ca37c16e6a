import { batchOf, rowsFrom, vectorOf, type Batch } from '../../../src-shared/data/batch.ts';
import { attempt, ValueFault } from '../../../src-shared/data/faults.ts';
import { toJsonValue } from '../../../src-shared/data/format.ts';
import { formatType, parseType } from '../../../src-shared/data/types.ts';
import { valueAt, type Values } from '../../../src-shared/data/values.ts';
import {
  checkExpression,
  compileValue,
  evaluateConstant,
  type Scope,
} from '../../../src-shared/expression/index.ts';

export const NO_BINDINGS = { variables: new Map() };

export function scopeOf(types: Record<string, string> = {}, variables: Record<string, string> = {}): Scope {
  return {
    columns: Object.entries(types).map(([name, type]) => ({
      name,
      type: parseType(type),
      component: 'Source',
    })),
    variables: Object.entries(variables).map(([name, type]) => ({ name, type: parseType(type) })),
  };
}

export function batchWith(...columns: Values[]): Batch {
  return batchOf(columns.map(vectorOf), columns.at(0)?.length ?? 1, rowsFrom(1));
}

export function checked(text: string, scope = scopeOf()) {
  const { expression, diagnostics } = checkExpression(text, scope);
  if (!expression) throw new Error(`${text.slice(0, 200)}: ${diagnostics[0].message}`);
  return expression;
}

export interface Answer {
  type?: string;
  value?: ReturnType<typeof toJsonValue>;
  error?: 'compile' | 'run';
}

/** The value of an expression with no columns, by walking its tree. */
export function answer(text: string, locale?: string): Answer {
  const { expression } = checkExpression(text, { ...scopeOf(), locale });
  if (!expression) return { error: 'compile' };
  const value = attempt(() => evaluateConstant(expression, NO_BINDINGS));
  if (value instanceof ValueFault) return { error: 'run' };
  return { type: formatType(expression.type), value: toJsonValue(value, expression.type) };
}

/** The value of an expression on the first row of `batch`, by generated code. */
export function compiledAnswer(text: string, scope: Scope, batch: Batch): Answer {
  const { expression } = checkExpression(text, scope);
  if (!expression) return { error: 'compile' };
  const { values, faults } = compileValue(expression, NO_BINDINGS)(batch);
  if (faults.length > 0) return { error: 'run' };
  return { type: formatType(expression.type), value: toJsonValue(valueAt(values, 0), expression.type) };
}
