import { formatType } from '../../src-shared/data/types.ts';
import {
  catalogue,
  type CatalogueEntry,
  columnReference,
  type Scope,
  variableReference,
} from '../../src-shared/expression/index.ts';
import type { SampleSummary, ValueCount } from '../../src-shared/ipc/live-counts.ts';
import { noteOnText } from '../editors/editor-wording.ts';
import { literalSnippet } from '../expression-editor/snippets.ts';

/** A group, or with a `snippet` something to put into an expression. */
export interface TreeItem {
  readonly key: string;
  readonly label: string;
  readonly snippet?: string;
  /** The class that colours its label. */
  readonly token?: string;
  readonly type?: string;
  readonly detail?: string;
  readonly description?: string;
  readonly entry?: CatalogueEntry;
  readonly children?: TreeItem[];
}

const VALUES_IN_A_LINE = 4;
/** A search reaches the rest. */
const MOST_CHILDREN = 300;

function group(label: string, children: TreeItem[]): TreeItem[] {
  return children.length > 0 ? [{ key: label, label, children }] : [];
}

function valueItems(column: string, values: readonly ValueCount[]): TreeItem[] | undefined {
  const items = values
    .filter(({ text }) => text !== null)
    .map(({ literal }) => ({
      key: JSON.stringify([column, literal]),
      label: literal,
      snippet: literalSnippet(literal),
      token: 'token-string',
    }));
  return items.length > 0 ? items : undefined;
}

export function nameItems({ columns, variables }: Scope, values: SampleSummary['values'] = []): TreeItem[] {
  const columnItems = columns.map(({ name, type, whyText }, index): TreeItem => {
    const own = values.at(index) ?? [];
    return {
      key: JSON.stringify([name]),
      label: name,
      snippet: literalSnippet(columnReference(name)),
      token: 'token-column',
      type: formatType(type),
      detail: own
        .slice(0, VALUES_IN_A_LINE)
        .map(({ text }) => (text === '' ? '""' : (text ?? 'NULL')))
        .join(', '),
      description: noteOnText(whyText),
      children: valueItems(name, own),
    };
  });
  const named = (prefix: RegExp): TreeItem[] =>
    variables
      .filter(({ name }) => prefix.test(name))
      .map(({ name, type }) => ({
        key: name,
        label: name,
        snippet: literalSnippet(variableReference(name)),
        token: 'token-variable',
        type: formatType(type),
      }));
  return [
    ...group('Columns', columnItems),
    ...group('Parameters', named(/^\$/)),
    ...group('Variables', named(/^User::/)),
    ...group('System Variables', named(/^System::/)),
  ];
}

const ENTRY_TOKENS = { function: 'token-function', cast: 'token-type', operator: 'token-operator' };

export function functionItems(): TreeItem[] {
  return [...Map.groupBy(catalogue(), ({ category }) => category)].flatMap(([category, entries]) =>
    group(
      category,
      entries.map((entry) => ({
        key: entry.signature,
        label: entry.signature,
        snippet: entry.template,
        token: ENTRY_TOKENS[entry.kind],
        description: entry.description,
        entry,
      })),
    ),
  );
}

/** The groups with just the items whose label holds `search` or, failing any, whose description does. */
export function searched(groups: readonly TreeItem[], search: string): TreeItem[] {
  const wanted = search.trim().toLowerCase();
  const within = (textOf: (item: TreeItem) => string | undefined): TreeItem[] =>
    groups.flatMap(({ label, children = [] }) => {
      const found = children.filter((item) => textOf(item)?.toLowerCase().includes(wanted));
      const detail =
        found.length > MOST_CHILDREN ? `The first ${MOST_CHILDREN}; search for the others` : undefined;
      return group(label, found.slice(0, MOST_CHILDREN)).map((each) => ({ ...each, detail }));
    });
  const byLabel = within(({ label }) => label);
  return byLabel.length > 0 ? byLabel : within(({ description }) => description);
}
