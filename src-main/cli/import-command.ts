import { existsSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, relative, resolve } from 'node:path';
import type { ImportNote, ImportReport, Overwrite } from '../../src-shared/flow/import-report.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { quoted } from '../../src-shared/wording.ts';
import { importPackage } from '../formats/dtsx/index.ts';
import { fileErrorReason } from '../formats/file-errors.ts';
import { readFlowFile, writeFlowFile } from '../formats/flow-file.ts';
import { EXIT } from './exit-codes.ts';
import { printable } from './print.ts';

export interface ImportCommandOptions {
  readonly out: string;
  readonly files?: string;
  readonly json?: boolean;
}

export async function importCommand(
  packagePath: string,
  { out, files, json }: ImportCommandOptions,
): Promise<number> {
  if (files !== undefined && !statSync(files, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`--files needs a folder, and ${files} is not one. Check the path.`);
  }
  if (existsSync(out)) {
    await readFlowFile(out).catch(() => {
      throw new UserError(`${out} exists and is not a flow, so it is left as it is. Choose another --out.`);
    });
  }
  const flowFolder = dirname(resolve(out));
  const { flow, report } = await importPackage(packagePath, { flowFolder, filesFolder: files });
  await mkdir(flowFolder, { recursive: true }).catch((error: unknown) => {
    throw new UserError(`Cannot save the flow ${out}. ${fileErrorReason(error)}`);
  });
  await writeFlowFile(out, flow);
  console.log(
    json ? JSON.stringify(report, null, 2) : printable([`Wrote ${out}.`, ...reportLines(report)].join('\n')),
  );
  return EXIT.success;
}

function placed({ task, component, message }: ImportNote): string {
  const place = [task, component].filter(Boolean).join(' > ');
  return place === '' ? message : `${place}: ${message}`;
}

function describeOverwrite({ path, table, exists, expression, ...place }: Overwrite): string {
  const file = expression === undefined ? relative('', path) : `the file ${expression}`;
  const what = table === undefined ? file : `rows of ${quoted(table)} in ${file}`;
  return placed({ ...place, message: exists ? `${what}, which exists` : what });
}

function reportLines(report: ImportReport): string[] {
  const missing = report.unresolvedPaths.map(
    ({ name, original, path }) => `${name}: ${original} is expected at ${relative('', path) || '.'}`,
  );
  const sections = {
    'Placeholders, which block a run until they are removed or disabled': report.placeholders.map(placed),
    'SQL to rewrite for SQLite before a run': report.untranslatedSql.map(placed),
    'Not found; put them there, or give --files': missing,
    'A run would overwrite': report.overwrites.map(describeOverwrite),
    'Differences from SSIS': report.approximations.map(placed),
  };
  return Object.entries(sections).flatMap(([heading, lines]) =>
    lines.length > 0 ? ['', `${heading}:`, ...lines.map((line) => `  ${line}`)] : [],
  );
}
