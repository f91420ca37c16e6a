import type { Column, Vector } from '../../../src-shared/data/batch.ts';
import { TEXT } from '../../../src-shared/data/types.ts';
import type { MappedColumn } from '../../../src-shared/flow/components/column-mappings.ts';
import type {
  FlatFileDestination,
  flatFileDestination,
  FoundFlatFile,
} from '../../../src-shared/flow/components/flat-file-destination.ts';
import type { FlatFileSettings } from '../../../src-shared/flow/connections.ts';
import type { Step } from '../../../src-shared/flow/step.ts';
import { describeExisting, type ExistingFile } from '../../formats/flat-file/existing-file.ts';
import { createRowEncoder, needsValues } from '../../formats/flat-file/index.ts';
import { only, type RuntimeOf } from './runtime.ts';

interface Writing {
  readonly settings: FlatFileSettings;
  /** Set where new rows go under what the file holds. */
  readonly existing?: ExistingFile;
}

type FileStep = Step<FlatFileDestination, FoundFlatFile & Writing, readonly MappedColumn[]>;

interface Chunk {
  readonly bytes: Uint8Array;
  readonly rows: number;
}

export const flatFileDestinationRuntime: RuntimeOf<typeof flatFileDestination, Writing, Chunk> = {
  async probe({ connection, writeMode = 'create' }, { run, key }) {
    const { path: file, ...given } = run.connection(connection, ['flatFile']);
    const isOwn = run.transaction.isClaimed(key + file);
    const existing =
      writeMode === 'replace' && !isOwn
        ? undefined
        : await describeExisting(run.transaction.readablePath(file), given, {
            isOwn,
            mustBeEmpty: writeMode === 'create' && !isOwn,
          });
    const settings = { ...existing?.settings, ...given };
    const respells = needsValues({ type: TEXT }, settings) || existing?.habits?.some(Boolean) === true;
    return {
      file,
      settings,
      existing,
      respells,
      header: existing?.header,
      isFromLoop: run.transaction.isClaimed(shapeClaim(key, file)),
      width: existing?.habits?.length,
      hasRows: !isOwn && existing?.hasRows === true,
    };
  },

  pack(step) {
    const { columns, sources } = fileColumns(step);
    const encoder = createRowEncoder(columns, step.found.settings, step.found.existing?.habits);
    return (inputs) => {
      const batch = only(inputs);
      const blank: Vector = { values: () => Array<null>(batch.size).fill(null) };
      const vectors = sources.map((source) => (source < 0 ? blank : batch.vectors[source]));
      const bytes = compressed(step, encoder.encode({ ...batch, vectors }));
      return { data: { bytes, rows: batch.rows.length }, buffers: [bytes.buffer as ArrayBuffer] };
    };
  },

  open(step, { run: { transaction }, key, counts }) {
    const { file, settings, existing } = step.found;
    const { byteOrderMark, header } = createRowEncoder(fileColumns(step).columns, settings);
    transaction.claim(key + file);
    if (existing) transaction.extendFile(file);
    else {
      transaction.replaceFile(file);
      transaction.claim(shapeClaim(key, file));
    }
    if (!existing) transaction.append(file, compressed(step, Buffer.concat([byteOrderMark, header])));
    if (existing?.missingLineEnd) transaction.append(file, compressed(step, existing.missingLineEnd));
    return {
      target: { type: 'flatFile', path: file },
      accept({ bytes, rows }) {
        transaction.append(file, bytes);
        counts.written += rows;
      },
    };
  },
};

function shapeClaim(key: string, file: string): string {
  return JSON.stringify([key, file, 'shape']);
}

/** The file's columns, each with its input column; -1 for one of an existing header that nothing fills. */
function fileColumns({ component, found, details, inputColumns: [input] }: FileStep): {
  columns: Column[];
  sources: number[];
} {
  const names = found.header ?? details.map(({ name }) => name);
  const sources = names.map((name) => details.find((column) => column.name === name)?.source ?? -1);
  const columns = names.map((name, index) => ({
    name,
    type: sources[index] < 0 ? TEXT : input[sources[index]].type,
    component: component.name,
  }));
  return { columns, sources };
}

/** A gzip file may hold any number of members, so each thread can compress its own rows. */
function compressed({ found }: FileStep, bytes: Uint8Array): Uint8Array {
  return (found.existing?.isGzip ?? /\.gz$/i.test(found.file))
    ? new Uint8Array(process.getBuiltinModule('node:zlib').gzipSync(bytes))
    : bytes;
}
