import type { Component } from '../../src-shared/flow/components/registry.ts';
import { componentsOf, withComponents } from '../../src-shared/flow/edits/task-tree.ts';
import { inletsOf } from '../../src-shared/flow/wiring.ts';
import type { FlowDocument } from '../../src-shared/ipc/fields.ts';
import type { Point } from '../../src-shared/ipc/subjects/preview.ts';

/** The output that feeds `component`, if any does. */
export function inputPoint(document: FlowDocument, task: string, component: Component): Point | undefined {
  const outlet = inletsOf(component).at(0);
  return outlet && { document, task, outlet };
}

/** An output of a draft of `component`, in the flow of its input. What it feeds plays no part in a preview. */
export function draftPoint(
  { document, task, settleTypes }: Point,
  component: Component,
  output?: string,
): Point {
  const others = componentsOf(document.flow, task).filter(({ name }) => name !== component.name);
  const flow = withComponents(document.flow, task, [...others, component]);
  return {
    document: { ...document, flow },
    task,
    settleTypes,
    outlet: { component: component.name, output },
  };
}
