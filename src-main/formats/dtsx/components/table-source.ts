import { quoted } from '../../../../src-shared/wording.ts';
import { columnType } from '../data-types.ts';
import { type Manager, requireKind } from '../managers.ts';
import { NoEquivalent } from '../notes.ts';
import { externalColumns, outputColumns, type PipelineNode } from '../pipeline-node.ts';
import { EMPTY_ROW, freeName, withColumn } from '../row.ts';
import { idOf } from '../settings.ts';
import { attribute, type XmlElement } from '../xml.ts';
import { databaseRows, readsByQuery, sheetOf, writtenTable } from './database-rows.ts';
import { sourceDispositions } from './dispositions.ts';

function sheetRead(node: PipelineNode): string {
  const written = readsByQuery(node)
    ? /^\s*select\s+\*\s+from\s+(\[[^\]]+\]|`[^`]+`)\s*;?\s*$/i.exec(node.property('SqlCommand'))?.[1]
    : writtenTable(node);
  if (written === undefined) throw new NoEquivalent('It reads a workbook with SQL.');
  if (!written.includes('$'))
    node.note(`It read the named range ${quoted(written)}, and now reads the sheet of that name.`);
  return sheetOf(written);
}

/** Excel's driver calls an unnamed column F3, and puts # and brackets for what SQL cannot have in a name. */
function sheetColumn(name: string, { hasHeader }: Manager): string {
  return hasHeader && !/^F\d+$/.test(name)
    ? name.replace(/(?<=\w)#(?=[\w ])/g, '.')
    : name.replace(/^F/, 'Column');
}

/** An OLE DB, ADO.NET, ODBC or Excel source. Its columns keep the names that they have in the table. */
export function importTableSource(node: PipelineNode, isWorkbook = false): void {
  const manager = node.manager(!isWorkbook);
  const output = node.outputs.at(0);
  const own = outputColumns(output);
  const externals = externalColumns(output);
  const taken = new Map<string, XmlElement>();
  const byAlias = new Map<string, string>();
  let row = EMPTY_ROW;
  for (const external of externals.size > 0 ? externals.values() : own) {
    const saved = attribute(external, 'name');
    const name = freeName(row, manager.kind === 'excel' ? sheetColumn(saved, manager) : saved);
    const column = own.find(
      (each) => each === external || attribute(each, 'externalMetadataColumnId') === idOf(external),
    );
    row = column ? withColumn(row, column, name) : { ...row, names: [...row.names, name] };
    if (!column) continue;
    const alias = attribute(column, 'name');
    taken.set(name, column);
    byAlias.set(alias, name);
    if (alias !== saved)
      node.note(`Its column ${quoted(alias)} keeps the name that it has in the source, ${quoted(name)}.`);
  }
  const columns = Array.from(taken, ([name, column]) => ({ name, type: columnType(column) }));
  const common = { columns, ...sourceDispositions(taken) };
  if (manager.kind === 'excel') {
    const sheet = sheetRead(node);
    const settings = { header: manager.hasHeader, nullValues: [''] };
    node.add({
      type: 'excelSource',
      connection: node.site.connections.use(manager, 'read', node.site, settings),
      sheet,
      ...common,
    });
  } else {
    node.add({ type: 'sqliteSource', ...databaseRows(node, requireKind(manager, 'sqlite')), ...common });
  }
  node.give(output, row);
  const cells = outputColumns(node.errorOutput).reduce(
    (sofar, column) => {
      const name = byAlias.get(attribute(column, 'name'));
      return name === undefined ? sofar : withColumn(sofar, column, name);
    },
    { ...EMPTY_ROW, names: row.names },
  );
  node.giveErrors(cells);
}
