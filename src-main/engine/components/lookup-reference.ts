import type { Batch } from '../../../src-shared/data/batch.ts';
import type { FoundRows } from '../../../src-shared/flow/components/definition.ts';
import type { Lookup, LookupDetails } from '../../../src-shared/flow/components/lookup.ts';
import type { Step } from '../../../src-shared/flow/step.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import {
  createBlockParser,
  cutBlocks,
  type FlatFileLayout,
  joinBlocks,
} from '../../formats/flat-file/index.ts';
import type { RowsLayout } from '../../formats/sqlite/describe-rows.ts';
import { readRows, verifyTypes } from '../../formats/sqlite/read-rows.ts';
import { RowFailure } from '../failure.ts';
import type { RunScope } from '../run-scope.ts';
import { declaredCells } from './declared-cells.ts';
import { probeFlatFile } from './flat-file-source.ts';
import type { ProbeContext } from './runtime.ts';
import { probeSqliteRows } from './sqlite-source.ts';

export type ReferenceLayout = FlatFileLayout | RowsLayout;
export type LookupStep = Step<Lookup, FoundRows & ReferenceLayout, LookupDetails>;

export async function probeReference(
  lookup: Lookup,
  context: ProbeContext,
): Promise<FoundRows & ReferenceLayout> {
  const { type } = context.run.connection(lookup.connection, ['sqlite', 'flatFile']);
  if (type === 'sqlite') return probeSqliteRows(lookup, context);
  if (lookup.table || lookup.query) {
    throw new UserError(
      'A flat file has no table or query. Remove the setting, or choose a SQLite connection.',
    );
  }
  return probeFlatFile(lookup.connection, context);
}

/** Every row of a lookup's reference. The types of the `needed` columns are verified, as a source would do. */
export async function* readReference(
  { found, details }: LookupStep,
  needed: readonly number[],
  run: RunScope,
): AsyncGenerator<Batch> {
  if ('sql' in found) {
    const lease = run.transaction.readDatabase(found.file);
    try {
      const convert = declaredCells(details.reference, details.fixed);
      const sampled = needed.filter((index) => !details.fixed.includes(index));
      for (const stored of readRows(lease.database, found)) {
        verifyTypes(found, sampled, stored);
        const { batch, faults } = convert(stored);
        if (faults.length > 0) throw new RowFailure(faults[0], IN_THE_REFERENCE, batch, details.reference);
        yield batch;
      }
    } finally {
      lease.release();
    }
    return;
  }
  const parse = createBlockParser(found, { needed });
  let line = found.firstDataLine;
  let rest: Uint8Array | undefined;
  for await (const block of cutBlocks(run.transaction.readablePath(found.file), found, run.request.tuning)) {
    const parsed = parse(rest ? joinBlocks(rest, block) : block, line);
    const reject = parsed.rejects.at(0);
    if (reject) throw new RowFailure(reject, IN_THE_REFERENCE, parsed.batch, details.reference);
    yield parsed.batch;
    [line, rest] = [line + parsed.lineCount, parsed.rest];
  }
}

export const IN_THE_REFERENCE = "That row is in the lookup's reference, where no row can be set aside.";
