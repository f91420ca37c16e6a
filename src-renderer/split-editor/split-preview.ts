import { ERROR_OUTPUT } from '../../src-shared/flow/components/definition.ts';
import { tolerantSplit } from '../../src-shared/flow/tolerant-split.ts';
import type { Point } from '../../src-shared/ipc/subjects/preview.ts';
import { draftPoint } from './draft-point.ts';
import { caseOf, clashingNames, defaultOutputOf, outputNames, type SplitDraft } from './split-draft.ts';
import type { Input } from './use-input.ts';

/** The rows of the selected case, by its id, or of another output. Until a case is valid, those of the input. */
export function previewOf(
  draft: SplitDraft,
  { point: { value: point }, checked }: Input,
  selected: number | 'default' | 'errors' | undefined,
): (Point & { title: string }) | undefined {
  if (!point) return undefined;
  const names = outputNames(draft);
  const valid = draft.cases
    .map((each, index) => ({ ...each, output: names[index] }))
    .filter((_, index) => checked.value[index]);
  const defaultOutput = defaultOutputOf(draft);
  const output =
    typeof selected === 'string'
      ? { default: defaultOutput, errors: ERROR_OUTPUT.name }[selected]
      : valid.find(({ id }) => id === selected)?.output;
  if (output === undefined || clashingNames(draft).size > 0) return { ...point, title: 'Input' };
  const split = tolerantSplit({ ...draft, defaultOutput, cases: valid.map(caseOf) });
  return { ...draftPoint(point, split, output), title: `Rows of ${output}` };
}
