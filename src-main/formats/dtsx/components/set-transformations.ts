import { familyOf, parseType } from '../../../../src-shared/data/types.ts';
import { columnReference } from '../../../../src-shared/expression/index.ts';
import type { Aggregation, Grouping, Operation } from '../../../../src-shared/flow/components/aggregate.ts';
import type { AlignedColumn } from '../../../../src-shared/flow/components/aligned-columns.ts';
import type { JoinedColumn } from '../../../../src-shared/flow/components/join.ts';
import type { SortKey } from '../../../../src-shared/flow/components/keys.ts';
import { quoted, quotedList } from '../../../../src-shared/wording.ts';
import { columnType } from '../data-types.ts';
import { NoEquivalent } from '../notes.ts';
import { type Input, outputColumns, type PipelineNode } from '../pipeline-node.ts';
import { type BoundColumn, columnOf, EMPTY_ROW, lineageIn, type Row, withColumn } from '../row.ts';
import { idOf, isOn, property } from '../settings.ts';
import { attribute, type XmlElement } from '../xml.ts';

const IGNORE_CASE = 1;
const IGNORE_DIACRITICS = 2;
const JOIN_KINDS = ['full', 'left', 'inner'] as const;

/** In the order of `AggregationType`, after 0 for a grouping. */
const OPERATIONS: readonly Operation[] = [
  'count',
  'count',
  'countDistinct',
  'sum',
  'average',
  'minimum',
  'maximum',
];
const COUNT_ALL = 2;

function textOptions(node: PipelineNode, saved: string): Pick<SortKey, 'ignoreCase' | 'ignoreDiacritics'> {
  const flags = Number(saved);
  if (flags & ~(IGNORE_CASE | IGNORE_DIACRITICS))
    node.note('It ignores only letter case and accents, not symbols, width or kana type.');
  return {
    ignoreCase: Boolean(flags & IGNORE_CASE) || undefined,
    ignoreDiacritics: Boolean(flags & IGNORE_DIACRITICS) || undefined,
  };
}

function inKeyOrder(keys: readonly (SortKey & { position: number })[]): SortKey[] {
  return keys
    .filter(({ position }) => position)
    .sort((a, b) => Math.abs(a.position) - Math.abs(b.position))
    .map(({ position, ...key }) => ({ ...key, descending: position < 0 || undefined }));
}

/** The order that the package says a row's columns are in. */
function sortedBy(node: PipelineNode, { columns }: Row): SortKey[] {
  const keyOf = ({ name, element }: BoundColumn): SortKey & { position: number } => ({
    column: name,
    position: Number(attribute(element, 'sortKeyPosition')),
    ...textOptions(node, attribute(element, 'comparisonFlags')),
  });
  return inKeyOrder(Array.from(columns.values(), keyOf));
}

/** Sluice's Sort passes every column on under its own name, whatever SSIS's dropped or renamed. */
export function importSort(node: PipelineNode): void {
  const { from, row: input, columns } = node.input;
  const keys = inKeyOrder(
    columns.map((each) => ({
      column: node.nameOf(each),
      position: Number(property(each, 'NewSortKeyPosition')),
      ...textOptions(node, property(each, 'NewComparisonFlags')),
    })),
  );
  let row: Row = { ...EMPTY_ROW, names: input.names };
  const aliases: string[] = [];
  for (const column of outputColumns(node.outputs.at(0))) {
    const { name } = columnOf(input, lineageIn(property(column, 'SortColumnId')));
    if (name !== attribute(column, 'name').trim()) aliases.push(attribute(column, 'name'));
    row = withColumn(row, column, name);
  }
  if (aliases.length > 0)
    node.note(`Columns keep their names, in place of the aliases ${quotedList(aliases)}.`);
  node.add({ type: 'sort', from, keys, distinct: isOn(node.property('EliminateDuplicates')) || undefined });
  node.give(node.outputs.at(0), row);
}

function stacked(node: PipelineNode, inputs: readonly Input[]): { row: Row; columns: AlignedColumn[] } {
  const own = outputColumns(node.outputs.at(0));
  const { row, names } = node.extend(EMPTY_ROW, own);
  const feeds = inputs.map(
    (input) =>
      new Map(
        input.columns.map((each) => [
          lineageIn(property(each, 'OutputColumnLineageID')),
          node.nameOf(each, input),
        ]),
      ),
  );
  const columns = own.map((column, index) => ({
    name: names[index],
    from: feeds.map((feed) => feed.get(attribute(column, 'lineageId')) ?? null),
  }));
  node.give(node.outputs.at(0), row);
  return { row, columns };
}

