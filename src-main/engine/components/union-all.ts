import { type Batch, batchOf } from '../../../src-shared/data/batch.ts';
import type { unionAll } from '../../../src-shared/flow/components/union-all.ts';
import { isAllNull } from '../spill/keys.ts';
import type { RuntimeOf } from './runtime.ts';
import { stackedVector } from './stacked-vector.ts';

/** Rows that come from one source return to that source's order, so batch sizes never show in the result. */
export const unionAllRuntime: RuntimeOf<typeof unionAll> = {
  transform({ details: alignment, inputColumns, outputs: [{ columns }] }) {
    return (inputs) => {
      const present = inputs.flatMap((batch, input) => (batch ? [{ batch, input }] : []));
      const { places, sources } = interleave(present.map(({ batch }) => batch));
      const vectors = columns.map(({ type }, column) => {
        const layers = present.map(({ batch, input }, at) => {
          const source = alignment[input][column];
          const from = inputColumns[input][source];
          const cells =
            source < 0 || isAllNull(from, type)
              ? { type }
              : { vector: batch.vectors[source], type: from.type };
          return { ...cells, from: batch.rows, to: places[at] };
        });
        return stackedVector(layers, type, sources.length);
      });
      const { origin } = present[0].batch;
      return [
        batchOf(vectors, sources.length, { ...origin, numberAt: (place) => origin.numberAt(sources[place]) }),
      ];
    };
  },
};

/** Where each batch's rows go, and for each place the position that it came from. */
export function interleave(batches: readonly Batch[]): { places: Uint32Array[]; sources: Uint32Array } {
  const next = new Uint32Array(batches[0].size + 1);
  for (const { rows } of batches) for (const position of rows) next[position + 1]++;
  for (let position = 1; position < next.length; position++) next[position] += next[position - 1];
  const sources = new Uint32Array(next[next.length - 1]);
  const places = batches.map(({ rows }) =>
    rows.map((position) => {
      sources[next[position]] = position;
      return next[position]++;
    }),
  );
  return { places, sources };
}
