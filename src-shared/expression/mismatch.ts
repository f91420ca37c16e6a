// Type errors, worded for whoever wrote the expression and with the cast that would mend them.

import { canConvert } from '../data/convert.ts';
import { DATE, DOUBLE, familyOf, formatType, isNumeric, scaleOf, type DataType } from '../data/types.ts';
import { MOST_DIGITS, precisionOf } from '../data/whole.ts';
import { cutShort, Problem, replacement, spanOf, type Fix } from './diagnostic.ts';
import { quoteText } from './literals.ts';
import { isCompound, textLiteralOf } from './syntax.ts';
import { nodesOf, type Site, type Typed } from './typed.ts';

/** Wide enough for any number, date or GUID. */
export const CAST_TEXT: DataType = { kind: 'DT_WSTR', length: 50 };

const DIGITS_OF_A_DOUBLE = 15;

const FAMILY_NOUNS = {
  boolean: 'a Boolean',
  integer: 'a whole number',
  float: 'a number',
  decimal: 'a number',
  text: 'text',
  bytes: 'bytes',
  blob: 'a stream',
  guid: 'a GUID',
  temporal: 'a date or time',
};

export function textOf(site: Site, node: Typed): string {
  return site.text.slice(node.source.start, node.source.end);
}

/** "Price is a number (DT_R8)". */
export function describe(site: Site, node: Typed): string {
  return `${cutShort(textOf(site, node))} is ${FAMILY_NOUNS[familyOf(node.type)]} (${node.type.kind})`;
}

/** Why the text columns that `nodes` read are text, as sentences to append. */
function whyText(nodes: readonly Typed[]): string {
  const read = nodes.filter((node) => familyOf(node.type) === 'text').flatMap(nodesOf);
  const reason = read.find((node) => node.kind === 'column' && node.column.whyText !== undefined);
  return reason?.kind === 'column' ? ` ${reason.column.whyText ?? ''}` : '';
}

/** No fix where the cast is illegal. */
export function castFixes(site: Site, node: Typed, type: DataType): Fix[] {
  if (!canConvert(node.type, type)) return [];
  const text = textOf(site, node);
  const cast = `(${formatType(type)})${isCompound(node.source) ? `(${text})` : text}`;
  return [replacement(node.source, cast, `Cast ${cutShort(text)} to ${formatType(type)}`)];
}

/** `rule` is the start of a sentence, such as "LEN needs text"; `castTo` a type that would satisfy it. */
export function wrongType(site: Site, node: Typed, rule: string, castTo?: DataType): Problem {
  const fixes = castTo ? castFixes(site, node, castTo) : [];
  return new Problem(node.source, `${rule}, but ${describe(site, node)}.${whyText([node])}`, ...fixes);
}

/** What to read text as, to meet a number of `type`: a double, unless that has too few digits. */
function numberBeside(type: DataType): DataType {
  if (familyOf(type) === 'float' || precisionOf(type) <= DIGITS_OF_A_DOUBLE) return DOUBLE;
  return { kind: 'DT_NUMERIC', precision: MOST_DIGITS, scale: Math.max(scaleOf(type), 10) };
}

/** In a comparison, the cast behind a CANCAST: the value that made a column text would fail a bare one. */
function guardedFixes({ text, source }: Site, cast: Fix): Fix[] {
  const isComparison = source.kind === 'chain' && /^[<>=!]/.test(source.links[0].operator);
  if (!isComparison) return [];
  const comparison = text.slice(source.start, cast.start) + cast.text + text.slice(cast.end, source.end);
  const title = `${cast.title}, and match no row where that fails`;
  return [replacement(source, `(CANCAST(${cast.text}) && ${comparison})`, title)];
}

/** Puts quotes around `node` if it is spelled like `pattern`. */
function quotingFixes(site: Site, node: Typed, pattern: RegExp): Fix[] {
  const text = textOf(site, node);
  return pattern.test(text) ? [replacement(node.source, quoteText(text))] : [];
}

function textFixes(site: Site, text: Typed, other: Typed): Fix[] {
  const literal = textLiteralOf(text.source);
  if (literal === undefined) {
    const quoting = quotingFixes(site, other, /^-?[\d.]+$/);
    const isSpellable = other.type.kind !== 'DT_BYTES' || other.type.length !== undefined;
    const casts = isSpellable
      ? castFixes(site, text, isNumeric(other.type) ? numberBeside(other.type) : other.type)
      : [];
    return [...casts, ...casts.flatMap((cast) => guardedFixes(site, cast)), ...quoting];
  }
  const unquoted = isNumeric(other.type) ? /^-?(?:\d{1,9}|\d+\.\d+)$/ : /^(?:true|false)$/i;
  if (unquoted.test(literal)) return [replacement(text.source, literal, 'Remove the quotes')];
  if (familyOf(other.type) === 'temporal')
    return castFixes(site, text, literal.includes(':') ? other.type : DATE);
  return other.type.kind === 'DT_GUID'
    ? castFixes(site, text, other.type)
    : castFixes(site, other, CAST_TEXT);
}

/** For two values that `action`, such as "compare", cannot take together. */
export function mismatch(site: Site, action: string, a: Typed, b: Typed, ...given: Fix[]): Problem {
  const [text, other] = familyOf(a.type) === 'text' ? [a, b] : [b, a];
  const isMixed = familyOf(text.type) === 'text' && familyOf(other.type) !== 'text';
  const bareDates = [a, b].flatMap((node) => quotingFixes(site, node, /^\d{4}-\d\d-\d\d$/));
  const fixes = [...given, ...bareDates, ...(isMixed ? textFixes(site, text, other) : [])];
  const message = `Cannot ${action} these: ${describe(site, a)} and ${describe(site, b)}.`;
  const way = isMixed ? whyText([text]) : '';
  return new Problem(spanOf(a.source, b.source), `${message}${way || ' Cast one of them.'}`, ...fixes);
}
