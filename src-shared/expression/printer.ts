import { formatter } from '../data/format.ts';
import { familyOf, formatType, type DataType } from '../data/types.ts';
import type { Value } from '../data/values.ts';
import { INTEGER_SUFFIXES, quoteText } from './literals.ts';
import { BINARY_LEVELS, levelOf, type Syntax } from './syntax.ts';
import { isPlainName } from './tokenizer.ts';

const RESERVED = /^(?:true|false|null|not|dt_.*)$/i;

function bracketed(name: string): string {
  return `[${name.replaceAll(']', ']]')}]`;
}

/** How an expression names a column: in brackets where it needs them. */
export function columnReference(name: string, component?: string): string {
  const reference = isPlainName(name) && !RESERVED.test(name) ? name : bracketed(name);
  return component === undefined ? reference : `${columnReference(component)}.${reference}`;
}

/** `name` is qualified, as in `User::Limit`. */
export function variableReference(name: string): string {
  return `@${bracketed(name)}`;
}

/** A type that a cast can spell, for one that may have no length. */
function sized(type: DataType, length: number): DataType {
  const isUnlimited = (type.kind === 'DT_WSTR' || type.kind === 'DT_BYTES') && type.length === undefined;
  return isUnlimited ? { ...type, length: Math.max(length, 1) } : type;
}

function floatLiteral(text: string, type: DataType): string {
  return `${/[.e]/.test(text) ? text : `${text}.0`}${type.kind === 'DT_R4' ? 'F' : 'L'}`;
}

function exactLiteral(value: Value, type: DataType): string {
  if (value === null) return `NULL(${formatType(sized(type, 1))})`;
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  const text = formatter(type)(value);
  if (familyOf(type) === 'text') return quoteText(text);
  if (familyOf(type) === 'float') return floatLiteral(text, type);
  if (familyOf(type) === 'decimal') return text.includes('.') ? text : `${text}.`;
  if (familyOf(type) === 'integer') return text + (INTEGER_SUFFIXES[type.kind] ?? '');
  const bytes = type.kind === 'DT_IMAGE' ? `(DT_BYTES,${Math.max(text.length / 2, 1)})` : '';
  return `(${formatType(sized(type, text.length / 2))})${bytes}${quoteText(text)}`;
}

/** The plainest text that compares equal to `value` in a column of `type`: `5` rather than `5L`. */
export function literalFor(value: Value, type: DataType): string {
  const literal = exactLiteral(value, type);
  if (type.kind === 'DT_R8' && /^-?\d{1,9}\.\d{1,6}L$/.test(literal))
    return literal.replace(/(?:\.0)?L$/, '');
  if (type.kind === 'DT_I8' && /^-?\d{1,9}L$/.test(literal)) return literal.slice(0, -1);
  return literal;
}

function bindingOf(node: Syntax): number {
  if (node.kind === 'conditional') return -1;
  return node.kind === 'chain' ? levelOf(node.links[0].operator) : BINARY_LEVELS.length;
}

function printAbove(node: Syntax, level: number): string {
  return bindingOf(node) > level ? printExpression(node) : `(${printExpression(node)})`;
}

/** Text that parses back to `node`, with brackets added where precedence needs them. */
export function printExpression(node: Syntax): string {
  const tightest = BINARY_LEVELS.length - 1;
  switch (node.kind) {
    case 'literal':
      return exactLiteral(node.value, node.type);
    case 'column':
      return columnReference(node.name, node.component);
    case 'variable':
      return variableReference(node.name);
    case 'group':
      return `(${printExpression(node.operand)})`;
    case 'unary':
      return node.operator + printAbove(node.operand, tightest);
    case 'cast':
      return `(${formatType(node.type)})${printAbove(node.operand, tightest)}`;
    case 'call':
      return `${columnReference(node.name)}(${node.operands.map(printExpression).join(', ')})`;
    case 'chain': {
      const level = bindingOf(node);
      const links = node.links.map(({ operator, operand }) => ` ${operator} ${printAbove(operand, level)}`);
      return printAbove(node.first, level) + links.join('');
    }
    case 'conditional': {
      const branches = node.branches.map(
        ({ condition, result }) => `${printAbove(condition, -1)} ? ${printExpression(result)} : `,
      );
      return branches.join('') + printAbove(node.otherwise, -1);
    }
  }
}
