import { statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import {
  type Connection,
  CONNECTION_TITLES,
  cellSettings,
  flatFileSettings,
} from '../../src-shared/flow/connections.ts';
import type { SplitRecipe } from '../../src-shared/flow/split-flow.ts';
import { repeatedNames } from '../../src-shared/names.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { quoted, quotedList } from '../../src-shared/wording.ts';
import { connectionTypeOf } from '../formats/file-kind.ts';
import { openForReading } from '../formats/sqlite/open.ts';
import { listRelations } from '../formats/sqlite/schema.ts';
import type { SplitOptions } from './split-options.ts';

/** Turns the arguments of `split` into a recipe, or throws a `UserError` for those that do not go together. */
export function recipeFrom(input: string, options: SplitOptions): SplitRecipe {
  const cases = (options.case ?? []).map(([output, condition]) => ({ output, condition }));
  const outputs = [
    ...cases.map(({ output }) => output),
    options.default ?? 'Default',
    options.errors ?? [],
  ].flat();
  for (const name of repeatedNames(outputs)) {
    throw new UserError(
      `Two outputs are named ${quoted(name)}. Rename one, or join their conditions with ||.`,
    );
  }
  if (options.key && options.writeMode !== 'upsert')
    throw new UserError('--key goes with --write-mode upsert.');
  const connection = inputConnection(input, options);
  return {
    name: `Split ${basename(input)}`,
    input: connection,
    table: options.table ?? options.sheet ?? (connection.type === 'sqlite' ? soleTable(input) : undefined),
    cases,
    defaultOutput: options.default,
    match: options.allMatches ? 'all' : undefined,
    errors: options.errors,
    target: targetOf(options),
    writeMode: options.writeMode,
    keys: options.key,
    locale: options.locale,
  };
}

function inputConnection(path: string, options: SplitOptions): Connection {
  const type = connectionTypeOf(path);
  const all = {
    ...options,
    inferTypes: options.inferTypes && undefined,
    nullValues: options.nullValue,
    types: options.type && Object.fromEntries(options.type),
  };
  const given = Object.entries(all).filter(
    ([key, value]) => key in flatFileSettings.shape && value !== undefined,
  );
  const allowed = { flatFile: flatFileSettings.shape, excel: cellSettings.shape, sqlite: {} }[type];
  const stray = given.find(([key]) => !(key in allowed))?.[0];
  if (stray)
    throw new UserError(
      `${path} is read as ${CONNECTION_TITLES[type]}, which has no setting ${stray}. Leave it out.`,
    );
  if (type === 'flatFile' && (options.table ?? options.sheet) !== undefined) {
    throw new UserError(
      `${path} is a text file, which has no tables or sheets. Leave out --table and --sheet.`,
    );
  }
  return { type, path, ...Object.fromEntries(given) };
}

function soleTable(path: string): string {
  const database = openForReading(path);
  const names = listRelations(database).map(({ name }) => name);
  database.close();
  if (names.length === 1) return names[0];
  throw new UserError(
    names.length === 0 ? `${path} has no tables.` : `Choose one with --table: ${quotedList(names, 30)}.`,
  );
}

function targetOf({ into: path, writeMode }: SplitOptions): SplitRecipe['target'] {
  const found = statSync(path.replace(/(.)[/\\]+$/, '$1'), { throwIfNoEntry: false });
  const type =
    /[/\\]$/.test(path) || found?.isDirectory() ? 'folder' : /\.xlsx$/i.test(path) ? 'excel' : 'sqlite';
  if (type !== 'sqlite') {
    if (writeMode === 'upsert')
      throw new UserError('Only a table has a key to upsert by. Write to a SQLite file, or append.');
    return { type, path };
  }
  if (/\.(xls[mb]?|ods)$/i.test(path))
    throw new UserError('Sluice writes workbooks as .xlsx. Give --into that ending.');
  if (/\.(json|jsonl|xml|parquet|zip)$/i.test(path) && !found) {
    throw new UserError(
      `Sluice cannot write ${extname(path)} files. Give --into a SQLite file (out.db), a workbook (out.xlsx) or a folder (out/).`,
    );
  }
  if (/\.(csv|tsv|txt|gz)$/i.test(path)) {
    throw new UserError(
      `Each output needs a file of its own, so for CSV files give --into a folder, such as out/.`,
    );
  }
  return { type: 'sqlite', path, exists: found !== undefined };
}
