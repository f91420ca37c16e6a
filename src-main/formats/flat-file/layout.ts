import type { FlatFileSettings } from '../../../src-shared/flow/connections.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { setting, type CellRules } from '../cells/rules.ts';
import type { SurveyedColumn } from '../cells/survey.ts';

/** How a line divides into fields. */
export interface Dialect {
  /** Empty in a file of one column, or of fixed widths. */
  readonly delimiter: string;
  /** A space after a delimiter belongs to it. */
  readonly isSpaced: boolean;
  /** Empty for none. */
  readonly quote: string;
  /** The last is infinite in a ragged-right file. */
  readonly widths?: readonly number[];
  readonly keepsPadding?: boolean;
}

/** How many fields a row may have. */
export interface RowShape {
  readonly columnCount: number;
  /** More than `columnCount` where rows end with spare delimiters. The fields past the columns are blank. */
  readonly mostFields: number;
  readonly padsShortRows: boolean;
  /** Fields past the last column are part of it, with their delimiters. */
  readonly keepsRest?: boolean;
}

/** How a file's bytes become UTF-8. */
export interface Storage {
  readonly isGzip: boolean;
  readonly encoding: string;
  readonly fileBytes: number;
}

/** Where a file's rows are, and how to take them apart. */
export interface RowLayout extends Storage {
  readonly dialect: Dialect;
  readonly shape: RowShape;
  /** Bytes of UTF-8 before the first row. */
  readonly dataOffset: number;
  readonly firstDataLine: number;
}

/** Everything known about a file before a run. Plain data, so that other threads can parse its blocks. */
export interface FlatFileLayout extends RowLayout {
  readonly columns: readonly SurveyedColumn[];
  readonly rules: CellRules;
  /** Fields past the columns, up to this many in all, become columns if a row fills them. */
  readonly mostColumns: number;
  /** The types rest on every row. */
  readonly settled: boolean;
  /** Sentences on what was detected or skipped. */
  readonly notes: readonly string[];
  /** The settings in force. */
  readonly detected: FlatFileSettings;
}

/** The dialect that `settings` give with `delimiter`, as the setting spells it. */
export function dialectOf(settings: FlatFileSettings, delimiter: string): Dialect {
  const { quote = '"', widths, raggedRight, keepPadding } = settings;
  if (widths)
    return {
      delimiter: '',
      isSpaced: false,
      quote: '',
      widths: raggedRight ? [...widths, Infinity] : widths,
      keepsPadding: keepPadding,
    };
  if (raggedRight) throw new UserError(`${setting('raggedRight')} needs ${setting('widths')}.`);
  if (
    /[\r\n"\ufeff]/.test(delimiter) ||
    /[\r\n ]/.test(quote) ||
    (quote !== '' && delimiter.includes(quote))
  ) {
    throw new UserError(
      `${quoted(delimiter)} and ${quoted(quote)} cannot be the ${setting('delimiter')} and the ${setting('quote')}: ` +
        'they must differ, and neither can be a line end.',
    );
  }
  const isSpaced = /^[^ ] $/.test(delimiter);
  return { delimiter: isSpaced ? delimiter[0] : delimiter, isSpaced, quote };
}

/** The delimiter as the setting spells it. */
export function spelledDelimiter({ delimiter, isSpaced }: Dialect): string {
  return isSpaced ? `${delimiter} ` : delimiter;
}
