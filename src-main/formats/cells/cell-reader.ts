import { converter } from '../../../src-shared/data/convert.ts';
import { attempt, ERROR_CODES, ValueFault } from '../../../src-shared/data/faults.ts';
import { parseDecimal } from '../../../src-shared/data/number-text.ts';
import { isTimeOnly, temporalBuilder, TICK_SCALE } from '../../../src-shared/data/temporal.ts';
import { familyOf, formatType, isNumeric, scaleOf, TEXT } from '../../../src-shared/data/types.ts';
import type { Value } from '../../../src-shared/data/values.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { dateRespeller, momentOf, SHORT_YEAR } from './date-cells.ts';
import { plainNumber, withSignInFront } from './number-cells.ts';
import { explainDoubt, type Reading } from './reading.ts';
import { nullTest, setting, type CellRules } from './rules.ts';

type Read = (text: string) => Value;

function unreadable(text: string, why: string): ValueFault {
  return new ValueFault(ERROR_CODES.failedCast, `${quoted(text)} ${why}`);
}

/** A cast drops digits and times that its type has no room for. From a file, that is a truncation. */
function truncated(text: string, { type }: Reading, kept: Value): ValueFault {
  return new ValueFault(
    ERROR_CODES.truncation,
    `${quoted(text)} holds more than ${formatType(type)} keeps.`,
    kept,
  );
}

function numberReader(reading: Reading, convert: Read): Read {
  const { type, separator } = reading;
  const isDecimal = familyOf(type) === 'decimal';
  return (text) => {
    const signed = withSignInFront(text);
    const point = separator === ',' ? undefined : plainNumber(signed, '.');
    const comma = separator === '.' ? undefined : plainNumber(signed, ',');
    if (point && comma && point !== comma) throw unreadable(text, explainDoubt('separator'));
    const plain = point ?? comma;
    if (plain === undefined) {
      const other = plainNumber(signed, separator === ',' ? '.' : ',');
      const hint = other ? ` where the ${setting('decimalSeparator')} is "${separator}"` : '';
      throw unreadable(text, `is not a number${hint}.`);
    }
    const value = convert(plain);
    if (isDecimal && parseDecimal(plain, scaleOf(type))?.isCut) throw truncated(text, reading, value);
    return value;
  };
}

function dateReader(reading: Reading, rules: CellRules): Read {
  const { type, order } = reading;
  const build = temporalBuilder(type);
  const respell = dateRespeller(rules);
  const isDate = (text: string | undefined): text is string =>
    text !== undefined && momentOf(text, rules.locale) !== undefined;
  const readEitherWay = (text: string): string | undefined => {
    const ways = [respell(text, 'dayFirst'), respell(text, 'monthFirst')].filter(isDate);
    const days = new Set(ways.map((way) => momentOf(way, rules.locale)?.days));
    if (days.size > 1) throw unreadable(text, explainDoubt('order'));
    return ways.at(0);
  };
  return (text) => {
    const respelled = order ? respell(text, order) : readEitherWay(text);
    // Eight digits are a number unless the column is declared a date.
    const plain = respelled?.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
    const moment = plain === undefined ? undefined : momentOf(plain, rules.locale);
    const lacksDate = moment?.days === undefined && !isTimeOnly(type);
    if (!moment || lacksDate) {
      if (SHORT_YEAR.test(text) && !rules.dateFormat) throw unreadable(text, explainDoubt('century'));
      throw unreadable(text, `is not a ${formatType(type)} value. Mend it, or set ${setting('dateFormat')}.`);
    }
    const value = build(moment);
    if (moment.fractionDigits > TICK_SCALE || (type.kind === 'DT_DBDATE' && moment.ticks > 0))
      throw truncated(text, reading, value);
    return value;
  };
}

/** Reads one cell at a time, in any spelling. The function returns the fault of a cell that does not fit. */
export function cellReader(reading: Reading, rules: CellRules): (cell: string) => Value | ValueFault {
  const { type } = reading;
  const isNull = nullTest(rules);
  const convert = converter(TEXT, type, { locale: rules.locale });
  const family = familyOf(type);
  if (family === 'text' || (family === 'blob' && type.kind !== 'DT_IMAGE')) {
    return (cell) => (isNull(cell) ? null : attempt(() => convert(cell)));
  }
  let read: Read = convert;
  if (isNumeric(type)) read = numberReader(reading, convert);
  if (family === 'temporal') read = dateReader(reading, rules);
  return (cell) => {
    const text = cell.trim();
    return text === '' || isNull(cell) ? null : attempt(() => read(text));
  };
}
