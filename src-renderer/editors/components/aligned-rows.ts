import type { AlignedColumn } from '../../../src-shared/flow/components/aligned-columns.ts';
import { indexOfName } from '../../../src-shared/names.ts';

/** The column names of each connected input; undefined where they are not known. */
type Inputs = readonly (readonly string[] | undefined)[];

/** The columns with every source spelled out, including those that go by name. */
export function spelledOut(listed: readonly AlignedColumn[] | undefined, inputs: Inputs): AlignedColumn[] {
  const columns = listed ?? inputs.at(0)?.map((name) => ({ name, from: [] })) ?? [];
  return columns.map(({ name, from }) => ({
    name,
    from: inputs.map((names, at) => {
      if (at < from.length) return from[at];
      return names ? (names[indexOfName(names, name)] ?? null) : name;
    }),
  }));
}

/** A row for each name that an input has and `columns` leave out. */
export function leftOut(columns: readonly AlignedColumn[], inputs: Inputs): AlignedColumn[] {
  const spare = inputs.map((names = [], at) =>
    names.filter((name) => !columns.some(({ from }) => from[at] === name)),
  );
  const groups = Map.groupBy(spare.flat(), (name) => name.toLowerCase());
  return spelledOut(
    Array.from(groups.values(), ([name]) => ({ name, from: [] })),
    spare,
  );
}
