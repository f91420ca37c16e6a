import { isNumeric } from '../../../src-shared/data/types.ts';
import type { CellSettings } from '../../../src-shared/flow/connections.ts';
import { ALL } from '../cells/evidence.ts';
import { readingOf } from '../cells/reading.ts';
import type { CellRules } from '../cells/rules.ts';
import type { SurveyedColumn } from '../cells/survey.ts';

/** How one column of a file spells its numbers or dates. */
export type Habit = Pick<CellSettings, 'decimalSeparator' | 'dateFormat'>;

/** Undefined where the column's cells show none, so that any spelling may follow them. */
export function habitOf({ evidence }: SurveyedColumn, rules: CellRules): Habit | undefined {
  const { type, separator, order } = readingOf(evidence, rules);
  if (isNumeric(type))
    return evidence & ALL.sameWithEitherSeparator ? undefined : { decimalSeparator: separator };
  if (!order || evidence & ALL.sameInEitherOrder) return undefined;
  const parts = order === 'dayFirst' ? ['dd', 'MM', 'yyyy'] : ['MM', 'dd', 'yyyy'];
  return { dateFormat: parts.join(evidence & ALL.dottedOrYearFirst ? '.' : '/') };
}
