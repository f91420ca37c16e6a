import { parseMoment } from '../data/date-text.ts';
import { formatBytes } from '../data/format.ts';
import { TICK_SCALE } from '../data/temporal.ts';
import { hasOneSpelling, isSameText, textComparer } from '../data/text-order.ts';
import { BOOLEAN, DATE, familyOf, isNumeric, scaleOf, type DataType } from '../data/types.ts';
import type { OffsetTimestamp, Whole } from '../data/values.ts';
import { multiply, powerOfTen } from '../data/whole.ts';
import { quoted } from '../wording.ts';
import { conversion, meet, widened } from './coercion.ts';
import { Problem } from './diagnostic.ts';
import { wrongType } from './mismatch.ts';
import { textLiteralOf } from './syntax.ts';
import { adapted, applied, type Operation, type Site, type Typed } from './typed.ts';

export type ComparisonOperator = '==' | '!=' | '<' | '>' | '<=' | '>=';

/** What JavaScript's own operators compare exactly. */
export type Key = Whole | string | boolean;

const ON_KEYS: Record<ComparisonOperator, Operation & { run: (a: Key, b: Key) => boolean }> = {
  '==': { run: (a: Key, b: Key) => a === b, operator: '===', whenEqual: true },
  '!=': { run: (a: Key, b: Key) => a !== b, operator: '!==', whenEqual: false },
  '<': { run: (a: Key, b: Key) => a < b, operator: '<' },
  '>': { run: (a: Key, b: Key) => a > b, operator: '>' },
  '<=': { run: (a: Key, b: Key) => a <= b, operator: '<=' },
  '>=': { run: (a: Key, b: Key) => a >= b, operator: '>=' },
};

const ISO_START = /^(?:\d{4}-\d\d-\d\d(?:$|[ T]\d)|\d\d:\d\d)/;

/** Beside a date, a literal such as "2010-01-01" is one too. */
function asIsoDate(site: Site, node: Typed): Typed {
  const text = textLiteralOf(node.source);
  if (text === undefined || !ISO_START.test(text)) return node;
  const moment = parseMoment(text);
  if (!moment || moment.fractionDigits > TICK_SCALE) {
    throw new Problem(node.source, `${quoted(text)} is not a valid date or time.`);
  }
  const dated = moment.offsetMinutes === undefined ? 'DT_DBTIMESTAMP2' : 'DT_DBTIMESTAMPOFFSET';
  const kind = moment.days === undefined ? 'DT_DBTIME2' : dated;
  const type: DataType = moment.hasTime ? { kind, scale: moment.fractionDigits } : DATE;
  return adapted(node, type, conversion(site, node.type, type));
}

/** An integer, decimal or date as a count of the steps of `common`, whatever its range. */
function atScaleOf(node: Typed, common: DataType): Typed {
  const instant = { run: (value: OffsetTimestamp) => value.instant };
  const units = node.type.kind === 'DT_DBTIMESTAMPOFFSET' ? adapted(node, node.type, instant) : node;
  const perUnit = node.type.kind === 'DT_DBDATE' && common.kind !== 'DT_DBDATE' ? 86_400 : 1;
  const factor = multiply(perUnit, powerOfTen(scaleOf(common) - scaleOf(node.type)));
  return factor === 1 ? units : adapted(units, common, { run: (value: Whole) => multiply(value, factor) });
}

/** Brings `nodes` to values that compare as `Key`s, or else as text. */
export function comparable(
  site: Site,
  nodes: readonly Typed[],
  needsOrder: boolean,
): { keys: Typed[]; isText: boolean } {
  const hasDate = nodes.some((node) => familyOf(node.type) === 'temporal');
  const operands = hasDate ? nodes.map((node) => asIsoDate(site, node)) : nodes;
  const type = meet(site, 'compare', operands);
  const family = familyOf(type);
  if (needsOrder && !isNumeric(type) && family !== 'text' && family !== 'temporal') {
    throw wrongType(site, operands[0], 'Only numbers, text and dates have an order');
  }
  const isBytes = family === 'bytes' || type.kind === 'DT_IMAGE';
  const keys = operands.map((node) => {
    if (isBytes) return adapted(node, type, { run: formatBytes });
    return family === 'decimal' || family === 'temporal' ? atScaleOf(node, type) : widened(site, node, type);
  });
  return { keys, isText: family === 'text' || (family === 'blob' && !isBytes) };
}

function onText(operator: ComparisonOperator, locale: string | undefined): Operation {
  if (operator === '==' || operator === '!=') {
    return {
      run: operator === '==' ? isSameText : (a: string, b: string) => !isSameText(a, b),
      whenEqual: operator === '==',
      specialize: (constant: string) => (hasOneSpelling(constant) ? ON_KEYS[operator] : undefined),
    };
  }
  const compare = textComparer(locale);
  const holds = ON_KEYS[operator].run;
  return { run: (a: string, b: string) => holds(compare(a, b), 0) };
}

export function checkComparison(site: Site, operator: ComparisonOperator, left: Typed, right: Typed): Typed {
  const needsOrder = operator !== '==' && operator !== '!=';
  if (needsOrder && left.type.kind === 'DT_BOOL' && left.source.kind === 'chain') {
    throw new Problem(site.source, 'Comparisons do not chain. Write a < b && b < c, or use BETWEEN.');
  }
  const { keys, isText } = comparable(site, [left, right], needsOrder);
  return applied(site, BOOLEAN, isText ? onText(operator, site.scope.locale) : ON_KEYS[operator], keys);
}
