import { parse } from 'node:path';
import { type Flow, FORMAT_VERSION } from '../../../src-shared/flow/flow.ts';
import { formatFlow, parseFlow } from '../../../src-shared/flow/flow-text.ts';
import type { ImportReport } from '../../../src-shared/flow/import-report.ts';
import type { ExecuteSqlTask, Task } from '../../../src-shared/flow/tasks.ts';
import { messageOf, UserError } from '../../../src-shared/user-error.ts';
import { countOf, quotedList } from '../../../src-shared/wording.ts';
import { rebaseFlow } from '../flow-file.ts';
import { Connections } from './connections.ts';
import { ControlFlow } from './control-flow.ts';
import { note, type Site } from './importing.ts';
import { readLayout } from './layout.ts';
import { LocalPaths } from './local-paths.ts';
import { localeOf } from './locales.ts';
import { Managers } from './managers.ts';
import { Notes } from './notes.ts';
import { type PackageFile, readPackageFile } from './package-file.ts';
import { PathExpressions } from './path-expressions.ts';
import { isOn, members, nameOf, propertyExpressions, setting } from './settings.ts';
import { Tables } from './tables.ts';
import { VariableTable } from './variables.ts';
import type { XmlElement } from './xml.ts';

export interface ImportOptions {
  /** What the flow's paths are to be relative to. */
  readonly flowFolder: string;
  /** Where to look for the author's files, in place of the package's folder. */
  readonly filesFolder?: string;
  /** The user's answers to the `unresolvedPaths` of an earlier report, by their `name`. */
  readonly paths?: Readonly<Record<string, string>>;
}

export interface Imported {
  readonly flow: Flow;
  readonly report: ImportReport;
}

/** Converts an SSIS package, and writes nothing. Throws a `UserError` only for one that cannot be read. */
export async function importPackage(path: string, options: ImportOptions): Promise<Imported> {
  const file = await readPackageFile(path);
  const tables = new Tables(new Set());
  let { flow, report } = convert(path, file, tables, options);
  // Only the whole package shows which tables need their schema to stay apart.
  if (tables.clashes().size > 0)
    ({ flow, report } = convert(path, file, new Tables(tables.clashes()), options));
  try {
    return { flow: rebaseFlow(parseFlow(formatFlow(flow)), options.flowFolder, options.flowFolder), report };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(
      `Cannot open the package ${path}. It is incomplete, or more than a flow can hold. ${messageOf(error)}`,
    );
  }
}

function packageSite(path: string, file: PackageFile, tables: Tables, options: ImportOptions): Site {
  const notes = new Notes();
  const variables = new VariableTable(file, notes);
  const scope = variables.enter(file.root, variables.outermost);
  const paths = new LocalPaths(path, options.filesFolder);
  const pathExpressions = new PathExpressions(paths, variables);
  const connections = new Connections({
    managers: new Managers(file),
    paths,
    pathExpressions,
    notes,
    variables,
    scope,
    answers: options.paths,
  });
  const localeId = setting(file.root, 'LocaleID') || '1033';
  const { tag, isExact } = localeOf(localeId);
  if (!isExact) notes.add({}, `Sluice does not know the locale ${localeId}, and uses ${tag ?? 'none'}.`);
  const isOff = isOn(setting(file.root, 'Disabled'));
  return {
    notes,
    variables,
    pathExpressions,
    connections,
    tables,
    locale: tag,
    scope,
    place: {},
    isOff,
    isInLoop: false,
  };
}

function noteLeftOut(root: XmlElement, annotationCount: number, site: Site): void {
  const configurations = members(root, 'Configuration').map(nameOf);
  const computed = [...propertyExpressions(root).keys()];
  if (configurations.length > 0)
    note(
      site,
      `The configurations ${quotedList(configurations)} are not applied; the saved values are used.`,
    );
  if (computed.length > 0)
    note(site, `The package computes ${quotedList(computed)}. Sluice goes by the saved settings instead.`);
  if (members(root, 'LogProvider').length > 0)
    note(site, 'Log providers are left out. A run gives its own report.');
  if (setting(root, 'CheckpointFileName') !== '')
    note(site, 'Checkpoints are left out, as a run is all or nothing.');
  if (annotationCount > 0)
    note(site, `The designer's notes are left out (${countOf(annotationCount, 'annotation')}).`);
}

/** Tasks that come first, since SQL or a lookup may name a table before its destination has made it. */
function tableCreations(controlFlow: ControlFlow, site: Site): ExecuteSqlTask[] {
  return Array.from(site.tables.creations(), ([connection, tables]) => {
    const name = controlFlow.names.claim(`Create tables in ${connection}`);
    const names = quotedList(tables.map(({ table }) => table));
    site.notes.add(
      { task: name },
      `This task is new. It creates ${names} where missing, as the package expects them.`,
    );
    return { name, type: 'executeSql', connection, sql: tables.map(({ sql }) => sql).join('\n') };
  });
}

function convert(path: string, file: PackageFile, tables: Tables, options: ImportOptions): Imported {
  const { root } = file;
  const site = packageSite(path, file, tables, options);
  const { positions, annotationCount } = readLayout(root);
  for (const fault of file.faults) note(site, fault);
  noteLeftOut(root, annotationCount, site);
  const controlFlow = new ControlFlow(positions);
  const own = controlFlow.tasksIn(root, site);
  const creations = tableCreations(controlFlow, site);
  const after = creations.length > 0 ? creations.map(({ name }) => ({ task: name })) : undefined;
  const waiting = own.map((task): Task => ({
    ...task,
    after: task.after ?? after,
    disabled: task.disabled ?? (site.isOff || undefined),
  }));
  const tasks = [...creations, ...waiting, ...controlFlow.handlersOf(root, site)];
  const { connections, ...paths } = site.connections.finish();
  site.pathExpressions.finish();
  const { parameters, variables } = site.variables;
  const flow: Flow = {
    sluice: FORMAT_VERSION,
    name: nameOf(root) || parse(path).name,
    locale: site.locale,
    parameters: Object.keys(parameters).length > 0 ? parameters : undefined,
    variables: Object.keys(variables).length > 0 ? variables : undefined,
    connections,
    tasks,
    layout: positions.size > 0 ? controlFlow.layout : undefined,
  };
  return { flow, report: { ...site.notes.lists, ...paths } };
}
