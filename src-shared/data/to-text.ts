import { decodeText, fitCodePage } from './code-pages.ts';
import { outOfRange, unreadable, type Conversion } from './conversion.ts';
import { ERROR_CODES, ValueFault } from './faults.ts';
import { formatter } from './format.ts';
import { formatMoment, momentReader, TICKS_PER_SECOND } from './temporal.ts';
import { familyOf, formatType, isNumeric, scaleOf, type DataType } from './types.ts';
import type { Value } from './values.ts';
import { formatCount, quoted } from '../wording.ts';

type Printer = (value: NonNullable<Value>) => string;

function temporalPrinter(from: DataType): Printer {
  const read = momentReader(from);
  if (from.kind === 'DT_FILETIME') return (value) => formatMoment(read(value), 3).replace('.', ':');
  if (from.kind !== 'DT_DBTIMESTAMP') return (value) => formatMoment(read(value), from.scale);
  return (value) => {
    const moment = read(value);
    return formatMoment(moment, moment.ticks % TICKS_PER_SECOND === 0 ? 0 : 9);
  };
}

/** What SSIS's cast to text prints. */
function printer(from: DataType, to: DataType): Printer {
  const plain = formatter(from);
  if (from.kind === 'DT_GUID') return (value) => `{${plain(value)}}`;
  if (familyOf(from) === 'float') return (value) => plain(value).toUpperCase();
  if (familyOf(from) === 'temporal' && scaleOf(from) > 0) return temporalPrinter(from);
  if (familyOf(to) !== 'blob' || (from.kind !== 'DT_BYTES' && from.kind !== 'DT_IMAGE')) return plain;
  return (value) => {
    const text = decodeText(value as Uint8Array, to.codePage);
    if (text === undefined) throw unreadable(value, from, `text of ${formatType(to)}`);
    return text;
  };
}

function describeLoss(text: string, kept: string, to: DataType): string {
  if (!text.startsWith(kept)) return `${quoted(text)} has characters that code page ${to.codePage} lacks.`;
  return `${quoted(text)} has ${formatCount(text.length)} characters and is too long for ${formatType(to)}.`;
}

/** To DT_STR, DT_WSTR, DT_TEXT or DT_NTEXT. */
export function toText(from: DataType, to: DataType): Conversion {
  const print = printer(from, to);
  const { length = Infinity, codePage } = to;
  if (length === Infinity && codePage === undefined) return print;
  const isNumber = isNumeric(from);
  return (value) => {
    const text = print(value);
    const kept = codePage === undefined ? text.slice(0, length) : fitCodePage(text, codePage, length);
    if (kept === text) return text;
    if (isNumber) throw outOfRange(value, from, to);
    throw new ValueFault(ERROR_CODES.truncation, describeLoss(text, kept, to), kept);
  };
}
