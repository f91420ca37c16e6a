import type { Connection } from '../../src-shared/flow/connections.ts';
import { componentsOf, withComponents } from '../../src-shared/flow/edits/task-tree.ts';
import type { Flow } from '../../src-shared/flow/flow.ts';
import { buildSplitFlow, type SplitRecipe } from '../../src-shared/flow/split-flow.ts';
import type { DataFile, Point } from '../../src-shared/ipc/subjects/preview.ts';
import { unusedName } from '../../src-shared/names.ts';
import { defaultOutputOf, type SplitDraft, splitOf } from '../split-editor/split-draft.ts';

export type TargetType = SplitRecipe['target']['type'];

/** What the steps of the quick path have been told. */
export interface Answers {
  readonly file: DataFile;
  connection: Connection;
  table?: string;
  split: SplitDraft;
  keepsBadRows: boolean;
  targetType: TargetType;
  targets: Record<TargetType, string>;
}

const SOURCE = 'Source';

export function firstAnswers(path: string, file: DataFile): Answers {
  return {
    file,
    connection: { type: file.type, path },
    split: { name: 'Split', type: 'conditionalSplit', from: SOURCE, cases: [] },
    keepsBadRows: false,
    // A database without conditions is being exported; anything else, imported.
    targetType: file.type === 'sqlite' ? 'folder' : 'sqlite',
    targets: { ...file.targets },
  };
}

/** With no cases, the one output is named after the input. */
export function recipeOf(answers: Answers, targetExists = false): SplitRecipe {
  const { file, connection: input, table, split, keepsBadRows, targetType: type, targets } = answers;
  const { cases, match } = splitOf(split);
  const subject = table ?? file.name;
  const defaultOutput = cases.length > 0 || split.defaultOutput?.trim() ? defaultOutputOf(split) : subject;
  const verb = cases.length > 0 ? 'Split' : type === 'sqlite' ? 'Import' : 'Export';
  const errors = keepsBadRows
    ? unusedName([defaultOutput, ...cases.map(({ output }) => output)], 'Errors')
    : undefined;
  const target = { type, path: targets[type], exists: targetExists };
  return { name: `${verb} ${subject}`, input, table, cases, defaultOutput, match, errors, target };
}

/** The output of the source, in a flow that holds nothing else. */
export function sourcePoint({ file, connection, table, keepsBadRows }: Answers): Point {
  const task = 'Preview';
  const whole: Flow = buildSplitFlow({
    name: task,
    input: connection,
    table,
    cases: [],
    errors: keepsBadRows ? 'Errors' : undefined,
    target: { type: 'sqlite', path: file.targets.sqlite },
  });
  const flow = withComponents(whole, task, componentsOf(whole, task).slice(0, 1));
  return { document: { flow, path: null }, task, outlet: { component: SOURCE } };
}
