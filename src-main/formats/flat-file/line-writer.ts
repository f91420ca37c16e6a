import { UserError } from '../../../src-shared/user-error.ts';
import { countOf, quoted } from '../../../src-shared/wording.ts';
import { setting } from '../cells/rules.ts';
import { spelledDelimiter, type Dialect } from './layout.ts';
import { isBlankRow } from './split-rows.ts';

/** Joins one row's fields into a line with no line end. */
export type LineWriter = (fields: readonly string[], place: () => string) => string;

/** The reader would take a file that starts so for one with a delimiter line or a byte-order mark. */
const MISLEADING_START = /^(?:sep=|sep$|\ufeff)/i;

export function unwritable(place: string, column: string, text: string, cause: string): UserError {
  return new UserError(`Cannot write ${quoted(text)} (${place}, column ${quoted(column)}): ${cause}`);
}

function fixedWidthWriter(names: readonly string[], widths: readonly number[]): LineWriter {
  if (widths.length !== names.length) {
    throw new UserError(
      `${setting('widths')} makes room for ${countOf(widths.length, 'column')}, but there ${names.length === 1 ? 'is' : 'are'} ${names.length}.`,
    );
  }
  return (fields, place) => {
    let line = '';
    fields.forEach((text, index) => {
      const room = widths[index] - Array.from(text).length;
      if (room < 0)
        throw unwritable(
          place(),
          names[index],
          text,
          `its width is ${widths[index]}. Raise it in ${setting('widths')}.`,
        );
      if (/[\r\n]/.test(text)) {
        throw unwritable(
          place(),
          names[index],
          text,
          'a fixed-width file cannot hold a line break. Replace it first.',
        );
      }
      line += room === Infinity ? text : text + ' '.repeat(room);
    });
    return line;
  };
}

function delimitedWriter(names: readonly string[], dialect: Dialect): LineWriter {
  const { delimiter, quote } = dialect;
  if (delimiter === '' && names.length > 1) {
    throw new UserError(`A file of ${countOf(names.length, 'column')} needs a ${setting('delimiter')}.`);
  }
  // With one column no delimiter is written, so a reader that looks for one must not find it in a value.
  const others = names.length === 1 && quote !== '' ? ',;|\t' : '';
  const special = new RegExp(`[\\r\\n${Array.from(delimiter + quote + others, RegExp.escape).join('')}]`);
  const separator = spelledDelimiter(dialect);
  const enclose = (text: string): string => quote + text.replaceAll(quote, () => quote + quote) + quote;
  return (fields, place) => {
    const isFirstMarked = quote !== '' && (isBlankRow(fields) || MISLEADING_START.test(fields[0]));
    let line = '';
    for (let index = 0; index < fields.length; index++) {
      const text = fields[index];
      const needsQuotes = special.test(text) || (index === 0 && isFirstMarked);
      if (needsQuotes && quote === '') {
        throw unwritable(
          place(),
          names[index],
          text,
          `it holds the delimiter or a line break. Set a ${setting('quote')}.`,
        );
      }
      const field = needsQuotes ? enclose(text) : text;
      line = index === 0 ? field : line + separator + field;
    }
    return line;
  };
}

export function lineWriter(names: readonly string[], dialect: Dialect): LineWriter {
  return dialect.widths ? fixedWidthWriter(names, dialect.widths) : delimitedWriter(names, dialect);
}
