import type { Component } from '../../../src-shared/flow/components/registry.ts';
import { dependencyOrder } from '../../../src-shared/flow/order.ts';
import { importPlaceholder } from './components/placeholder.ts';
import { importComponent } from './components/registry.ts';
import type { Site } from './importing.ts';
import type { Point } from './layout.ts';
import { NoEquivalent, UniqueNames } from './notes.ts';
import { type Pipeline, PipelineNode, type Stream } from './pipeline-node.ts';
import { idOf } from './settings.ts';
import { attribute, select, type XmlElement } from './xml.ts';

/** From a component to the next that stands for the same one of the package. */
const HELPER_STEP = { x: 240, y: 40 };

interface Surroundings {
  readonly expressions: Map<string, string>;
  positionOf(this: void, id: string): Point | undefined;
}

export function importDataFlow(
  data: XmlElement,
  { expressions, positionOf }: Surroundings,
  site: Site,
): { components: Component[]; positions: Map<string, Point> } {
  const elements = select(data, 'components', 'component');
  const starts = new Map(
    select(data, 'paths', 'path').map((path) => [attribute(path, 'endId'), attribute(path, 'startId')]),
  );
  const owners = new Map(
    elements.flatMap((each) =>
      select(each, 'outputs', 'output').map((output) => [idOf(output), each] as const),
    ),
  );
  const feeding = (element: XmlElement): XmlElement[] =>
    select(element, 'inputs', 'input').flatMap((input) => owners.get(starts.get(idOf(input)) ?? '') ?? []);
  const streams = new Map<string, Stream>();
  const pipeline: Pipeline = {
    names: new UniqueNames(),
    expressions,
    connected: new Set(starts.values()),
    streamInto: (input) => streams.get(starts.get(idOf(input)) ?? ''),
  };
  const { ordered, stuck } = dependencyOrder(elements, feeding);
  const named = [...ordered, ...stuck].map((element) => ({
    element,
    name: pipeline.names.claim(attribute(element, 'name')),
  }));
  const positions = new Map<string, Point>();
  const components = named.flatMap(({ element, name }) => {
    let node = new PipelineNode(element, name, pipeline, site);
    try {
      importComponent(node);
    } catch (error) {
      if (!(error instanceof NoEquivalent)) throw error;
      node = new PipelineNode(element, name, pipeline, site);
      importPlaceholder(node, error.message);
    }
    for (const [id, stream] of node.streams) streams.set(id, stream);
    const position = positionOf(idOf(element));
    const own = node.components.findIndex((each) => each.name === name);
    node.components.forEach((each, index) => {
      const steps = index - own;
      if (position)
        positions.set(each.name, {
          x: position.x + Math.abs(steps) * HELPER_STEP.x,
          y: position.y + steps * HELPER_STEP.y,
        });
    });
    return node.components;
  });
  return { components, positions };
}
