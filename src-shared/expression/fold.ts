import { attempt, ValueFault } from '../data/faults.ts';
import type { Value } from '../data/values.ts';
import { diagnosticAt, MOST_DIAGNOSTICS, type Diagnostic } from './diagnostic.ts';
import { evaluate, runOperation, variableValue } from './evaluate.ts';
import { mergeEqualities } from './membership.ts';
import type { Branch } from './syntax.ts';
import type { Bindings, CheckedExpression, Step, Typed, TypedOf } from './typed.ts';

interface Folding {
  /** Without them, variables and the clock stay unknown. */
  readonly bindings?: Bindings;
  readonly diagnostics: Diagnostic[];
}

/** Checking runs on each keystroke, so it does not work on with the likes of a huge REPLICATE. */
const LONGEST_CHECKED_TEXT = 8000;

function constantFor({ type, source }: Typed, value: Value): Typed {
  return { kind: 'constant', type, source, value };
}

function valuesOf(nodes: readonly Typed[]): Value[] | undefined {
  return nodes.every((node) => node.kind === 'constant') ? nodes.map((node) => node.value) : undefined;
}

/** An operation that faults is left in place, to fault on the rows that reach it. */
function foldSteps(node: TypedOf<'apply'>, folding: Folding, isCertain: boolean): Typed {
  let first = fold(node.first, folding, isCertain);
  const steps: Step[] = [];
  for (const step of node.steps) {
    const { operation } = step;
    const operands: Typed[] = [];
    for (const operand of step.operands) operands.push(fold(operand, folding, isCertain));
    const known = valuesOf(operands);
    if (operation.divides && known?.[0] === 0) {
      folding.diagnostics.push(diagnosticAt(operands[0].source, 'This divisor is always zero.'));
    } else if (known && steps.length === 0 && first.kind === 'constant') {
      const values = [first.value, ...known];
      const outcome = attempt(() => runOperation(operation, values));
      if (outcome instanceof ValueFault) {
        if (isCertain && outcome.kind === 'error')
          folding.diagnostics.push(diagnosticAt(node.source, outcome.message));
      } else if (folding.bindings || typeof outcome !== 'string' || outcome.length <= LONGEST_CHECKED_TEXT) {
        first = constantFor(node, outcome);
        continue;
      }
    }
    const quicker =
      known && !known.includes(null) ? operation.specialize?.(...(known as never[])) : undefined;
    steps.push({ operation: quicker ?? operation, operands });
  }
  return steps.length === 0 ? first : { ...node, first, steps };
}

function foldUntilDecided(node: TypedOf<'logic' | 'fallback'>, folding: Folding, isCertain: boolean): Typed {
  const operands: Typed[] = [];
  for (const operand of node.operands) {
    const folded = fold(operand, folding, isCertain && operands.length === 0);
    operands.push(folded);
    if (folded.kind !== 'constant') continue;
    if (node.kind === 'logic' ? folded.value === node.decisive : folded.value !== null) break;
  }
  const folded = {
    ...node,
    operands: node.kind === 'logic' ? mergeEqualities(operands, node.decisive) : operands,
  };
  return valuesOf(operands) ? constantFor(node, evaluate(folded, { variables: new Map() })) : folded;
}

function foldChoice(node: TypedOf<'choice'>, folding: Folding, isCertain: boolean): Typed {
  const branches: Branch<Typed>[] = [];
  let last = node.otherwise;
  for (const branch of node.branches) {
    const condition = fold(branch.condition, folding, isCertain && branches.length === 0);
    if (condition.kind !== 'constant')
      branches.push({ condition, result: fold(branch.result, folding, false) });
    else if (condition.value !== false) {
      last = condition.value === null ? constantFor(node, null) : branch.result;
      break;
    }
  }
  const otherwise = fold(last, folding, isCertain && branches.length === 0);
  return branches.length === 0 ? otherwise : { ...node, branches, otherwise };
}

/** `isCertain` says that every row reaches `node`. Parts that no row can reach are dropped unseen. */
function fold(node: Typed, folding: Folding, isCertain: boolean): Typed {
  const { bindings } = folding;
  switch (node.kind) {
    case 'constant':
    case 'column':
      return node;
    case 'variable':
      return bindings ? constantFor(node, variableValue(node.name, bindings)) : node;
    case 'clock':
      return bindings ? constantFor(node, node.read()) : node;
    case 'apply':
      return foldSteps(node, folding, isCertain);
    case 'logic':
    case 'fallback':
      return foldUntilDecided(node, folding, isCertain);
    case 'choice':
      return foldChoice(node, folding, isCertain);
  }
}

/** Works out what does not depend on a row. The diagnostics are zero divisors, and errors that every row meets. */
export function foldConstants(root: Typed, bindings?: Bindings): { root: Typed; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  return {
    root: fold(root, { bindings, diagnostics }, true),
    diagnostics: diagnostics.slice(0, MOST_DIAGNOSTICS),
  };
}

/** Validation before a run: what the variables' values make wrong, such as a divisor of zero. */
export function checkBindings(expression: CheckedExpression, bindings: Bindings): readonly Diagnostic[] {
  return foldConstants(expression.root, bindings).diagnostics;
}
