import {
  type Batch,
  batchOf,
  type RowOrigin,
  type Vector,
  vectorOf,
} from '../../../src-shared/data/batch.ts';
import { compileCondition } from '../../../src-shared/expression/index.ts';
import type { Join, join, JoinDetails } from '../../../src-shared/flow/components/join.ts';
import type { Step } from '../../../src-shared/flow/step.ts';
import { RowFailure } from '../failure.ts';
import { HashJoin, type JoinRules, type Pairs, pairsOf } from '../spill/hash-join.ts';
import { isAllNull } from '../spill/keys.ts';
import { pageFeed, pageParser } from '../spill/page-feed.ts';
import { type EncodedInputs, packetOf, RowCodec } from '../spill/row-codec.ts';
import { memoryShare } from '../spill/spill.ts';
import type { RuntimeOf, StepContext } from './runtime.ts';
import { stackedVector } from './stacked-vector.ts';

type JoinStep = Step<Join, unknown, JoinDetails>;

interface Side {
  readonly codec: RowCodec;
  /** The indexes of the input's columns that the output or the condition needs. */
  readonly held: readonly number[];
}

/** It holds every row until both inputs end, so it does not matter which comes first, or whether they share a source. */
export const joinRuntime: RuntimeOf<typeof join, unknown, EncodedInputs> = {
  holdsRows: true,

  pack(step, context) {
    const sides = sidesOf(step, context);
    return (inputs) => packetOf(inputs.map((batch, side) => batch && sides[side].codec.encode(batch)));
  },

  open(step, context) {
    const { kind } = step.component;
    const sides = sidesOf(step, context);
    const hashJoin = new HashJoin({
      widths: sides.map(({ codec }) => codec.width),
      keepsUnmatched: [kind === 'left' || kind === 'full', kind === 'right' || kind === 'full'],
      filter: filterOf(step, sides, context),
      drop: () => context.counts.dropped++,
      memory: memoryShare(context),
    });
    return {
      accept: (inputs) =>
        inputs.forEach((rows, side) => rows && hashJoin.add(side, sides[side].codec.receive(rows))),
      blocks: () =>
        pageFeed(
          hashJoin,
          sides.map(({ codec }) => codec),
          context,
        ),
      close: () => hashJoin.close(),
    };
  },

  parse(step, context) {
    const sides = sidesOf(step, context);
    const codecs = sides.map(({ codec }) => codec);
    const widths = codecs.map(({ width }) => width);
    return pageParser(codecs, (page) => joinedRows(step, sides, pairsOf(page, widths)));
  },
};

function sidesOf({ component, details, inputColumns }: JoinStep, context: StepContext): Side[] {
  return inputColumns.map((columns, side) => {
    const offset = side * inputColumns[0].length;
    const needed = new Set([
      ...details.columns.map(({ from }) => from[side]),
      ...(details.condition?.columns.map((index) => index - offset) ?? []),
    ]);
    const held = [...columns.keys()].filter((index) => needed.has(index));
    const layout = { columns, keys: details.keys[side], held, voidsNullKeys: !component.matchNulls };
    return { held, codec: new RowCodec(layout, context) };
  });
}

/** By side and input column, with gaps for those that are not held. */
function vectorsOf(sides: readonly Side[], pairs: Pairs): Vector[][] {
  return sides.map(({ codec, held }, side) => {
    const vectors: Vector[] = [];
    codec.vectors(pairs[side]).forEach((vector, at) => (vectors[held[at]] = vector));
    return vectors;
  });
}

/** A pair has the line of its left row, or failing that of its right row. */
function originOf(sides: readonly Side[], pairs: Pairs): RowOrigin {
  const [left, right] = sides.map(({ codec }, side) => codec.origin(pairs[side]));
  return { unit: left.unit, numberAt: (position) => left.numberAt(position) || right.numberAt(position) };
}

function filterOf(
  { details: { condition }, inputColumns }: JoinStep,
  sides: readonly Side[],
  { variables }: StepContext,
): JoinRules['filter'] {
  if (!condition) return undefined;
  const test = compileCondition(condition, { variables });
  const unheld = vectorOf([]);
  return (pairs, rows) => {
    const bySide = vectorsOf(sides, pairs);
    const vectors = inputColumns.flatMap((columns, side) =>
      columns.map((_, index) => bySide[side].at(index) ?? unheld),
    );
    const origin = originOf(sides, pairs);
    const { matched, faults } = test({ vectors, size: pairs[0].size, rows, origin });
    if (faults.length === 0) return matched;
    const shown = {
      vectors: vectors.filter((vector) => vector !== unheld),
      size: pairs[0].size,
      rows,
      origin,
    };
    const columns = inputColumns.flat().filter((_, index) => vectors[index] !== unheld);
    throw new RowFailure(
      faults[0],
      'Change the condition, or split such rows off before the Join.',
      shown,
      columns,
    );
  };
}

function joinedRows({ details, inputColumns }: JoinStep, sides: readonly Side[], pairs: Pairs): Batch {
  const { size } = pairs[0];
  const bySide = vectorsOf(sides, pairs);
  let givers: number[][] | undefined;
  const vectors = details.columns.map(({ column, from }) => {
    if (from.includes(-1)) return from[0] < 0 ? bySide[1][from[1]] : bySide[0][from[0]];
    const rows = (givers ??= rowsByGiver(pairs));
    const layers = from.map((index, side) => ({
      vector: isAllNull(inputColumns[side][index], column.type) ? undefined : bySide[side][index],
      type: inputColumns[side][index].type,
      from: rows[side],
      to: rows[side],
    }));
    return stackedVector(layers, column.type, size);
  });
  return batchOf(vectors, size, originOf(sides, pairs));
}

/** The pairs that have a left row, and the others. */
function rowsByGiver([left]: Pairs): number[][] {
  const rows: number[][] = [[], []];
  left.places(0).forEach((place, row) => rows[place < 0 ? 1 : 0].push(row));
  return rows;
}
