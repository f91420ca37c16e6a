import { columnReference } from '../../../src-shared/expression/index.ts';
import { unusedName } from '../../../src-shared/names.ts';
import { columnType } from './data-types.ts';
import { nameIn, rewriteTokens } from './expression-text.ts';
import { attribute, type XmlElement } from './xml.ts';

/** A column of the package, with the name of the flow's column that holds its values. */
export interface BoundColumn {
  readonly name: string;
  readonly type: string;
  readonly element: XmlElement;
}

/** What travels along a path. */
export interface Row {
  /** By lineage id. */
  readonly columns: ReadonlyMap<string, BoundColumn>;
  /** Every column that the flow has there, with those that the package has dropped or never had. */
  readonly names: readonly string[];
}

export const EMPTY_ROW: Row = { columns: new Map(), names: [] };

/** A name that `row` does not have yet. */
export function freeName({ names }: Pick<Row, 'names'>, wanted: string): string {
  return unusedName(['__proto__', ...names], wanted.trim() || 'Column', '_');
}

/** `row` with the package's column `element` held in the flow's column `name`. */
export function withColumn(row: Row, element: XmlElement, name: string): Row {
  const columns = new Map(row.columns).set(attribute(element, 'lineageId'), {
    name,
    type: columnType(element),
    element,
  });
  return { columns, names: row.names.includes(name) ? row.names : [...row.names, name] };
}

/** The lineage id in a property, which is `#{id}` since 2012 and a number before. */
export function lineageIn(text: string): string {
  return text.trim().replace(/^#\{(.*)\}$|^#/s, '$1');
}

/** A column by its lineage id. One that is not there gets the name that its id ends in, for the check to report. */
export function columnOf(row: Row, lineage: string): Pick<BoundColumn, 'name'> & Partial<BoundColumn> {
  const name = /\.Columns\[(.*)\]$/s.exec(lineage)?.[1] ?? `Column ${lineage}`;
  return row.columns.get(lineage) ?? { name };
}

export function columnNamed(row: Row, name: string, component?: string): BoundColumn | undefined {
  const named = [...row.columns].filter(([, { element }]) => attribute(element, 'name') === name);
  return (named.find(([lineage]) => lineage.includes(`\\${component}.Outputs[`)) ?? named.at(0))?.[1];
}

/** An expression as SSIS saves it, with lineage ids and bracketed functions, as its author saw it. */
export function bindColumns(expression: string, row: Row): string {
  const lineages: string[] = [];
  // A lineage id may hold any character, so each becomes a number before the text is split.
  const numbered = expression.replace(
    /"(?:[^"\\]|\\.)*"|@?\[[^\]]*\]|#\{.*?(?:\]|:invalid)\}|#\d+/gs,
    (text) => (text.startsWith('#') ? `#${lineages.push(lineageIn(text)) - 1}` : text),
  );
  return rewriteTokens(numbered, (token, index, tokens) => {
    if (token.kind === 'function') return nameIn(token);
    const isQualifier = token.text === '.' || tokens.at(index + 1)?.text === '.';
    if (isQualifier) return '';
    if (token.kind !== 'column') return undefined;
    if (token.text.startsWith('#'))
      return columnReference(columnOf(row, lineages[Number(token.text.slice(1))] ?? token.text).name);
    const component = tokens[index - 1]?.text === '.' && index > 1 ? nameIn(tokens[index - 2]) : undefined;
    const column = columnNamed(row, nameIn(token), component);
    return column && columnReference(column.name);
  });
}
