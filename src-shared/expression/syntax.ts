import type { DataType } from '../data/types.ts';
import type { Value } from '../data/values.ts';
import type { Span } from './diagnostic.ts';

/** From the loosest binding to the tightest. */
export const BINARY_LEVELS = [
  ['||'],
  ['&&'],
  ['|'],
  ['^'],
  ['&'],
  ['==', '!='],
  ['<', '>', '<=', '>='],
  ['+', '-'],
  ['*', '/', '%'],
] as const;

export type BinaryOperator = (typeof BINARY_LEVELS)[number][number];
export type UnaryOperator = '-' | '!' | '~';

export interface Link {
  readonly operator: BinaryOperator;
  readonly operand: Syntax;
}

export interface Branch<Node> {
  readonly condition: Node;
  readonly result: Node;
}

/**
 * Operators of one level form a `chain`, and `a ? b : c ? d : e` is one `conditional`, so that a long
 * expression is a wide tree and not a deep one.
 */
export type Syntax = Span &
  (
    | { readonly kind: 'literal'; readonly type: DataType; readonly value: Value }
    | { readonly kind: 'column'; readonly name: string; readonly component?: string }
    | { readonly kind: 'variable'; readonly name: string }
    | { readonly kind: 'group'; readonly operand: Syntax }
    | { readonly kind: 'unary'; readonly operator: UnaryOperator; readonly operand: Syntax }
    | { readonly kind: 'cast'; readonly type: DataType; readonly operand: Syntax }
    | { readonly kind: 'chain'; readonly first: Syntax; readonly links: readonly Link[] }
    | {
        readonly kind: 'conditional';
        readonly branches: readonly Branch<Syntax>[];
        readonly otherwise: Syntax;
      }
    | {
        readonly kind: 'call';
        readonly name: string;
        readonly nameSpan: Span;
        readonly operands: readonly Syntax[];
      }
  );

export type SyntaxOf<Kind extends Syntax['kind']> = Extract<Syntax, { kind: Kind }>;

/** An index into `BINARY_LEVELS`, or -1. */
export function levelOf(operator: string): number {
  return BINARY_LEVELS.findIndex((level: readonly string[]) => level.includes(operator));
}

export function ungrouped(node: Syntax): Syntax {
  return node.kind === 'group' ? ungrouped(node.operand) : node;
}

/** Whether a cast or a unary operator before `node` would take only a part of it. */
export function isCompound(node: Syntax): boolean {
  return node.kind === 'chain' || node.kind === 'conditional';
}

/** The text of a text literal. */
export function textLiteralOf(node: Syntax): string | undefined {
  const inner = ungrouped(node);
  return inner.kind === 'literal' && typeof inner.value === 'string' ? inner.value : undefined;
}

export function partsOfChoice<Node>(choice: { branches: readonly Branch<Node>[]; otherwise: Node }): Node[] {
  return [...choice.branches.flatMap(({ condition, result }) => [condition, result]), choice.otherwise];
}

/** In the order of the text. */
export function childrenOf(node: Syntax): readonly Syntax[] {
  if (node.kind === 'chain') return [node.first, ...node.links.map((link) => link.operand)];
  if (node.kind === 'conditional') return partsOfChoice(node);
  if (node.kind === 'call') return node.operands;
  return 'operand' in node ? [node.operand] : [];
}
