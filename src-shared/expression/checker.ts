import { canConvert } from '../data/convert.ts';
import { BOOLEAN, familyOf, formatType, isNumeric } from '../data/types.ts';
import { LIMITS } from '../limits.ts';
import { checkArithmetic, checkBitwise, checkUnary } from './arithmetic.ts';
import { type CheckResult, type NullTypes, withBlankColumnsTyped } from './blank-columns.ts';
import { checkCall } from './check-call.ts';
import { conversion, meet, widened } from './coercion.ts';
import { checkComparison } from './comparison.ts';
import { collecting, MOST_DIAGNOSTICS, Problem, replacement, type Diagnostic } from './diagnostic.ts';
import { foldConstants } from './fold.ts';
import { textType } from './literals.ts';
import { CAST_TEXT, describe, textOf, wrongType } from './mismatch.ts';
import { parseExpression } from './parser.ts';
import { blameMissingBrackets, resolveColumn, resolveVariable } from './resolve.ts';
import { childrenOf, ungrouped, type BinaryOperator, type Syntax, type SyntaxOf } from './syntax.ts';
import { applied, nodesOf } from './typed.ts';
import type { CheckedExpression, Scope, Site, Step, Typed } from './typed.ts';

interface Checking {
  readonly text: string;
  readonly scope: Scope;
  readonly diagnostics: Diagnostic[];
  readonly nullTypes: NullTypes;
}

function requireBoolean(site: Site, node: Typed, rule: string): Typed {
  if (node.type.kind === 'DT_BOOL') return node;
  if (!isNumeric(node.type)) throw wrongType(site, node, rule);
  const { message } = wrongType(site, node, rule);
  const text = textOf(site, node);
  const isPlain = node.source.kind === 'column' || node.source.kind === 'call';
  const zero = node.type.kind === 'DT_UI8' ? '0U' : '0';
  throw new Problem(
    node.source,
    message,
    replacement(node.source, `(${isPlain ? text : `(${text})`} != ${zero})`),
  );
}

function checkOperand(source: Syntax, checking: Checking): Typed {
  const inner = ungrouped(source);
  if (inner.kind === 'literal' && inner.type.kind === 'DT_STR') {
    const fix = replacement(inner, `NULL(${formatType(CAST_TEXT)})`);
    throw new Problem(inner, 'Inside an expression all text is DT_WSTR, so this NULL must be one too.', fix);
  }
  return check(source, checking);
}

function checkBinary(
  site: Site,
  operator: Exclude<BinaryOperator, '&&' | '||'>,
  left: Typed,
  right: Typed,
): Typed {
  switch (operator) {
    case '&':
    case '|':
    case '^':
      return checkBitwise(site, operator, left, right);
    case '+':
    case '-':
    case '*':
    case '/':
    case '%':
      return checkArithmetic(site, operator, left, right);
    default:
      return checkComparison(site, operator, left, right);
  }
}

/** Each condition is checked by itself, so that one problem does not hide the next. */
function checkLogic(site: Site, operator: '&&' | '||', checking: Checking): Typed {
  const { diagnostics } = checking;
  const operands: Typed[] = [];
  for (const child of childrenOf(site.source)) {
    if (diagnostics.length >= MOST_DIAGNOSTICS) break;
    const rule = `${operator} joins conditions`;
    const operand = collecting(diagnostics, () => requireBoolean(site, check(child, checking), rule));
    if (operand) operands.push(operand);
  }
  return { kind: 'logic', type: BOOLEAN, source: site.source, decisive: operator === '||', operands };
}

/** Makes one node of steps, where a node for each operator would nest as deep as the chain is long. */
function checkChain(site: Site, source: SyntaxOf<'chain'>, checking: Checking): Typed {
  const first = checkOperand(source.first, checking);
  const steps: Step[] = [];
  let left = first;
  for (const { operator, operand } of source.links) {
    const soFar = { ...site, source: { ...source, end: operand.end } };
    const right = checkOperand(operand, checking);
    const result = checkBinary(soFar, operator as Exclude<BinaryOperator, '&&' | '||'>, left, right);
    const added: Step[] = [];
    for (let node = result; node !== left && node.kind === 'apply'; node = node.first)
      added.unshift(...node.steps);
    steps.push(...added);
    left = { kind: 'apply', type: result.type, source: soFar.source, first, steps };
  }
  return { ...left, source };
}

