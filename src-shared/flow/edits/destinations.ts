import { entryOf, unusedName } from '../../names.ts';
import { MAIN_OUTPUT, type OutputPort } from '../components/definition.ts';
import type { Component } from '../components/registry.ts';
import type { Flow } from '../flow.ts';
import { followErrorPaths, outletFor, unconnectedOutputs } from './inlets.ts';
import { componentsOf, dataFlowsOf, withComponents } from './task-tree.ts';

/** The database that the data flow, or else the flow, already writes to; failing that, a new one. */
function outputDatabase(flow: Flow, task: string): { flow: Flow; connection: string } {
  const used = [...componentsOf(flow, task), ...dataFlowsOf(flow).flatMap((each) => each.components)]
    .flatMap((component) => (component.type === 'sqliteDestination' ? [component.connection] : []))
    .find((name) => entryOf(flow.connections, name)?.type === 'sqlite');
  if (used !== undefined) return { flow, connection: used };
  const connection = unusedName(Object.keys(flow.connections), 'Output');
  const stems = Object.values(flow.connections).map(({ path }) => path.replace(/^.*[\\/]|\.db$/gi, ''));
  const added = { type: 'sqlite', path: `${unusedName(stems, 'output', '-')}.db` } as const;
  return { flow: { ...flow, connections: { ...flow.connections, [connection]: added } }, connection };
}

function componentsOn(flow: Flow, connection: string): Component[] {
  return dataFlowsOf(flow)
    .flatMap(({ components }) => components)
    .filter((component) => 'connection' in component && component.connection === connection);
}

function tableNameFor(source: Component, port: OutputPort): string {
  if (port.isError) return `${source.name} errors`;
  return port.name === MAIN_OUTPUT.name ? source.name : port.name;
}

/** A table for each unconnected output of `component`: those that `outputs` names, or all but the error output. */
export function addDestinations(
  flow: Flow,
  task: string,
  component: string,
  outputs?: readonly string[],
): Flow {
  const before = componentsOf(flow, task);
  const source = before.find(({ name }) => name === component);
  const ports = (source ? unconnectedOutputs(before, source) : []).filter(
    ({ name, isError }) => outputs?.includes(name) ?? !isError,
  );
  if (!source || ports.length === 0) return flow;
  const { flow: connected, connection } = outputDatabase(flow, task);
  const tables = componentsOn(flow, connection).flatMap((each) =>
    'table' in each ? (each.table ?? []) : [],
  );
  const after = [...before];
  for (const port of ports) {
    const table = unusedName(tables, tableNameFor(source, port));
    const names = after.map(({ name }) => name);
    const name = unusedName(names, table === component ? `${table} table` : table);
    const { output } = outletFor(source, port);
    tables.push(table);
    after.push({
      name,
      type: 'sqliteDestination',
      from: output === undefined ? component : { component, output },
      connection,
      table,
    });
  }
  return withComponents(connected, task, followErrorPaths(before, after));
}
