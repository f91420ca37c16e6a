import { unusedName } from '../names.ts';
import { DEFAULT_OUTPUT_NAME, type SplitCase } from './components/conditional-split.ts';
import { ERROR_OUTPUT } from './components/definition.ts';
import type { Component } from './components/registry.ts';
import type { Connection } from './connections.ts';
import type { OutputReference, WriteMode } from './fields.ts';
import { type Flow, FORMAT_VERSION } from './flow.ts';

/** One input, at most one split, and a table or file for each output: the main job, in a few answers. */
export interface SplitRecipe {
  readonly name: string;
  readonly input: Connection;
  /** The input's table, view or sheet. */
  readonly table?: string;
  readonly cases: readonly SplitCase[];
  readonly defaultOutput?: string;
  readonly match?: 'first' | 'all';
  /** The output for bad rows. Without it, a bad row fails the run. */
  readonly errors?: string;
  readonly target: {
    readonly type: 'sqlite' | 'excel' | 'folder';
    readonly path: string;
    /** Its tables may then have constraints, and rows that they refuse are bad rows too. */
    readonly exists?: boolean;
  };
  readonly writeMode?: WriteMode;
  readonly keys?: readonly string[];
  readonly locale?: string;
}

const INPUT = 'Input';
const OUTPUT = 'Output';

/** A file name for an output, whose own name may hold anything. */
export function fileNameFor(output: string, extension: string): string {
  return `${output.replace(/[<>:"/\\|?*\p{Cc}]|^\./gu, '_')}${extension}`;
}

export function buildSplitFlow(recipe: SplitRecipe): Flow {
  const { name, input, cases, errors, target, defaultOutput = DEFAULT_OUTPUT_NAME } = recipe;
  const outputs = [...cases.map(({ output }) => output), defaultOutput];
  const stored = errors === undefined ? outputs : [...outputs, errors];
  const [source, split, union] = ['Source', 'Split', 'Bad rows'].map((each) => unusedName(stored, each));
  const redirect = errors === undefined ? {} : ({ onError: 'redirect', onTruncation: 'redirect' } as const);
  const connections: [string, Connection][] = [[INPUT, input]];
  if (target.type !== 'folder') connections.push([OUTPUT, { type: target.type, path: target.path }]);

  const destination = (output: string, from: OutputReference): Component => {
    const isBadRows = output === errors;
    // Bad rows have no key to go by, and earlier ones must not be lost.
    const writeMode = isBadRows && recipe.writeMode === 'upsert' ? 'append' : recipe.writeMode;
    if (target.type === 'sqlite') {
      const keys = writeMode === 'upsert' ? recipe.keys?.slice() : undefined;
      const onError = errors !== undefined && target.exists && !isBadRows ? 'redirect' : undefined;
      return {
        name: output,
        type: 'sqliteDestination',
        from,
        connection: OUTPUT,
        table: output,
        writeMode,
        keys,
        onError,
      };
    }
    const fileMode = writeMode as Exclude<WriteMode, 'upsert'> | undefined;
    if (target.type === 'excel') {
      return {
        name: output,
        type: 'excelDestination',
        from,
        connection: OUTPUT,
        sheet: output,
        writeMode: fileMode,
      };
    }
    const connection = `${output} file`;
    const path = `${target.path.replace(/[/\\]+$/, '')}/${fileNameFor(output, '.csv')}`;
    connections.push([connection, { type: 'flatFile', path }]);
    return {
      name: output,
      type: 'flatFileDestination',
      from,
      connection,
      writeMode: fileMode,
    };
  };

  const sources: Record<Connection['type'], Component> = {
    sqlite: { name: source, type: 'sqliteSource', connection: INPUT, table: recipe.table },
    excel: { name: source, type: 'excelSource', connection: INPUT, sheet: recipe.table, ...redirect },
    flatFile: { name: source, type: 'flatFileSource', connection: INPUT, ...redirect },
  };
  const components = [sources[input.type]];
  if (cases.length === 0) components.push(destination(defaultOutput, source));
  else {
    components.push(
      {
        name: split,
        type: 'conditionalSplit',
        from: source,
        cases: [...cases],
        defaultOutput,
        match: recipe.match,
        ...redirect,
      },
      ...outputs.map((output) => destination(output, { component: split, output })),
    );
  }
  const redirecting = components.filter(
    (component) => 'onError' in component && component.onError === 'redirect',
  );
  const from = redirecting.map((component) => ({ component: component.name, output: ERROR_OUTPUT.name }));
  if (errors !== undefined && from.length === 1) components.push(destination(errors, from[0]));
  if (errors !== undefined && from.length > 1) {
    components.push({ name: union, type: 'unionAll', from }, destination(errors, union));
  }
  return {
    sluice: FORMAT_VERSION,
    name,
    locale: recipe.locale,
    connections: Object.fromEntries(connections),
    tasks: [{ name, type: 'dataFlow', components }],
  };
}
