import { columnReference, variableReference } from '../../../../src-shared/expression/index.ts';
import { DEFAULT_OUTPUT_NAME } from '../../../../src-shared/flow/components/conditional-split.ts';
import type { Derivation } from '../../../../src-shared/flow/components/derived-column.ts';
import type { Disposition } from '../../../../src-shared/flow/fields.ts';
import { quoted } from '../../../../src-shared/wording.ts';
import { columnType } from '../data-types.ts';
import { requireKind } from '../managers.ts';
import { NoEquivalent, UniqueNames } from '../notes.ts';
import { externalColumns, outputColumns, type PipelineNode } from '../pipeline-node.ts';
import { columnOf, lineageIn } from '../row.ts';
import { idOf, isOn, property } from '../settings.ts';
import { importSql } from '../sql/import-sql.ts';
import { attribute, type XmlElement } from '../xml.ts';
import { dispositionsOf, shareDispositions } from './dispositions.ts';

const CASE_FUNCTIONS = new Map([
  ['256', 'LOWER'],
  ['512', 'UPPER'],
]);

/** In the order of `LineageItemSelected`. */
const AUDIT_VARIABLES = [
  'ExecutionInstanceGUID',
  'PackageID',
  'PackageName',
  'VersionGUID',
  'StartTime',
  'MachineName',
  'UserName',
  'TaskName',
  'TaskID',
];

/** SSIS takes a NULL condition for an error, and an ignored error for no match. */
function onNullFor(onError: Disposition = 'fail'): 'next' | 'fail' | 'redirect' {
  return onError === 'ignore' ? 'next' : onError;
}

export function importConditionalSplit(node: PipelineNode): void {
  const { from, row } = node.input;
  const names = new UniqueNames();
  names.claim('Error Output');
  const nameFor = (output: XmlElement): string => {
    const name = names.claim(attribute(output, 'name'));
    if (name !== attribute(output, 'name').trim())
      node.note(`Its output ${quoted(attribute(output, 'name'))} is ${quoted(name)}.`);
    node.give(output, row, { component: node.name, output: name });
    return name;
  };
  const fallback = node.outputs.find((output) => isOn(property(output, 'IsDefaultOut')));
  const orderOf = (output: XmlElement): number => Number(property(output, 'EvaluationOrder'));
  const outputs = node.outputs
    .filter((output) => output !== fallback)
    .sort((a, b) => orderOf(a) - orderOf(b));
  const { shared, own } = shareDispositions(outputs);
  const cases = outputs.map((output) => {
    const dispositions = own(output);
    const onNull = dispositions.onError && onNullFor(dispositions.onError);
    return { output: nameFor(output), condition: node.expression(output), onNull, ...dispositions };
  });
  const defaultOutput = fallback ? nameFor(fallback) : names.claim(DEFAULT_OUTPUT_NAME);
  node.add({
    type: 'conditionalSplit',
    from,
    cases,
    defaultOutput,
    onNull: onNullFor(shared.onError),
    ...shared,
  });
  node.giveErrors(row);
}

/** A Derived Column for a component that adds and replaces columns. `formula` is given a replaced column's name. */
function derive(node: PipelineNode, formula: (column: XmlElement, replaced?: string) => string): void {
  const { from, row: input, columns } = node.input;
  const replaced = columns.filter((column) => attribute(column, 'usageType') === 'readWrite');
  const added = outputColumns(node.outputs.at(0));
  const { row, names } = node.extend(input, added);
  const { shared, own } = shareDispositions([...replaced, ...added]);
  const derivations: Derivation[] = [
    ...replaced.map((column) => {
      const { name, type } = columnOf(input, attribute(column, 'lineageId'));
      return { name, expression: formula(column, name), replace: true, type, ...own(column) };
    }),
    ...added.map((column, index) => ({
      name: names[index],
      expression: formula(column),
      type: columnType(column),
      ...own(column),
    })),
  ];
  node.add({ type: 'derivedColumn', from, columns: derivations, ...shared });
  node.give(node.outputs.at(0), row);
  node.giveErrors(input);
}

function linkedName(node: PipelineNode, column: XmlElement, link: string): string {
  return columnOf(node.input.row, lineageIn(property(column, link))).name;
}

export function importDerivedColumn(node: PipelineNode): void {
  derive(node, (column) => node.expression(column));
}

export function importCopyColumn(node: PipelineNode): void {
  derive(node, (column) => columnReference(linkedName(node, column, 'copyColumnId')));
}

export function importCharacterMap(node: PipelineNode): void {
  derive(node, (column, replaced) => {
    const change = CASE_FUNCTIONS.get(property(column, 'MapFlags'));
    if (!change) throw new NoEquivalent('It maps characters in a way other than to upper or lower case.');
    return `${change}(${columnReference(replaced ?? linkedName(node, column, 'InputColumnLineageID'))})`;
  });
}

export function importAudit(node: PipelineNode): void {
  derive(node, (column) => {
    const name = AUDIT_VARIABLES.at(Number(property(column, 'LineageItemSelected')));
    return variableReference(node.site.variables.resolve(`System::${name}`, node.site.scope));
  });
}

export function importDataConversion(node: PipelineNode): void {
  const added = outputColumns(node.outputs.at(0));
  const { row, names } = node.extend(node.input.row, added);
  const { shared, own } = shareDispositions(added);
  const conversions = added.map((each, index) => ({
    column: linkedName(node, each, 'SourceInputColumnLineageID'),
    as: names[index],
    type: columnType(each),
    ...own(each),
  }));
  node.add({ type: 'dataConversion', from: node.input.from, conversions, ...shared });
  node.give(node.outputs.at(0), row);
  node.giveErrors(node.input.row);
}

export function importMulticast(node: PipelineNode): void {
  node.add({ type: 'multicast', from: node.input.from });
  for (const output of node.outputs) node.give(output, node.input.row);
}

export function importRowCount(node: PipelineNode): void {
  const variable = node.site.variables.resolve(node.property('VariableName'), node.site.scope);
  node.add({ type: 'rowCount', from: node.input.from, variable });
  node.give(node.outputs.at(0), node.input.row);
}

export function importSqlCommand(node: PipelineNode): void {
  const { site, input } = node;
  const manager = requireKind(node.manager(true), 'sqlite');
  const numberOf = (external: XmlElement): number =>
    Number(/^Param_(\d+)$/.exec(attribute(external, 'name'))?.[1] ?? 0);
  const externals = [...externalColumns(input.element).values()].filter(
    (each) => attribute(each, 'name') !== '@RETURN_VALUE',
  );
  const parameters = externals
    .sort((a, b) => numberOf(a) - numberOf(b))
    .map((external) => {
      const column = input.columns.find(
        (each) => attribute(each, 'externalMetadataColumnId') === idOf(external),
      );
      return column ? columnReference(node.nameOf(column)) : 'NULL(DT_WSTR,1)';
    });
  const { sql, expression } = importSql(
    { sql: node.property('SqlCommand'), expression: node.computed('SqlCommand') },
    manager,
    site,
  );
  node.add({
    type: 'sqlCommand',
    from: input.from,
    connection: site.connections.use(manager, 'write', site),
    sql,
    parameters,
    onError: dispositionsOf(input.element).onError,
    expressions: expression === undefined ? undefined : { sql: expression },
  });
  node.give(node.outputs.at(0), input.row);
  node.giveErrors(input.row);
}
