import type { CellSettings } from '../../../src-shared/flow/connections.ts';

export type DecimalSeparator = '.' | ',';
export type DateOrder = 'dayFirst' | 'monthFirst';

/** Everything besides a column's own cells that decides how they are read. Plain data. */
export interface CellRules extends Pick<CellSettings, 'decimalSeparator' | 'dateFormat' | 'nullValues'> {
  /** Settles the day and month order where a column has no evidence, and adds its month names. */
  readonly locale?: string;
  /** The source itself suggests that `1.234` is a fraction, as a comma-separated file does. */
  readonly favoursPoint: boolean;
}

/** A setting inside a message, with the flag that sets it on the command line. */
export function setting(name: string, flag = name.replace(/[A-Z]/g, '-$&').toLowerCase()): string {
  return `${name} (--${flag})`;
}

/** Whether a cell is one of the spellings of NULL, with or without padding. */
export function nullTest({ nullValues = [] }: CellRules): (text: string) => boolean {
  const spellings = new Set(nullValues);
  return spellings.size === 0 ? () => false : (text) => spellings.has(text) || spellings.has(text.trim());
}