function checkConditional(site: Site, source: SyntaxOf<'conditional'>, checking: Checking): Typed {
  const conditions: Typed[] = [];
  const results: Typed[] = [];
  for (const { condition, result } of source.branches) {
    conditions.push(
      requireBoolean(site, check(condition, checking), 'The part before ? must be a condition'),
    );
    results.push(checkOperand(result, checking));
  }
  const otherwise = checkOperand(source.otherwise, checking);
  const type = meet(site, 'choose between', [...results, otherwise]);
  const branches = conditions.map((condition, index) => ({
    condition,
    result: widened(site, results[index], type),
  }));
  return { kind: 'choice', type, source, branches, otherwise: widened(site, otherwise, type) };
}

function checkCast(site: Site, { type }: SyntaxOf<'cast'>, operand: Typed): Typed {
  if (canConvert(operand.type, type))
    return applied(site, type, conversion(site, operand.type, type), [operand]);
  const isDateToNumber = familyOf(operand.type) === 'temporal' && isNumeric(type);
  const hint = isDateToNumber ? ' DATEPART and DATEDIFF give numbers from dates.' : '';
  throw new Problem(site.source, `${describe(site, operand)}, which cannot be cast to ${type.kind}.${hint}`);
}

function check(source: Syntax, checking: Checking): Typed {
  const site: Site = { text: checking.text, scope: checking.scope, source };
  switch (source.kind) {
    case 'literal':
      return { kind: 'constant', type: source.type, source, value: source.value };
    case 'column': {
      const node = resolveColumn(source, checking.scope);
      const type = checking.nullTypes.get(node.index);
      return type ? { kind: 'constant', type, source, value: null } : node;
    }
    case 'variable':
      return resolveVariable(source, checking.scope);
    case 'group':
      return { ...check(source.operand, checking), source };
    case 'unary':
      return checkUnary(site, source.operator, check(source.operand, checking));
    case 'cast':
      return checkCast(site, source, check(source.operand, checking));
    case 'call':
      return checkCall(site, source, (operand) => check(operand, checking));
    case 'conditional':
      return checkConditional(site, source, checking);
    case 'chain': {
      const { operator } = source.links[0];
      if (operator === '&&' || operator === '||') return checkLogic(site, operator, checking);
      return checkChain(site, source, checking);
    }
  }
}

function summarize(text: string, root: Typed, nullTypes: NullTypes): CheckedExpression {
  const nodes = nodesOf(root);
  const columns = new Set(nodes.flatMap((node) => (node.kind === 'column' ? [node.index] : [])));
  // They count as read, so that their source notices a value that comes late.
  for (const index of nullTypes.keys()) columns.add(index);
  const variables = new Set(nodes.flatMap((node) => (node.kind === 'variable' ? [node.name] : [])));
  const keepsCodePage = ['cast', 'literal'].includes(ungrouped(root.source).kind);
  const type = root.type.kind === 'DT_STR' && !keepsCodePage ? textType(root.type.length) : root.type;
  return { text, type, columns: [...columns].sort((a, b) => a - b), variables: [...variables], root };
}

/** Gives the expression, or else at least one diagnostic. It never throws and generates no code. */
export function checkExpression(text: string, scope: Scope, expected?: 'condition'): CheckResult {
  return withBlankColumnsTyped(text, scope, (nullTypes) => checkText(text, scope, expected, nullTypes));
}

function checkText(
  text: string,
  scope: Scope,
  expected: 'condition' | undefined,
  nullTypes: NullTypes,
): CheckResult {
  const { tree, diagnostics } = parseExpression(text);
  const root =
    tree &&
    collecting(diagnostics, () => {
      const node = check(tree, { text, scope, diagnostics, nullTypes });
      if (expected === undefined) return node;
      return requireBoolean({ text, scope, source: tree }, node, 'A condition must be true or false');
    });
  if (!root || diagnostics.length > 0) {
    const isTooLong = text.length > LIMITS.expressionCharacters;
    const explained = isTooLong ? diagnostics : blameMissingBrackets(text, scope, diagnostics);
    return { diagnostics: explained.sort((a, b) => a.start - b.start) };
  }
  const { diagnostics: certainFaults } = foldConstants(root);
  return certainFaults.length > 0
    ? { diagnostics: certainFaults }
    : { expression: summarize(text, root, nullTypes), diagnostics };
}
