import type { Column } from '../data/batch.ts';
import type { DataType } from '../data/types.ts';
import type { Value } from '../data/values.ts';
import { partsOfChoice, type Branch, type Syntax } from './syntax.ts';

/** What folding, compiled code and the explainer all call to get a value. */
export interface Operation {
  /** Throws `ValueFault`. */
  readonly run: (...values: never[]) => Value;
  /** Otherwise a NULL operand gives NULL, and `run` never sees one. */
  readonly takesNull?: boolean;
  /** The JavaScript operator that `run` amounts to, for compiled code to use in place. */
  readonly operator?: '===' | '!==' | '<' | '>' | '<=' | '>=';
  /** Marks `==` and `!=`, with what they give for equal operands. */
  readonly whenEqual?: boolean;
  readonly mayTruncate?: boolean;
  /** Its last operand must not be zero. */
  readonly divides?: boolean;
  /** A quicker equal, once every operand after the first is known. */
  readonly specialize?: (...constants: never[]) => Operation | undefined;
}

/** Takes the value so far as its first operand. */
export interface Step {
  readonly operation: Operation;
  readonly operands: readonly Typed[];
}

export type Typed = {
  readonly type: DataType;
  readonly source: Syntax;
  /** Put in by the checker, such as a conversion: not a part that the user wrote. */
  readonly isImplicit?: boolean;
} & (
  | { readonly kind: 'constant'; readonly value: Value }
  | { readonly kind: 'column'; readonly index: number; readonly column: Column }
  | { readonly kind: 'variable'; readonly name: string }
  | { readonly kind: 'clock'; readonly read: () => Value }
  | { readonly kind: 'apply'; readonly first: Typed; readonly steps: readonly Step[] }
  /** `||` and `&&`: the first operand that equals `decisive` ends it. */
  | { readonly kind: 'logic'; readonly decisive: boolean; readonly operands: readonly Typed[] }
  /** The first operand that is not NULL. */
  | { readonly kind: 'fallback'; readonly operands: readonly Typed[] }
  | { readonly kind: 'choice'; readonly branches: readonly Branch<Typed>[]; readonly otherwise: Typed }
);

export type TypedOf<Kind extends Typed['kind']> = Extract<Typed, { kind: Kind }>;

export interface Scope {
  readonly columns: readonly Column[];
  /** Names are qualified: `User::X`, `$Package::X`, `$Project::X`, `System::StartTime`. */
  readonly variables: readonly { readonly name: string; readonly type: DataType }[];
  readonly locale?: string;
}

export interface Bindings {
  readonly variables: ReadonlyMap<string, Value>;
  /** A truncation is still reported, but evaluation goes on with the shortened value. */
  readonly keepTruncated?: boolean;
}

export interface CheckedExpression {
  readonly text: string;
  readonly type: DataType;
  /** Indexes into the scope's columns, ascending. */
  readonly columns: readonly number[];
  readonly variables: readonly string[];
  readonly root: Typed;
}

/** The part of an expression being checked. */
export interface Site {
  readonly text: string;
  readonly scope: Scope;
  readonly source: Syntax;
}

export function applied(site: Site, type: DataType, operation: Operation, operands: readonly Typed[]): Typed {
  const steps = [{ operation, operands: operands.slice(1) }];
  return { kind: 'apply', type, source: site.source, first: operands[0], steps };
}

/** `node` passed through an operation that the user did not write. */
export function adapted(node: Typed, type: DataType, operation: Operation): Typed {
  const steps = [{ operation, operands: [] }];
  return { kind: 'apply', type, source: node.source, isImplicit: true, first: node, steps };
}

export function operandsOf(node: Typed): readonly Typed[] {
  if (node.kind === 'apply') return [node.first, ...node.steps.flatMap((step) => step.operands)];
  if (node.kind === 'choice') return partsOfChoice(node);
  return 'operands' in node ? node.operands : [];
}

/** `root` and everything beneath it, outer nodes first. */
export function nodesOf(root: Typed): Typed[] {
  const nodes = [root];
  for (const node of nodes) for (const operand of operandsOf(node)) nodes.push(operand);
  return nodes;
}
