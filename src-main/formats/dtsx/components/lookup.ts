import type { LookedUpColumn } from '../../../../src-shared/flow/components/lookup.ts';
import { columnType } from '../data-types.ts';
import { requireKind } from '../managers.ts';
import { outputColumns, type PipelineNode } from '../pipeline-node.ts';
import { property } from '../settings.ts';
import { attribute, embeddedElements } from '../xml.ts';
import { databaseRows } from './database-rows.ts';
import { dispositionsOf } from './dispositions.ts';

export function importLookup(node: PipelineNode): void {
  const { input, site } = node;
  const [match, noMatch] = [node.outputs.at(0), node.outputs.at(1)];
  const manager = requireKind(node.manager(true), 'sqlite');
  const isCache = node.property('ConnectionType') === '1';
  const rows = isCache
    ? { connection: site.connections.use(manager, 'read', site), table: manager.name }
    : databaseRows(node, manager);
  const keys = input.columns.flatMap((each) => {
    const reference = property(each, 'JoinToReferenceColumn');
    return reference === '' ? [] : [{ column: node.nameOf(each), reference }];
  });
  const added = outputColumns(match);
  const { row, names } = node.extend(input.row, added);
  const columns: LookedUpColumn[] = [
    ...input.columns.map((each) => ({
      reference: property(each, 'CopyFromReferenceColumn'),
      as: node.nameOf(each),
      replace: true,
    })),
    ...added.map((each, index) => ({
      reference: property(each, 'CopyFromReferenceColumn'),
      as: names[index],
    })),
  ].filter(({ reference }) => reference !== '');
  const used = new Set([...keys, ...columns].map(({ reference }) => reference));
  const referenceColumns = embeddedElements(node.property('ReferenceMetadataXml'))
    .filter((each) => each.tag === 'referenceColumn' && used.delete(attribute(each, 'name')))
    .map((each) => ({ name: attribute(each, 'name'), type: columnType(each) }));
  // With a full cache SSIS compares the keys itself, and otherwise the database does.
  const isFullyCached = /^0?$/.test(node.property('CacheType'));
  if (!isFullyCached)
    node.note(
      'It reads its whole reference once, and text keys must match in letter case and trailing spaces.',
    );
  node.add({
    type: 'lookup',
    from: input.from,
    ...rows,
    referenceColumns: referenceColumns.length > 0 ? referenceColumns : undefined,
    keys,
    matchNulls: isFullyCached || undefined,
    columns,
    onNoMatch:
      node.property('NoMatchBehavior') === '1' ? 'noMatch' : (dispositionsOf(match).onError ?? 'fail'),
  });
  node.give(match, row);
  node.give(noMatch, input.row, { component: node.name, output: 'No Match' });
  node.giveErrors(input.row);
}
