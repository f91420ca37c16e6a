import { tokenize } from '../../src-shared/expression/index.ts';
import {
  type ConditionalSplit,
  DEFAULT_OUTPUT_NAME,
  type SplitCase,
} from '../../src-shared/flow/components/conditional-split.ts';
import { ERROR_OUTPUT } from '../../src-shared/flow/components/definition.ts';
import { replaceComponent } from '../../src-shared/flow/edits/components.ts';
import { addDestinations } from '../../src-shared/flow/edits/destinations.ts';
import type { Flow } from '../../src-shared/flow/flow.ts';
import { repeatedNames, unusedName } from '../../src-shared/names.ts';
import { newRowId } from './row-fields.ts';

/** While its `output` is blank, a case goes by a name made from its condition. */
export interface DraftCase extends SplitCase {
  readonly id: number;
  /** The name of its output when the editor opened. */
  readonly original?: string;
  readonly wantsTable?: boolean;
}

export interface SplitDraft extends ConditionalSplit {
  cases: DraftCase[];
}

const LONGEST_MADE_NAME = 60;

export function newCase(settings: Partial<Omit<DraftCase, 'id'>> = {}): DraftCase {
  return { output: '', condition: '', ...settings, id: newRowId() };
}

export function draftOf(split: ConditionalSplit): SplitDraft {
  return { ...split, cases: split.cases.map((each) => newCase({ ...each, original: each.output })) };
}

export function isUnused({ output, condition, original }: DraftCase): boolean {
  return original === undefined && output.trim() === '' && condition.trim() === '';
}

export function defaultOutputOf({ defaultOutput }: ConditionalSplit): string {
  return defaultOutput?.trim() ? defaultOutput : DEFAULT_OUTPUT_NAME;
}

/** A name for the output of the rows that hold a value. */
export function nameForValue(text: string | null): string {
  return text === null
    ? 'Null'
    : text
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
        .slice(0, LONGEST_MADE_NAME)
        .toWellFormed() || 'Blank';
}

/** `Ticker == "AMD"` gives AMD. */
function nameForCondition(condition: string): string | undefined {
  const tokens = tokenize(condition);
  const text = tokens.length === 3 && tokens[1].text === '==' ? /^"([^\\]*)"$/.exec(tokens[2].text) : null;
  return text ? nameForValue(text[1]) : undefined;
}

/** The name of each case's output. */
export function outputNames(draft: SplitDraft): string[] {
  const taken = [ERROR_OUTPUT.name, defaultOutputOf(draft), ...draft.cases.map(({ output }) => output)];
  return draft.cases.map(({ output, condition }, index) => {
    if (output.trim() !== '') return output;
    taken.push(unusedName(taken, nameForCondition(condition) ?? `Case ${index + 1}`));
    return taken[taken.length - 1];
  });
}

/** In lower case. */
export function clashingNames(draft: SplitDraft): Set<string> {
  const names = [ERROR_OUTPUT.name, defaultOutputOf(draft), ...outputNames(draft)];
  return new Set(repeatedNames(names).map((name) => name.toLowerCase()));
}

function namedCases(draft: SplitDraft): DraftCase[] {
  const names = outputNames(draft);
  return draft.cases.flatMap((each, index) => (isUnused(each) ? [] : [{ ...each, output: names[index] }]));
}

export function caseOf({ id, original, wantsTable, ...each }: DraftCase): SplitCase {
  return each;
}

export function splitOf(draft: SplitDraft): ConditionalSplit {
  const defaultOutput = draft.defaultOutput === undefined ? undefined : defaultOutputOf(draft);
  return { ...draft, defaultOutput, cases: namedCases(draft).map(caseOf) };
}

/** The flow with `draft` in the place of `before`. Each path follows its case, wherever that has moved. */
export function applyDraft(flow: Flow, task: string, before: ConditionalSplit, draft: SplitDraft): Flow {
  const cases = namedCases(draft);
  const renames = new Map(
    cases.flatMap(({ original, output }) => (original === undefined ? [] : [[original, output]])),
  );
  renames.set(defaultOutputOf(before), defaultOutputOf(draft));
  const tables = cases.filter(({ wantsTable }) => wantsTable).map(({ output }) => output);
  return addDestinations(
    replaceComponent(flow, task, before.name, { ...splitOf(draft), from: before.from }, renames),
    task,
    before.name,
    tables,
  );
}
