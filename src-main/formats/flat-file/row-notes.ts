import type { Rows } from './rows.ts';

function endsWithTotals(rows: Rows): boolean {
  const last = rows.size - 1;
  const isMisshapen = rows.misshapen.at(-1)?.position === last;
  return last > 0 && !isMisshapen && /^\s*(?:grand )?(?:totals?|sum)\s*:?\s*$/i.test(rows.column(0).at(last));
}

/** Sentences on a block's rows. A block that is parsed ahead does not know its `firstLine`. */
export function rowNotes(rows: Rows, isLast: boolean, firstLine?: number): string[] {
  const lastRow = (): string =>
    firstLine === undefined ? 'The last row' : `Line ${firstLine + rows.lines[rows.size - 1]}`;
  return [
    ...(rows.blankCount > 0 ? ['Empty rows are skipped.'] : []),
    ...(isLast && endsWithTotals(rows)
      ? [`${lastRow()} looks like a row of totals. It is read like any other row.`]
      : []),
  ];
}
