import type { FoundRows } from '../../../src-shared/flow/components/definition.ts';
import type { ExcelSource, excelSource } from '../../../src-shared/flow/components/excel-source.ts';
import type { CellSettings } from '../../../src-shared/flow/connections.ts';
import { readSheet, sheetBatches } from '../../formats/excel/read-sheet.ts';
import type { RunScope } from '../run-scope.ts';
import type { RuntimeOf } from './runtime.ts';
import { keepsTruncated, sourceOutputs } from './source-outputs.ts';

async function sheetOf(
  { connection, sheet, columns = [] }: ExcelSource,
  run: RunScope,
): Promise<Awaited<ReturnType<typeof readSheet>> & Pick<FoundRows, 'file'>> {
  const { path: file, ...settings } = run.connection(connection, ['excel']);
  const types = { ...Object.fromEntries(columns.map(({ name, type }) => [name, type])), ...settings.types };
  const request = {
    sheet,
    settings: columns.length > 0 ? { ...settings, types } : settings,
    locale: run.request.flow.locale,
    signal: run.signal,
  };
  return { file, ...(await readSheet(run.transaction.readablePath(file), request)) };
}

export const excelSourceRuntime: RuntimeOf<typeof excelSource, { sheet: string; detected: CellSettings }> = {
  async probe(source, { run }) {
    const { file, columns, notes, sheet, detected } = await sheetOf(source, run);
    return { file, columns, notes, sheet, detected, tables: [sheet] };
  },

  open: ({ component }, { run, counts, progress }) => ({
    async *drain() {
      const table = await sheetOf(component, run);
      for (const { batch, faults, share } of sheetBatches(table, keepsTruncated(component))) {
        progress(share);
        yield sourceOutputs(batch, faults, component, counts);
      }
    },
  }),
};
