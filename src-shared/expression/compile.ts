import type { Batch, Selection } from '../data/batch.ts';
import { ValueFault, type Fault, type RowFault } from '../data/faults.ts';
import { familyOf, isNumeric } from '../data/types.ts';
import type { Value, Values } from '../data/values.ts';
import { Emitter, NO_COLUMN } from './emit.ts';
import { foldConstants } from './fold.ts';
import { misfitFault } from './run-faults.ts';
import { nodesOf, type Bindings, type CheckedExpression } from './typed.ts';

export interface ConditionResult {
  readonly matched: Selection;
  /** Every selected row that is not matched: false, NULL or faulted. */
  readonly rest: Selection;
  readonly nulls: readonly number[];
  /** Ascending, and at most one a row. */
  readonly faults: readonly RowFault[];
}

export interface ValueResult {
  /** By position; NULL at an error and in rows that are not selected. */
  readonly values: Values;
  readonly faults: readonly RowFault[];
}

/** Where generated code reports the faults of one batch. */
class FaultLog {
  readonly faults: RowFault[] = [];
  private readonly columnNames: ReadonlyMap<number, string>;

  constructor(columnNames: ReadonlyMap<number, string>) {
    this.columnNames = columnNames;
  }

  misfit(misfits: ReadonlyMap<number, string>, position: number, blame: number): void {
    this.add(misfitFault(misfits, position), position, blame);
  }

  fail(thrown: unknown, position: number, blame: number): void {
    if (!(thrown instanceof ValueFault)) throw thrown;
    this.add(thrown, position, blame);
  }

  keep(thrown: unknown, position: number, blame: number): Value {
    if (!(thrown instanceof ValueFault) || thrown.kind === 'error') throw thrown;
    this.add(thrown, position, blame);
    return thrown.shortened;
  }

  private add({ kind, code, message }: Fault, position: number, blame: number): void {
    if (this.faults.at(-1)?.position === position) {
      if (kind === 'truncation') return;
      this.faults.pop();
    }
    this.faults.push({ kind, code, message, position, column: this.columnNames.get(blame) });
  }
}

/** The JavaScript around the evaluation of a row. `onResult` sees `value` and `isNull`, and no faulted row. */
interface Loop {
  readonly before: string;
  readonly onResult: (value: string, isNull: string) => string;
  readonly afterRow: string;
  readonly result: string;
}

let functionsMade = 0;

function compileLoop<Output, Result>(
  expression: CheckedExpression,
  bindings: Bindings,
  loop: Loop,
): (batch: Batch, output: Output) => { result: Result; faults: RowFault[] } {
  const emitter = new Emitter(bindings.keepTruncated ?? false);
  const { value, isNull } = emitter.emit(foldConstants(expression.root, bindings).root, 0);
  const registers = Array.from(
    { length: emitter.registers },
    (_, index) => `v${index} = 0, n${index} = false`,
  );
  const columns = Array.from(
    emitter.columns,
    (index) => `const c${index} = vectors[${index}].values(), m${index} = vectors[${index}].misfits?.();`,
  );
  // The serial number keeps V8 from sharing code, and with it type feedback, between look-alike expressions.
  const source = `'use strict'; // ${functionsMade++}
    ${emitter.slots.map((_, index) => `const k${index} = slots[${index}];`).join('\n')}
    return function (vectors, rows, faults, output) {
      ${columns.join('\n')}
      ${loop.before}
      for (let index = 0; index < rows.length; index++) {
        const position = rows[index];
        let blame = ${NO_COLUMN}, ${registers.join(', ')};
        row: try {
          ${emitter.statements.join('\n')}
          ${loop.onResult(value, isNull)}
        } catch (thrown) {
          faults.fail(thrown, position, blame);
        }
        ${loop.afterRow}
      }
      return ${loop.result};
    };`;
  type Generated = (vectors: Batch['vectors'], rows: Selection, faults: FaultLog, output: Output) => Result;
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- the source holds no text from a user
  const generated = (new Function('slots', source) as (slots: unknown[]) => Generated)(emitter.slots);
  const columnNames = new Map(
    nodesOf(expression.root).flatMap((node) =>
      node.kind === 'column' ? [[node.index, node.column.name] as const] : [],
    ),
  );
  return (batch, output) => {
    const log = new FaultLog(columnNames);
    return { result: generated(batch.vectors, batch.rows, log, output), faults: log.faults };
  };
}

/** Writes each row to both lists and advances one, because a branch on the data is often mispredicted. */
const CONDITION_LOOP: Loop = {
  before: 'const { matched, rest, nulls } = output; let count = 0, hit = 0;',
  onResult: (value, isNull) => `if (${isNull}) nulls.push(position); else hit = +${value};`,
  afterRow: 'matched[count] = rest[index - count] = position; count = (count + hit) | 0; hit = 0;',
  result: 'count',
};

let scratch = { matched: new Uint32Array(0), rest: new Uint32Array(0) };

/** Shared by every condition: columns are read before a loop starts, so no loop runs inside another. */
function scratchFor(size: number): typeof scratch {
  if (scratch.rest.length < size) scratch = { matched: new Uint32Array(size), rest: new Uint32Array(size) };
  return scratch;
}

export function compileCondition(
  expression: CheckedExpression,
  bindings: Bindings,
): (batch: Batch) => ConditionResult {
  const run = compileLoop<Omit<ConditionResult, 'faults'>, number>(expression, bindings, CONDITION_LOOP);
  return (batch) => {
    const { rows } = batch;
    if (rows.length === 0) return { matched: rows, rest: rows, nulls: [], faults: [] };
    const output = { ...scratchFor(rows.length), nulls: [] };
    const { result: count, faults } = run(batch, output);
    const matched = count === rows.length ? rows : output.matched.slice(0, count);
    const rest = count === 0 ? rows : output.rest.slice(0, rows.length - count);
    return { matched, rest, nulls: output.nulls, faults };
  };
}

/** Numbers go into a Float64Array, until a bigint needs an array. */
const VALUE_LOOP: Loop = {
  before: '',
  onResult: (value, isNull) => `if (!${isNull}) {
    if (typeof ${value} === 'bigint' && !Array.isArray(output)) {
      output = Array.from(output, (each) => (each === each ? each : null));
    }
    output[position] = ${value};
  }`,
  afterRow: '',
  result: 'output',
};

export function compileValue(
  expression: CheckedExpression,
  bindings: Bindings,
): (batch: Batch) => ValueResult {
  const run = compileLoop<Values, Values>(expression, bindings, VALUE_LOOP);
  const { type } = expression;
  const holdsNumbers =
    isNumeric(type) || (familyOf(type) === 'temporal' && type.kind !== 'DT_DBTIMESTAMPOFFSET');
  return (batch) => {
    const blank = holdsNumbers
      ? new Float64Array(batch.size).fill(NaN)
      : new Array<Value>(batch.size).fill(null);
    const { result: values, faults } = run(batch, blank);
    return { values, faults };
  };
}
