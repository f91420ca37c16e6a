import { TICK_SCALE } from '../../../src-shared/data/temporal.ts';
import {
  BOOLEAN,
  DATE,
  DOUBLE,
  familyOf,
  INT64,
  isNumeric,
  isSameType,
  TEXT,
  TIMESTAMP,
  type DataType,
} from '../../../src-shared/data/types.ts';
import { dateOrderOf } from './date-cells.ts';
import { ALL, areDates, NO_EVIDENCE, NUMBERS, WITH_COMMA, WITH_POINT, type Evidence } from './evidence.ts';
import { setting, type CellRules, type DateOrder, type DecimalSeparator } from './rules.ts';

/** What the cells leave open. An inferred column is then text; a declared one refuses the cells concerned. */
export type Doubt = 'blank' | 'separator' | 'order' | 'century';

/** How the cells of one column become values. */
export interface Reading {
  readonly type: DataType;
  readonly separator?: DecimalSeparator;
  readonly order?: DateOrder;
  readonly doubt?: Doubt;
}

export function isSameReading(a: Reading, b: Reading): boolean {
  return (
    isSameType(a.type, b.type) && a.separator === b.separator && a.order === b.order && a.doubt === b.doubt
  );
}

/** Completes a sentence that starts with a value. */
export function explainDoubt(doubt: Exclude<Doubt, 'blank'>): string {
  if (doubt === 'separator') {
    return `could be a fraction or have a thousands separator. Set ${setting('decimalSeparator')} to "." or ",".`;
  }
  if (doubt === 'order') {
    return `could have the day or the month first. Set ${setting('dateFormat')} to dd/MM/yyyy or MM/dd/yyyy.`;
  }
  return `has a year of two digits. Set ${setting('dateFormat')} to its pattern, such as dd/MM/yy.`;
}

function separatorOf(evidence: Evidence, rules: CellRules): DecimalSeparator | undefined {
  if (rules.decimalSeparator) return rules.decimalSeparator;
  if (!(evidence & WITH_POINT)) return ',';
  const isFavoured = rules.favoursPoint && evidence & ALL.withoutComma;
  return !(evidence & WITH_COMMA) || evidence & ALL.sameWithEitherSeparator || isFavoured ? '.' : undefined;
}

const localeOrders = new Map<string, DateOrder>();

function orderOf(evidence: Evidence, { locale }: CellRules): DateOrder | undefined {
  if (!(evidence & ALL.dayFirst)) return 'monthFirst';
  if (!(evidence & ALL.monthFirst) || evidence & (ALL.sameInEitherOrder | ALL.dottedOrYearFirst))
    return 'dayFirst';
  if (locale === undefined) return undefined;
  if (!localeOrders.has(locale)) localeOrders.set(locale, dateOrderOf(locale));
  return localeOrders.get(locale);
}

function temporalType(evidence: Evidence): DataType {
  if (evidence & ALL.withoutTime) return DATE;
  const scale = evidence & ALL.toSeconds ? 0 : evidence & ALL.toMilliseconds ? 3 : TICK_SCALE;
  if (evidence & ALL.withOffset) return { kind: 'DT_DBTIMESTAMPOFFSET', scale };
  return scale <= 3 && evidence & ALL.modern ? TIMESTAMP : { kind: 'DT_DBTIMESTAMP2', scale: TICK_SCALE };
}

function areNumbers(evidence: Evidence): boolean {
  const areCodes = evidence & ALL.withoutFraction && !(evidence & ALL.withoutBareExponent);
  return (evidence & NUMBERS) !== 0 && !areCodes && !(evidence & ALL.likeAddresses);
}

function inferredReading(evidence: Evidence, rules: CellRules): Reading {
  if (evidence === NO_EVIDENCE) return { type: TEXT, doubt: 'blank' };
  if (evidence & ALL.boolean) return { type: BOOLEAN };
  if (areDates(evidence)) {
    const order = orderOf(evidence, rules);
    return order ? { type: temporalType(evidence), order } : { type: TEXT, doubt: 'order' };
  }
  if (evidence & ALL.withShortYear) return { type: TEXT, doubt: 'century' };
  if (!areNumbers(evidence)) return { type: TEXT };
  const separator = separatorOf(evidence, rules);
  if (!separator) return { type: TEXT, doubt: 'separator' };
  const areWhole = evidence & (separator === '.' ? ALL.wholeWithPoint : ALL.wholeWithComma);
  return { type: areWhole ? INT64 : DOUBLE, separator };
}

export function readingOf(evidence: Evidence, rules: CellRules, declared?: DataType): Reading {
  if (!declared) return inferredReading(evidence, rules);
  if (isNumeric(declared)) {
    const separator = separatorOf(evidence, rules);
    return separator ? { type: declared, separator } : { type: declared, doubt: 'separator' };
  }
  if (familyOf(declared) !== 'temporal') return { type: declared };
  const order = orderOf(evidence, rules);
  return order ? { type: declared, order } : { type: declared, doubt: 'order' };
}
