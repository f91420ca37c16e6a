import { quoted } from '../wording.ts';
import { definitionOf } from './components/registry.ts';
import type { Problem } from './problem.ts';
import type { Step } from './step.ts';

/** Whether two steps touch the same file and, where both name tables, the same table. */
export function overlap(a: Step, b: Step): boolean {
  if (!a.access || !b.access || a.found?.file !== b.found?.file) return false;
  const [ours, theirs] = [a.access.tables, b.access.tables];
  return !ours || !theirs || ours.some((x) => theirs.some((y) => x.toLowerCase() === y.toLowerCase()));
}

/** Nothing that a data flow overwrites may be read or written elsewhere in it. */
export function accessProblems(steps: readonly Step[]): Problem[] {
  const writers = steps.filter((step) => step.access?.mode === 'overwrite');
  return writers.flatMap((writer): Problem[] => {
    const other = steps.find(
      (step) =>
        step !== writer && overlap(step, writer) && (step.access?.mode === 'read' || isDestination(step)),
    );
    if (!other) return [];
    const what = writer.access?.tables ? quoted(writer.access.tables[0]) : 'the file';
    const message =
      other.access?.mode === 'read'
        ? `It would overwrite ${what}, which ${quoted(other.component.name)} reads. Write somewhere else.`
        : `${quoted(other.component.name)} writes ${what} too. Combine their rows with a Union All first.`;
    return [{ severity: 'error', component: writer.component.name, message }];
  });
}

function isDestination(step: Step): boolean {
  return definitionOf(step.component).role === 'destination';
}
