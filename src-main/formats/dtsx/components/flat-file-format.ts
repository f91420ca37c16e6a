import type { FlatFileSettings } from '../../../../src-shared/flow/connections.ts';
import { quoted } from '../../../../src-shared/wording.ts';
import { decimalSeparatorOf, localeOf } from '../locales.ts';
import type { Manager } from '../managers.ts';
import { NoEquivalent } from '../notes.ts';
import { isOn, members, nameOf, setting } from '../settings.ts';

const ENCODINGS: Readonly<Partial<Record<number, string>>> = {
  866: 'ibm866', 874: 'windows-874', 932: 'shift_jis', 936: 'gbk', 949: 'euc-kr', 950: 'big5',
  1200: 'utf-16le', 1201: 'utf-16be', 10000: 'macintosh', 20127: 'windows-1252', 20866: 'koi8-r',
  28591: 'windows-1252', 28592: 'iso-8859-2', 28595: 'iso-8859-5', 28597: 'iso-8859-7',
  28599: 'windows-1254', 28605: 'iso-8859-15', 54936: 'gb18030', 65001: 'utf-8',
}; // prettier-ignore

/** A file of one column has whole lines as values, so it gets a delimiter that text does not hold. */
const UNIT_SEPARATOR = '\x1f';

/** What a flat-file connection manager says of its file, for reading and writing alike. */
export interface FlatFileFormat {
  /** As the package spells them, in the file's order. */
  readonly names: readonly string[];
  readonly settings: FlatFileSettings;
  readonly hasHeader: boolean;
  readonly headerRowsToSkip: number;
  readonly dataRowsToSkip: number;
  /** Empty in a fixed-width file that has none. */
  readonly lineEnd: string;
  readonly locale?: string;
  readonly decimalSeparator?: '.' | ',';
}

function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

function encodingOf(codePage: number): string {
  const encoding = codePage >= 1250 && codePage <= 1258 ? `windows-${codePage}` : ENCODINGS[codePage];
  if (encoding === undefined) throw new NoEquivalent(`Its file has the code page ${codePage}.`);
  return encoding;
}

function delimitedBy(delimiters: readonly string[], qualifier: string): FlatFileSettings {
  const [delimiter = UNIT_SEPARATOR, ...others] = new Set(delimiters);
  if (others.length > 0 || !/^[^\r\n"]+$/.test(delimiter)) {
    throw new NoEquivalent('The columns of its file do not share one plain delimiter.');
  }
  const quote = /^(<none>)?$/i.test(qualifier) ? '' : qualifier;
  if (quote.length > 1)
    throw new NoEquivalent(`Its file has the text qualifier ${quoted(quote)}, of several characters.`);
  return { delimiter, quote };
}

export function flatFileFormat({ settings: manager }: Manager): FlatFileFormat {
  const text = (name: string): string => unescaped(setting(manager, name));
  const count = (name: string): number => Math.max(0, Math.trunc(Number(text(name))) || 0);
  const columns = members(manager, 'FlatFileColumn');
  if (columns.length === 0) throw new NoEquivalent('Its connection defines no columns.');
  const delimiters = columns.map((column) => unescaped(setting(column, 'ColumnDelimiter')));
  const lineEnd = delimiters.pop() ?? '';
  if (!/^[\r\n]*$/.test(lineEnd)) throw new NoEquivalent(`The rows of its file end with ${quoted(lineEnd)}.`);
  const format = text('Format') || 'Delimited';
  const widths = columns.map((column) => Number(setting(column, 'ColumnWidth')));
  const raggedRight = format === 'RaggedRight';
  if (raggedRight) widths.pop();
  const division: FlatFileSettings =
    format === 'Delimited' || widths.length === 0
      ? delimitedBy(delimiters, text('TextQualifier'))
      : { widths, raggedRight: raggedRight || undefined };
  if (division.widths?.some((width) => !Number.isInteger(width) || width < 1))
    throw new NoEquivalent('A column of its file has no width.');
  const { tag: locale } = localeOf(text('LocaleID'));
  return {
    names: columns.map(nameOf),
    settings: { ...division, encoding: encodingOf(isOn(text('Unicode')) ? 1200 : count('CodePage') || 1252) },
    hasHeader: isOn(text('ColumnNamesInFirstDataRow')),
    headerRowsToSkip: count('HeaderRowsToSkip'),
    dataRowsToSkip: count('DataRowsToSkip'),
    lineEnd,
    locale,
    decimalSeparator: locale === undefined ? undefined : decimalSeparatorOf(locale),
  };
}
