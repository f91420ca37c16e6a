import { ERROR_CODES } from '../../../src-shared/data/faults.ts';
import type { excelDestination } from '../../../src-shared/flow/components/excel-destination.ts';
import type { DataFlowPlan } from '../../../src-shared/flow/plan.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { formatCount, quotedList } from '../../../src-shared/wording.ts';
import { sheetCells } from '../../formats/excel/sheet-cells.ts';
import { spell } from '../../formats/excel/sheet-table.ts';
import type { SheetCell } from '../../formats/excel/workbook.ts';
import {
  type ExistingWorkbook,
  MOST_CELL_CHARACTERS,
  MOST_SHEET_ROWS,
  overflowMessage,
  readExistingWorkbook,
  requireSheetName,
  type Sheet,
  workbookBytes,
} from '../../formats/excel/write-workbook.ts';
import { RowFailure } from '../failure.ts';
import { only, type OpenContext, type RuntimeOf } from './runtime.ts';

interface Draft extends ExistingWorkbook {
  unfinished: number;
}

/** The destinations of a data flow share each workbook, and the last to finish writes it. */
const drafts = new WeakMap<DataFlowPlan, Map<string, Draft>>();

const isSameSheet = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
const claimOf = (key: string, file: string, sheet: string): string => JSON.stringify([key, file, sheet]);

export const excelDestinationRuntime: RuntimeOf<typeof excelDestination, { hasHeader: boolean }> = {
  async probe({ connection, sheet, writeMode }, { run, key }) {
    const { path: file, header: hasHeader = true } = run.connection(connection, ['excel']);
    requireSheetName(sheet);
    const isOwn = run.transaction.isClaimed(claimOf(key, file, sheet));
    if (writeMode === 'replace' && !isOwn) return { file, hasHeader, hasRows: false };
    const { sheets } = await readExistingWorkbook(run.transaction.readablePath(file));
    const rows = sheets.find(({ name }) => isSameSheet(name, sheet))?.rows ?? [];
    const header = hasHeader ? rows.at(0)?.map((cell) => spell(cell)) : undefined;
    return { file, hasHeader, header, hasRows: !isOwn && rows.length > (hasHeader ? 1 : 0) };
  },

  async open({ component, found, details, inputColumns: [input] }, context) {
    const {
      counts,
      run: { transaction },
    } = context;
    const { file } = found;
    const draft = await joinDraft(file, context);
    const sheet = sheetIn(draft.sheets, component.sheet);
    const claim = claimOf(context.key, file, component.sheet);
    const names = found.header ?? details.map(({ name }) => name);
    const sources = names.map((name) => details.find((column) => column.name === name)?.source);
    if (component.writeMode === 'replace' && !transaction.isClaimed(claim)) sheet.rows = [];
    if (sheet.rows.length === 0 && found.hasHeader) sheet.rows.push([...names]);
    transaction.claim(claim);
    return {
      target: { type: 'excel', path: file, table: sheet.name },
      push(inputs) {
        const { vectors, rows } = only(inputs);
        if (sheet.rows.length + rows.length > MOST_SHEET_ROWS) throw new UserError(overflowMessage());
        const columns = sources.map((source) =>
          source === undefined ? () => null : sheetCells(vectors[source], input[source].type),
        );
        for (const position of rows)
          sheet.rows.push(columns.map((cellAt, index) => fitting(cellAt(position), position, names[index])));
        counts.written += rows.length;
        return [];
      },
      async finish() {
        if (--draft.unfinished > 0) return;
        const bytes = await workbookBytes(draft.sheets);
        transaction.replaceFile(file);
        transaction.append(file, bytes);
      },
    };
  },
};

async function joinDraft(file: string, { plan, run }: OpenContext): Promise<Draft> {
  const byFile = drafts.get(plan) ?? new Map<string, Draft>();
  const draft = byFile.get(file) ?? {
    ...(await readExistingWorkbook(run.transaction.readablePath(file))),
    unfinished: 0,
  };
  const replaced = plan.steps.flatMap(({ component, found }) =>
    component.type === 'excelDestination' && component.writeMode === 'replace' && found?.file === file
      ? [component.sheet]
      : [],
  );
  const kept = draft.sheets.filter(
    ({ name, rows }) => rows.length > 0 && !replaced.some((each) => isSameSheet(each, name)),
  );
  if (!draft.isOwn && draft.unfinished === 0 && kept.length > 0) {
    throw new UserError(
      `Another program saved this workbook, and writing it would lose any formulas and formatting in ${quotedList(kept.map(({ name }) => name))}. Write to a workbook of its own.`,
    );
  }
  draft.unfinished++;
  drafts.set(plan, byFile.set(file, draft));
  return draft;
}

function sheetIn(sheets: Sheet[], name: string): Sheet {
  return sheets.find((sheet) => isSameSheet(sheet.name, name)) ?? sheets[sheets.push({ name, rows: [] }) - 1];
}

function fitting(cell: SheetCell, position: number, column: string): SheetCell {
  if (typeof cell !== 'string' || cell.length <= MOST_CELL_CHARACTERS) return cell;
  const message = `A cell is limited to ${formatCount(MOST_CELL_CHARACTERS)} characters.`;
  throw new RowFailure(
    { kind: 'truncation', code: ERROR_CODES.truncation, message, position, column },
    'Shorten the text, or write to CSV or SQLite.',
  );
}
