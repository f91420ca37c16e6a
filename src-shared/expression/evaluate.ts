import { attempt, ValueFault } from '../data/faults.ts';
import type { Value } from '../data/values.ts';
import type { Bindings, CheckedExpression, Operation, Typed, TypedOf } from './typed.ts';

export interface Environment extends Bindings {
  /** Throws `ValueFault` for a cell that does not fit its column. */
  readonly readColumn?: (node: TypedOf<'column'>) => Value;
  /** Told the outcome of each part that evaluation reaches. */
  readonly observe?: (node: Typed, outcome: Value | ValueFault) => void;
}

export function runOperation({ run, takesNull }: Operation, values: readonly Value[]): Value {
  return !takesNull && values.includes(null) ? null : run(...(values as never[]));
}

export function variableValue(name: string, { variables }: Bindings): Value {
  const value = variables.get(name);
  if (value === undefined) throw new Error(`The variable ${name} is in scope but has no value.`);
  return value;
}

function evaluateSteps(node: TypedOf<'apply'>, environment: Environment): Value {
  let value = evaluate(node.first, environment);
  for (const { operation, operands } of node.steps) {
    const values = [value];
    for (const operand of operands) values.push(evaluate(operand, environment));
    const outcome = attempt(() => runOperation(operation, values));
    if (!(outcome instanceof ValueFault)) value = outcome;
    else if (outcome.kind === 'truncation' && environment.keepTruncated) value = outcome.shortened;
    else throw outcome;
  }
  return value;
}

function evaluateNode(node: Typed, environment: Environment): Value {
  switch (node.kind) {
    case 'constant':
      return node.value;
    case 'clock':
      return node.read();
    case 'variable':
      return variableValue(node.name, environment);
    case 'column':
      if (!environment.readColumn) throw new Error('An expression that reads columns needs a row.');
      return environment.readColumn(node);
    case 'apply':
      return evaluateSteps(node, environment);
    case 'logic': {
      let sawNull = false;
      for (const operand of node.operands) {
        const value = evaluate(operand, environment);
        if (value === node.decisive) return value;
        sawNull ||= value === null;
      }
      return sawNull ? null : !node.decisive;
    }
    case 'fallback':
      for (const operand of node.operands) {
        const value = evaluate(operand, environment);
        if (value !== null) return value;
      }
      return null;
    case 'choice':
      for (const { condition, result } of node.branches) {
        const isChosen = evaluate(condition, environment);
        if (isChosen !== false) return isChosen === null ? null : evaluate(result, environment);
      }
      return evaluate(node.otherwise, environment);
  }
}

/** Walks the tree for one value, generating no code. Throws `ValueFault`. */
export function evaluate(node: Typed, environment: Environment): Value {
  try {
    const value = evaluateNode(node, environment);
    environment.observe?.(node, value);
    return value;
  } catch (thrown) {
    if (thrown instanceof ValueFault) environment.observe?.(node, thrown);
    throw thrown;
  }
}

/** The value of an expression that reads no column. Throws `ValueFault`. */
export function evaluateConstant(expression: CheckedExpression, bindings: Bindings): Value {
  return evaluate(expression.root, bindings);
}
