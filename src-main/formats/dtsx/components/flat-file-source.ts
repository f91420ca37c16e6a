import { familyOf, isNumeric, parseType } from '../../../../src-shared/data/types.ts';
import { columnReference } from '../../../../src-shared/expression/index.ts';
import type { Derivation } from '../../../../src-shared/flow/components/derived-column.ts';
import { quoted } from '../../../../src-shared/wording.ts';
import { columnType } from '../data-types.ts';
import { stringLiteral } from '../expression-text.ts';
import { requireKind } from '../managers.ts';
import { NoEquivalent } from '../notes.ts';
import { externalColumns, outputColumns, type PipelineNode } from '../pipeline-node.ts';
import { EMPTY_ROW, freeName, type Row, withColumn } from '../row.ts';
import { isOn } from '../settings.ts';
import { attribute, type XmlElement } from '../xml.ts';
import { sourceDispositions } from './dispositions.ts';
import { type FlatFileFormat, flatFileFormat } from './flat-file-format.ts';

/** What SSIS makes of a blank cell when it does not retain NULLs. Text stays empty, as in Sluice. */
function blankValue(spelling: string): string | undefined {
  const type = parseType(spelling);
  if (isNumeric(type)) return `(${spelling})0`;
  if (type.kind === 'DT_BOOL') return 'FALSE';
  if (type.kind === 'DT_DATE') return '(DT_DATE)0';
  if (familyOf(type) !== 'temporal') return undefined;
  return `(${spelling})"${/^DT_DBTIME2?$/.test(type.kind) ? '00:00:00' : '1753-01-01'}"`;
}

/** The file's columns under the names that the source gives them, and the source's own by those names. */
function fileColumns(
  node: PipelineNode,
  format: FlatFileFormat,
): { row: Row; taken: Map<string, XmlElement> } {
  const externals = externalColumns(node.outputs.at(0));
  const unplaced = new Map<XmlElement, string>();
  for (const column of outputColumns(node.outputs.at(0))) {
    const external = externals.get(attribute(column, 'externalMetadataColumnId'));
    if (attribute(column, 'name') !== node.property('FileNameColumnName'))
      unplaced.set(column, attribute(external ?? column, 'name'));
  }
  let row = EMPTY_ROW;
  const taken = new Map<string, XmlElement>();
  for (const fileName of format.names) {
    const [column] = [...unplaced].find(([, name]) => name === fileName) ?? [];
    const name = freeName(row, column ? attribute(column, 'name') : fileName);
    row = column ? withColumn(row, column, name) : { ...row, names: [...row.names, name] };
    if (column && unplaced.delete(column)) taken.set(name, column);
  }
  for (const name of unplaced.values())
    throw new NoEquivalent(`Its column ${quoted(name)} is not among those of its connection.`);
  return { row, taken };
}

/** SSIS gives a bad row as one text, and Sluice as its cells. */
function giveErrorRows(node: PipelineNode, names: readonly string[], delimiter = ''): void {
  const errors = node.giveErrors({ ...EMPTY_ROW, names });
  const whole = outputColumns(node.errorOutput).find(
    (each) => !errors.row.columns.has(attribute(each, 'lineageId')),
  );
  if (!whole || !node.isConnected(node.errorOutput)) return;
  const {
    row,
    names: [name],
  } = node.extend(errors.row, [whole]);
  const expression = names.map((each) => columnReference(each)).join(` + ${stringLiteral(delimiter)} + `);
  const columns = [{ name, expression, type: 'DT_NTEXT' }];
  const helper = node.addHelper('bad rows', { type: 'derivedColumn', from: errors.from, columns });
  node.note(`${quoted(helper)} is new. It joins the cells of a bad row into one text, without their quotes.`);
  node.give(node.errorOutput, row, helper);
}

export function importFlatFileSource(node: PipelineNode): void {
  const manager = requireKind(node.manager(false), 'flatFile');
  const format = flatFileFormat(manager);
  const { row, taken } = fileColumns(node, format);
  const types = Array.from(taken, ([name, column]) => [name, columnType(column)] as const);
  const families = new Set(
    types.map(([, type]) => (isNumeric(parseType(type)) ? 'number' : familyOf(parseType(type)))),
  );
  const retainsNulls = isOn(node.property('RetainNulls'));
  const { hasHeader, headerRowsToSkip, dataRowsToSkip } = format;
  const skipRows = headerRowsToSkip + (dataRowsToSkip > 0 ? Number(hasHeader) + dataRowsToSkip : 0);
  const connection = node.site.connections.use(manager, 'read', node.site, {
    ...format.settings,
    header: hasHeader && dataRowsToSkip === 0,
    skipRows,
    decimalSeparator: families.has('number') ? format.decimalSeparator : undefined,
    nullValues: retainsNulls ? [''] : undefined,
    inferTypes: false,
    types: Object.fromEntries(types),
    columnNames: [...row.names],
    padShortRows: true,
    ...(format.settings.widths ? { keepPadding: true } : { restInLastColumn: true }),
  });
  if (format.lineEnd === '')
    node.note('Its file has fixed widths and no row delimiter. Sluice reads one row from each line.');
  if (families.has('temporal') && format.locale !== node.site.locale) {
    node.note(
      `Its dates are read by the flow's locale, not by ${format.locale}. Set dateFormat if they differ.`,
    );
  }
  node.add({ type: 'flatFileSource', connection, ...sourceDispositions(taken) });

  const columns = types.flatMap(([name, type]): Derivation[] => {
    const blank = retainsNulls ? undefined : blankValue(type);
    return blank
      ? [{ name, expression: `REPLACENULL(${columnReference(name)}, ${blank})`, replace: true, type }]
      : [];
  });
  const purposes =
    columns.length > 0
      ? ['gives blank numbers and dates the values that SSIS does when it does not retain NULLs']
      : [];
  const fileName = outputColumns(node.outputs.at(0)).filter(
    (each) => attribute(each, 'name') === node.property('FileNameColumnName'),
  );
  const extended = node.extend(row, fileName);
  for (const name of extended.names) {
    const { path, expression } = node.site.connections.locate(manager, 'read');
    columns.push({ name, expression: expression ?? stringLiteral(path) });
    purposes.push("adds the file's name");
  }
  const helper =
    columns.length > 0
      ? node.addHelper('values', { type: 'derivedColumn', from: node.name, columns })
      : undefined;
  if (helper) node.note(`${quoted(helper)} is new. It ${purposes.join(', and ')}.`);
  node.give(node.outputs.at(0), extended.row, helper);
  giveErrorRows(node, row.names, format.settings.delimiter);
}
