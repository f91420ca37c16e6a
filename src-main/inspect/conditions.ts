import type { Column } from '../../src-shared/data/batch.ts';
import { familyOf } from '../../src-shared/data/types.ts';
import {
  type CheckedExpression,
  checkExpression,
  compileCondition,
  type Scope,
} from '../../src-shared/expression/index.ts';
import type { Variables } from '../../src-shared/flow/variables.ts';
import { LIMITS } from '../../src-shared/limits.ts';
import { relaxedCondition } from '../engine/components/near-misses.ts';
import type { ConditionTest } from '../engine/components/split-routing.ts';

export interface Condition {
  readonly reads: readonly Column[];
  readonly test: ConditionTest;
  /** The index of the one column that it reads, where that holds text. */
  readonly soleColumn?: number;
  /** Blind to letter case and outer spaces. */
  readonly relaxed?: { readonly text: string; readonly test: ConditionTest };
}

/** Compiles conditions on one set of columns, and remembers them: a keystroke changes only one. */
export class Conditions {
  readonly scope: Scope;
  readonly #variables: Variables;
  readonly #known = new Map<string, Condition | undefined>();

  constructor(columns: readonly Column[], variables: Variables) {
    this.scope = { ...variables.scope, columns };
    this.#variables = variables;
  }

  /** Undefined for one that is not valid. */
  get(text: string, keepTruncated: boolean): Condition | undefined {
    const key = `${keepTruncated} ${text}`;
    if (this.#known.size > 2 * LIMITS.splitCases) this.#known.clear();
    if (!this.#known.has(key)) this.#known.set(key, this.#compile(text, keepTruncated));
    return this.#known.get(key);
  }

  #compile(text: string, keepTruncated: boolean): Condition | undefined {
    const { expression } = checkExpression(text, this.scope, 'condition');
    if (!expression) return undefined;
    const bindings = { variables: this.#variables.snapshot(expression.variables), keepTruncated };
    const testOf = (checked: CheckedExpression): ConditionTest => compileCondition(checked, bindings);
    const relaxed = relaxedCondition(text, this.scope);
    const reads = expression.columns.map((index) => this.scope.columns[index]);
    return {
      reads,
      soleColumn:
        reads.length === 1 && familyOf(reads[0].type) === 'text' ? expression.columns[0] : undefined,
      test: testOf(expression),
      relaxed: relaxed && { text: relaxed.text, test: testOf(relaxed) },
    };
  }
}