export function importUnionAll(node: PipelineNode): void {
  const inputs = node.inputs.filter(({ from }) => from !== undefined);
  node.add({
    type: 'unionAll',
    from: inputs.map(({ from }) => from ?? null),
    columns: stacked(node, inputs).columns,
  });
}

export function importMerge(node: PipelineNode): void {
  const { row, columns } = stacked(node, node.inputs);
  node.add({
    type: 'merge',
    from: node.inputs.map(({ from }) => from ?? null),
    keys: sortedBy(node, row),
    columns,
  });
}

export function importMergeJoin(node: PipelineNode): void {
  const sides = node.inputs.slice(0, 2);
  const count = Number(node.property('NumKeyColumns'));
  const [left = [], right = []] = sides.map(({ row }) => sortedBy(node, row).slice(0, count));
  if (left.length === 0 || left.length !== right.length)
    throw new NoEquivalent('Its two inputs are not marked as sorted by its keys.');
  if (left.some((key) => key.ignoreCase ?? key.ignoreDiacritics))
    throw new NoEquivalent('It joins on text while ignoring letter case or accents.');
  const own = outputColumns(node.outputs.at(0));
  const { row, names } = node.extend(EMPTY_ROW, own);
  const columns = own.map((column, index): JoinedColumn => {
    const id = lineageIn(property(column, 'InputColumnID'));
    for (const side of sides) {
      const source = side.columns.find((each) => idOf(each) === id);
      if (source)
        return {
          input: side === sides[0] ? 'left' : 'right',
          column: node.nameOf(source, side),
          as: names[index],
        };
    }
    throw new NoEquivalent(`Its column ${quoted(names[index])} comes from neither input.`);
  });
  const kind = JOIN_KINDS.at(Number(node.property('JoinType')));
  if (kind === 'full') node.note('Rows that only its right input has are not in the order of the keys.');
  node.add({
    type: 'join',
    from: sides.map(({ from }) => from ?? null),
    kind,
    keys: left.map(({ column }, index) => ({ left: column, right: right[index].column })),
    matchNulls: isOn(node.property('TreatNullsAsEqual')) || undefined,
    columns,
  });
  node.give(node.outputs.at(0), row);
}

function aggregateOutput(node: PipelineNode, output: XmlElement): void {
  const own = outputColumns(output);
  const { row, names } = node.extend(EMPTY_ROW, own);
  const groupBy: Grouping[] = [];
  const aggregates: Aggregation[] = [];
  const casts = own.flatMap((each, index) => {
    const [kind, as, type] = [Number(property(each, 'AggregationType')), names[index], columnType(each)];
    const column =
      kind === COUNT_ALL
        ? undefined
        : columnOf(node.input.row, lineageIn(property(each, 'AggregationColumnId'))).name;
    const operation = kind > 0 ? OPERATIONS.at(kind - 1) : undefined;
    if (operation) aggregates.push({ operation, column, as });
    else
      groupBy.push({
        column: column ?? '',
        as,
        ...textOptions(node, property(each, 'AggregationComparisonFlags')),
      });
    const source = node.input.row.columns.get(lineageIn(property(each, 'AggregationColumnId')));
    const isRetyped = operation === 'average' && source && familyOf(parseType(source.type)) !== 'float';
    return isRetyped
      ? [{ name: as, expression: columnReference(as), replace: true, type, onTruncation: 'ignore' as const }]
      : [];
  });
  const settings = { type: 'aggregate', from: node.input.from, groupBy, aggregates } as const;
  let from = node.name;
  if (node.components.length === 0) node.add(settings);
  else from = node.addHelper(attribute(output, 'name'), settings);
  if (casts.length > 0) {
    from = node.addHelper('types', { type: 'derivedColumn', from, columns: casts });
    node.note(`${quoted(from)} is new. It gives averages the types that they had.`);
  }
  node.give(output, row, from);
}

/** One Aggregate for each of its outputs. */
export function importAggregate(node: PipelineNode): void {
  const outputs = node.outputs.filter((output) => outputColumns(output).length > 0);
  if (outputs.length === 0) throw new NoEquivalent('It has no columns yet.');
  for (const output of outputs) aggregateOutput(node, output);
}
