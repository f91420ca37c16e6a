import { csvSource, flowOf, split } from '../../support/flows.ts';

export const QUOTES = `Ticker,Price,Note
AMD,10,a
amd ,20,b
INTC,30,c
AMD,,d
MSFT,50,"two
lines"
AMD,60,f
`;

/** A request for an output of a flow of `components` in a `scratch` folder. */
export const tapOf = ({ folder }, components, outlet, more = {}) => ({
  flow: flowOf(components),
  folder,
  task: 'Load',
  outlet: typeof outlet === 'string' ? { component: outlet } : outlet,
  ...more,
});

/** A request to count a split of in.csv. */
export const countsOfCsv = (files, cases, settings = {}) =>
  tapOf(files, [csvSource()], 'Source', { split: split(cases, settings) });

/** Enough rows for several blocks, and for more than a sample. */
export const manyLines = (header, lineAt, count = 60_000) =>
  `${header}\n${Array.from({ length: count }, (_, index) => lineAt(index)).join('\n')}\n`;
