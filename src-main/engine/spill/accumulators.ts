import { scaleOf } from '../../../src-shared/data/types.ts';
import { toWhole, type Value, valueAt, type Values, type Whole } from '../../../src-shared/data/values.ts';
import { divideRounding, rangeTest, rescale } from '../../../src-shared/data/whole.ts';
import type { Measure } from '../../../src-shared/flow/components/aggregate.ts';
import type { Key } from '../../../src-shared/flow/components/keys.ts';
import { Groups } from './groups.ts';
import { keyComparer, keyMaker } from './keys.ts';
import { Records, withRoom } from './records.ts';
import type { Run, Spill, Work } from './spill.ts';

/** One measure of many groups. Rows come in their input's order, which is all that a float sum depends on. */
export interface Accumulator {
  /** `groups` has the group of each row, below `groupCount`, or -1 for a row to pass over. */
  add(groups: Int32Array, groupCount: number, values: Values): void;
  /** Called before the first result. */
  finish?(): Work;
  /** Undefined for an overflow. */
  result(group: number): Value | undefined;
  /** The memory that it takes, where that is more than a few numbers a group. */
  size?(): number;
}

interface AccumulatorSetting {
  readonly locale?: string;
  readonly spill: Spill;
  /** For the values of each distinct count. */
  readonly distinctBytes: number;
}

export function accumulatorOf(measure: Measure, setting: AccumulatorSetting): Accumulator {
  const { operation, source, output } = measure;
  if (operation === 'count' || !source) return counter(source !== undefined);
  if (operation === 'countDistinct') return distinctCounter(setting);
  if (operation === 'minimum' || operation === 'maximum') {
    return extreme(source, operation === 'minimum' ? -1 : 1, setting.locale);
  }
  return output.type.kind === 'DT_R8' ? floatSum(operation === 'average') : exactSum(measure, source);
}

function counter(skipsNulls: boolean): Accumulator {
  let counts = new Float64Array(1);
  return {
    add(groups, groupCount, values) {
      counts = withRoom(counts, groupCount);
      for (let row = 0; row < groups.length; row++) {
        if (groups[row] >= 0 && (!skipsNulls || valueAt(values, row) !== null)) counts[groups[row]]++;
      }
    },
    result: (group) => counts[group],
  };
}

/** Carries what each addition rounds away, by Neumaier's method. */
function floatSum(isAverage: boolean): Accumulator {
  // A sum, its error and a count for each group.
  let states = new Float64Array(3);
  return {
    add(groups, groupCount, values) {
      states = withRoom(states, groupCount * 3);
      for (let row = 0; row < groups.length; row++) {
        const at = groups[row] * 3;
        const value = valueAt(values, row) as number | null;
        if (at < 0 || value === null) continue;
        const before = states[at];
        const sum = (states[at] = before + value);
        states[at + 1] += Math.abs(before) > Math.abs(value) ? before - sum + value : value - sum + before;
        states[at + 2]++;
      }
    },
    result(group) {
      const [sum, count] = [states[group * 3] + states[group * 3 + 1], states[group * 3 + 2]];
      if (!Number.isFinite(sum)) return undefined;
      return count === 0 ? null : isAverage ? sum / count : sum;
    },
  };
}

const BYTES_A_BIGINT = 80;

/** Adds in doubles while that is exact. Only the result has to fit the output's type. */
function exactSum({ operation, output }: Measure, source: Key): Accumulator {
  const fits = rangeTest(output.type);
  const carried = new Map<number, bigint>();
  // A sum and a count for each group.
  let states = new Float64Array(2);
  return {
    add(groups, groupCount, values) {
      states = withRoom(states, groupCount * 2);
      for (let row = 0; row < groups.length; row++) {
        const group = groups[row];
        const value = valueAt(values, row) as Whole | null;
        if (group < 0 || value === null) continue;
        const sum = typeof value === 'number' ? states[group * 2] + value : Infinity;
        if (Math.abs(sum) <= Number.MAX_SAFE_INTEGER) states[group * 2] = sum;
        else carried.set(group, (carried.get(group) ?? 0n) + BigInt(value));
        states[group * 2 + 1]++;
      }
    },
    result(group) {
      const [small, count, carry] = [states[group * 2], states[group * 2 + 1], carried.get(group)];
      if (count === 0) return null;
      const sum = carry === undefined ? small : toWhole(carry + BigInt(small));
      const scaled = rescale(sum, scaleOf(source.type), scaleOf(output.type));
      const result = operation === 'average' ? divideRounding(scaled, count, 'halfAwayFromZero') : scaled;
      return fits(result) ? result : undefined;
    },
    size: () => carried.size * BYTES_A_BIGINT,
  };
}

/** Of equal values, the first. */
function extreme(source: Key, sign: -1 | 1, locale: string | undefined): Accumulator {
  const [keyOf, compare] = [keyMaker(source, locale), keyComparer(source.type, locale)];
  const best: Value[] = [null];
  let size = 0;
  const beats = (value: NonNullable<Value>, other: NonNullable<Value>): boolean =>
    sign *
      (typeof value === 'number' && typeof other === 'number'
        ? value - other
        : compare(keyOf(value), keyOf(other))) >
    0;
  return {
    add(groups, groupCount, values) {
      while (best.length < groupCount) best.push(null);
      for (let row = 0; row < groups.length; row++) {
        const group = groups[row];
        const value = valueAt(values, row);
        if (group < 0 || value === null) continue;
        const other = best[group];
        if (other !== null && !beats(value, other)) continue;
        size += sizeOf(value) - sizeOf(other);
        // A slice would keep the text of its whole batch alive, and this is a copy.
        best[group] = typeof value === 'string' ? ` ${value}`.slice(1) : value;
      }
    },
    result: (group) => best[group],
    size: () => size,
  };
}

function sizeOf(value: Value): number {
  if (value === null || typeof value === 'number') return 0;
  return 64 + (typeof value === 'string' || value instanceof Uint8Array ? 2 * value.length : 0);
}

/** Takes key values, and counts each pair of a group and a value when it is first seen. */
function distinctCounter({ spill, distinctBytes }: AccumulatorSetting): Accumulator {
  const pairs = new Records();
  let counts = new Float64Array(1);
  let seen = new Groups(spill, distinctBytes, 0);
  const count = (records: Records): void => {
    const known = seen.count;
    seen.add(records);
    for (let index = known; index < seen.count; index++) counts[seen.table.records.sequence(index)]++;
    if (seen.count > 0 && seen.table.size > distinctBytes) seen.close();
  };
  function* countRest(runs: readonly Run[], depth: number): Work {
    for (const run of runs) {
      seen = new Groups(spill, distinctBytes, depth);
      for (const page of run.take()) {
        count(page);
        yield;
      }
      yield* countRest(seen.rest(), depth + 1);
    }
  }
  return {
    add(groups, groupCount, values) {
      counts = withRoom(counts, groupCount);
      pairs.clear();
      for (let row = 0; row < groups.length; row++) {
        const value = valueAt(values, row);
        if (groups[row] < 0 || value === null) continue;
        pairs.begin(groups[row]);
        pairs.put(groups[row]);
        pairs.put(value);
        pairs.endKey();
        pairs.finish();
      }
      count(pairs);
    },
    finish: () => countRest(seen.rest(), 1),
    result: (group) => counts[group],
  };
}
