import type { Constraint, Task } from '../../../src-shared/flow/tasks.ts';
import { note, type Site } from './importing.ts';
import { isOn, members, setting } from './settings.ts';
import { attribute, select, type XmlElement } from './xml.ts';

const OUTCOMES = [undefined, 'failure', 'completion'] as const;
const EVALUATES = { expression: '1', both: '3', either: '4' };

/** Gives the tasks of `container` their constraints. `byId` has each task under its refId and its DTSID. */
export function importPrecedence(container: XmlElement, byId: ReadonlyMap<string, Task>, site: Site): void {
  for (const element of members(container, 'PrecedenceConstraint')) {
    const end = (name: string, isFrom: boolean): Task | undefined => {
      const stub = select(element, 'Executable').find((each) => isOn(attribute(each, 'IsFrom')) === isFrom);
      return byId.get(setting(element, name) || attribute(stub, 'IDREF'));
    };
    const [from, to] = [end('From', true), end('To', false)];
    if (!from || !to) {
      note(site, 'A precedence constraint names a task that is not there, and was left out.');
      continue;
    }
    const evaluates = setting(element, 'EvalOp');
    const hasExpression = Object.values(EVALUATES).includes(evaluates);
    const constraint: Constraint = {
      task: from.name,
      on: evaluates === EVALUATES.expression ? 'completion' : OUTCOMES[Number(setting(element, 'Value'))],
      expression: hasExpression ? site.variables.bind(setting(element, 'Expression'), site.scope) : undefined,
      either: evaluates === EVALUATES.either || undefined,
    };
    if (constraint.on) {
      const message =
        'If this task fails and the next one runs, its writes are undone and the run can still succeed.';
      site.notes.add({ task: from.name }, message);
    }
    to.after = [...(to.after ?? []), constraint];
    if (to.after.length > 1 && !isOn(setting(element, 'LogicalAnd'))) to.afterAny = true;
  }
}
