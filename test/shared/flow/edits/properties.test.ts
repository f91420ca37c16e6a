import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkExpression } from '../../../../src-shared/expression/index.ts';
import { definitionOf } from '../../../../src-shared/flow/components/registry.ts';
import { copyComponents, pasteComponents } from '../../../../src-shared/flow/edits/clips.ts';
import { replaceComponent } from '../../../../src-shared/flow/edits/components.ts';
import { connectionsUsedBy } from '../../../../src-shared/flow/edits/connections.ts';
import { positionsOf } from '../../../../src-shared/flow/edits/layout.ts';
import { componentsOf, dataFlowsOf } from '../../../../src-shared/flow/edits/task-tree.ts';
import { formatFlow, parseFlow } from '../../../../src-shared/flow/flow-text.ts';
import { dependencyOrder } from '../../../../src-shared/flow/order.ts';
import { precedenceProblems } from '../../../../src-shared/flow/precedence.ts';
import { allTasks } from '../../../../src-shared/flow/tasks.ts';
import { scopeOf } from '../../../../src-shared/flow/variables.ts';
import { indexOfOutput, inletsOf } from '../../../../src-shared/flow/wiring.ts';
import { repeatedNames } from '../../../../src-shared/names.ts';
import { flowOf } from '../../../support/flows.ts';
import { applyEdit, edits, START } from './random-edits.ts';

const namesOf = (items) => items.map(({ name }) => name);

/** The paths by the places of their ends, which a rename leaves alone. */
function wiringOf(components) {
  return components.map((component) =>
    inletsOf(component).map((inlet) => {
      const source = namesOf(components).indexOf(inlet?.component);
      return inlet && [source, source < 0 ? -1 : indexOfOutput(components[source], inlet)];
    }),
  );
}

function expectSoundDataFlow(flow, { name, components }) {
  const wiring = wiringOf(components);
  expect(repeatedNames(namesOf(components))).toEqual([]);
  expect(wiring.flat(2), 'a path from nowhere').not.toContain(-1);
  expect(
    dependencyOrder([...wiring.keys()], (index) => wiring[index].flatMap((path) => path?.[0] ?? [])).stuck,
  ).toEqual([]);
  expect(namesOf(components)).toEqual(expect.arrayContaining([...positionsOf(flow, name).keys()]));
  for (const component of components) {
    const { inputs } = definitionOf(component);
    if (Array.isArray(inputs)) expect(inletsOf(component).length).toBeLessThanOrEqual(inputs.length);
    const limit = component.cases?.find(({ output }) => output === 'Big')?.condition.slice('n > '.length);
    if (limit) expect(checkExpression(limit, scopeOf(flow)).diagnostics).toEqual([]);
  }
}

test('random edits leave a flow that saves and reopens, with every path, constraint and reference whole', async () => {
  await fc.assert(
    fc.property(edits, (steps) => {
      const flow = steps.reduce(applyEdit, START);
      expect(parseFlow(formatFlow(flow))).toEqual(flow);
      expect(precedenceProblems(flow)).toEqual([]);
      expect(['', ...Object.keys(flow.connections)]).toEqual(
        expect.arrayContaining(connectionsUsedBy(flow.tasks)),
      );
      const laidOut = [...positionsOf(flow).keys(), ...Object.keys(flow.layout?.components ?? {})];
      expect(namesOf(allTasks(flow))).toEqual(expect.arrayContaining(laidOut));
      for (const task of dataFlowsOf(flow)) expectSoundDataFlow(flow, task);
    }),
    { numRuns: 300 },
  );
});

test('renaming any component keeps every path', async () => {
  await fc.assert(
    fc.property(edits, (steps) => {
      const flow = steps.reduce(applyEdit, START);
      for (const { name: task, components } of dataFlowsOf(flow)) {
        const renamed = components.reduce((result, { name }, index) => {
          const present = componentsOf(result, task)[index];
          return replaceComponent(result, task, name, { ...present, name: `Renamed ${index}` });
        }, flow);
        expect(wiringOf(componentsOf(renamed, task))).toEqual(wiringOf(components));
      }
    }),
  );
});

test('a data flow that is pasted into another flow has the same paths and reaches the same files', async () => {
  await fc.assert(
    fc.property(edits, (steps) => {
      const flow = steps.reduce(applyEdit, START);
      const other = flowOf([], { connections: { Csv: { type: 'flatFile', path: 'other.csv' } } });
      const filesOf = (whole, components) =>
        connectionsUsedBy(components).map((name) => whole.connections[name]);
      for (const { name, components } of dataFlowsOf(flow)) {
        const pasted = pasteComponents(other, 'Load', copyComponents(flow, name, namesOf(components)).flow, {
          x: 0,
          y: 0,
        }).flow;
        expect(wiringOf(componentsOf(pasted, 'Load'))).toEqual(wiringOf(components));
        expect(filesOf(pasted, componentsOf(pasted, 'Load'))).toEqual(filesOf(flow, components));
        expect(pasted.connections.Csv.path).toBe('other.csv');
      }
    }),
  );
});
