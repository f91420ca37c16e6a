import { scaleOf } from '../../../src-shared/data/types.ts';
import type { Reading } from './reading.ts';
import type { CellRules } from './rules.ts';
import { scanDates, scanOffsetTimestamps } from './scan-dates.ts';
import { roomOf, scanNumbers } from './scan-numbers.ts';
import type { QuickScan, TextCells } from './text-cells.ts';

/** Undefined where there is no shortcut, and every cell is a witness. */
export function quickScan(cells: TextCells, reading: Reading, rules: CellRules): QuickScan | undefined {
  const { type, separator, order } = reading;
  if (rules.nullValues?.some((spelling) => /^-?\d/.test(spelling))) return undefined;
  const room = roomOf(type);
  if (separator && room) return scanNumbers(cells.spans(), cells.size, room, separator.charCodeAt(0));
  if (!order || rules.dateFormat !== undefined) return undefined;
  const isDayFirst = order === 'dayFirst';
  if (type.kind === 'DT_DBDATE' || type.kind === 'DT_DBTIMESTAMP') {
    return scanDates(cells.spans(), cells.size, isDayFirst, type.kind === 'DT_DBTIMESTAMP');
  }
  if (type.kind !== 'DT_DBTIMESTAMPOFFSET' || scaleOf(type) > 3) return undefined;
  return scanOffsetTimestamps(cells.spans(), cells.size, isDayFirst, scaleOf(type));
}
