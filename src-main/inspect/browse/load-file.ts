import { dirname } from 'node:path';
import { type Batch, type Column, vectorOf } from '../../../src-shared/data/batch.ts';
import { familyOf, TEXT } from '../../../src-shared/data/types.ts';
import { ERROR_OUTPUT } from '../../../src-shared/flow/components/definition.ts';
import type { Component } from '../../../src-shared/flow/components/registry.ts';
import { type Flow, FORMAT_VERSION } from '../../../src-shared/flow/flow.ts';
import { fileNameOf } from '../../../src-shared/ipc/file-kinds.ts';
import type { Source } from '../../../src-shared/ipc/subjects/browse.ts';
import { countOf } from '../../../src-shared/wording.ts';
import { type Listener, tapDataFlow } from '../../engine/data-flow/tap.ts';
import { affinityOf, declaredTypeFor } from '../../formats/sqlite/declared-types.ts';
import { createRowPacker } from '../../formats/sqlite/row-packer.ts';
import { createCopy } from './copy-store.ts';
import type { Loading } from './row-store.ts';

const TASK = 'Browse';
/** No file can have this name. */
const EITHER = 'Good/bad rows';

/** The error columns end with the message and the line. */
function firstFault({ vectors, rows: [position] }: Batch): string {
  const [message, line] = vectors.slice(-2).map((vector) => vector.values()[position] as string | number);
  return `The first is on line ${line}: ${message}`;
}

function copyingListener(columns: readonly Column[], hasSpellings: boolean, { grown }: Loading): Listener {
  const copied = columns.map((column, source) => {
    const declaredType = declaredTypeFor(column.type);
    const isSpelled = hasSpellings && familyOf(column.type) !== 'text';
    return { ...column, source, declaredType, isSpelled, affinity: affinityOf(declaredType) };
  });
  const spelled = copied.filter(({ isSpelled }) => isSpelled);
  const { store, values, spellings } = createCopy(copied);
  const packValues = createRowPacker(copied);
  const packSpellings = createRowPacker(
    spelled.map(({ name }, source) => ({ name, source, type: TEXT, affinity: 'text' })),
  );
  let badRows = 0;
  let fault: string | undefined;
  grown(store);
  return {
    reads: columns,
    take(_, [outputs = []]) {
      const [batch, rejected] = outputs;
      if (batch) {
        const { rows } = packValues(batch);
        store.count += values.write(rows).written;
        const vectors = spelled.map(({ source }) => vectorOf(batch.vectors[source].spellings?.() ?? []));
        spellings?.write(packSpellings({ ...batch, vectors, rows: rows.positions }).rows);
      }
      if (rejected) {
        badRows += rejected.rows.length;
        fault ??= firstFault(rejected);
        store.shortfall = `${countOf(badRows, 'row')} could not be read. ${fault}`;
      }
      grown(store);
      return false;
    },
  };
}

/** Copies a text file or a sheet with the reader that a run would use. Bad rows are left out, and counted. */
export async function loadFile({ file, table }: Source, loading: Loading): Promise<void> {
  const name = fileNameOf(file.path);
  const kind =
    file.type === 'excel'
      ? ({ type: 'excelSource', sheet: table } as const)
      : ({ type: 'flatFileSource' } as const);
  const source: Component = {
    name,
    ...kind,
    connection: 'File',
    onError: 'redirect',
    onTruncation: 'redirect',
  };
  // A listener hears only of the waves that reach it, and one wave may hold nothing but bad rows.
  const either: Component = {
    name: EITHER,
    type: 'unionAll',
    from: [name, { component: name, output: ERROR_OUTPUT.name }],
    columns: [{ name: 'Line', from: [null, 'ErrorLine'] }],
  };
  const flow: Flow = {
    sluice: FORMAT_VERSION,
    connections: { File: file },
    tasks: [{ name: TASK, type: 'dataFlow', components: [source, either] }],
  };
  await tapDataFlow(
    { flow, folder: dirname(file.path), task: TASK, outlet: { component: EITHER } },
    ({ plan }) => copyingListener(plan.steps[0].outputs[0].columns, file.type === 'flatFile', loading),
    loading,
  );
}
