import { type Command, InvalidArgumentError, Option } from 'commander';
import type { FlatFileSettings } from '../../src-shared/flow/connections.ts';
import type { WriteMode } from '../../src-shared/flow/fields.ts';

export type Pair = readonly [name: string, value: string];

export interface SplitOptions extends Omit<FlatFileSettings, 'nullValues' | 'types'> {
  readonly into: string;
  readonly table?: string;
  readonly sheet?: string;
  readonly case?: readonly Pair[];
  readonly default?: string;
  readonly allMatches?: boolean;
  readonly errors?: string;
  readonly writeMode?: WriteMode;
  readonly key?: readonly string[];
  readonly locale?: string;
  readonly save?: string;
  readonly nullValue?: readonly string[];
  readonly type?: readonly Pair[];
  readonly json?: boolean;
}

function list(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Collects repeated `Name=value` arguments. `pattern` finds the two parts. */
export function pairs(
  form: string,
  pattern = /^([^=]+)=(.*)$/s,
): (text: string, earlier?: readonly Pair[]) => Pair[] {
  return (text, earlier = []) => {
    const match = pattern.exec(text);
    if (!match?.[1].trim()) throw new InvalidArgumentError(`Write it as ${form}.`);
    return [...earlier, [match[1].trim(), match[2]]];
  };
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

function delimiter(text: string): string {
  return /^(\\t|tab)$/i.test(text) ? '\t' : text;
}

// The = must not be part of ==, !=, <= or >=, or the name was forgotten.
const CASE = /^([^=]*[^=<>!])=(?!=)(.*)$/s;

export function withSplitOptions(command: Command): Command {
  return command
    .requiredOption(
      '--into <target>',
      'a SQLite file, an .xlsx workbook or a folder ending in /: a table, sheet or CSV file for each output',
    )
    .option(
      '--case <Name=condition>',
      'an output and its condition; repeat it, in order',
      pairs(`'Name=condition', such as 'Big=Amount >= 100'`, CASE),
    )
    .option('--default <Name>', 'the output for rows that meet no condition (default: Default)')
    .option('--all-matches', 'send a row to every output whose condition it meets')
    .option('--errors <Name>', 'send bad rows to this output instead of failing')
    .addOption(
      new Option('--write-mode <mode>', 'what to do with rows already there').choices([
        'create',
        'replace',
        'append',
        'upsert',
      ]),
    )
    .option('--key <column>', 'a column that identifies a row, for upsert; repeat it', list)
    .option('--table <name>', "the input's table or view")
    .option('--sheet <name>', "the input workbook's sheet")
    .option('--locale <tag>', 'orders text and reads dates in expressions, such as de-DE')
    .option('--save <flow>', 'also save the flow file')
    .option('--json', 'print the run report as JSON')
    .optionsGroup('Reading a flat file (detected unless given):')
    .option('--encoding <name>', 'such as windows-1252 (default: UTF-8, or by the byte-order mark)')
    .option('--delimiter <text>', 'between fields; "tab" for a tab', delimiter)
    .option('--quote <character>', 'around fields; "" for none')
    .option('--skip-rows <count>', 'lines above the header', wholeNumber)
    .option('--header', 'the first row holds the column names')
    .option('--no-header', 'the first row is data')
    .option('--column-names <names>', 'names by position, separated by commas', (text) => text.split(','))
    .option('--widths <widths>', 'the column widths of a fixed-width file, such as 8,4,10', (text) =>
      text.split(',').map(wholeNumber),
    )
    .option('--ragged-right', 'one more column runs from the last width to the line end')
    .option('--pad-short-rows', 'fill missing fields with blanks')
    .addOption(new Option('--decimal-separator <character>', 'in numbers').choices(['.', ',']))
    .option('--date-format <pattern>', 'such as dd/MM/yyyy')
    .option('--null-value <text>', 'a spelling of NULL; repeat it', list)
    .option(
      '--type <Column=TYPE>',
      'the type of a column, such as Id=DT_I8; repeat it',
      pairs(`'Column=DT_I8'`, /^(.+)=(.*)$/s),
    )
    .option('--no-infer-types', 'leave columns without a --type as text');
}
