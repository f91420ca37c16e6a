// Type errors, worded for whoever wrote the expression and with the cast that would mend them.

import { canConvert } from '../data/convert.ts';
import { DATE, DOUBLE, familyOf, formatType, isNumeric, type DataType } from '../data/types.ts';
import { cutShort, Problem, replacement, spanOf, type Fix } from './diagnostic.ts';
import { quoteText } from './literals.ts';
import { isCompound, textLiteralOf, ungrouped } from './syntax.ts';
import { nodesOf, type Site, type Typed } from './typed.ts';

/** Wide enough for any number, date or GUID. */
export const CAST_TEXT: DataType = { kind: 'DT_WSTR', length: 50 };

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

function textFixes(site: Site, text: Typed, other: Typed): Fix[] {
  const literal = textLiteralOf(text.source);
  if (literal === undefined) {
    const isWritten = ungrouped(other.source).kind === 'literal' && isNumeric(other.type);
    const quoting = isWritten ? [replacement(other.source, quoteText(textOf(site, other)))] : [];
    const isSpellable = other.type.kind !== 'DT_BYTES' || other.type.length !== undefined;
    const target = isNumeric(other.type) ? DOUBLE : other.type;
    return [...(isSpellable ? castFixes(site, text, target) : []), ...quoting];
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
  const fixes = [...given, ...(isMixed ? textFixes(site, text, other) : [])];
  const message = `Cannot ${action} these: ${describe(site, a)} and ${describe(site, b)}.`;
  const way = isMixed ? whyText([text]) : '';
  return new Problem(spanOf(a.source, b.source), `${message}${way || ' Cast one of them.'}`, ...fixes);
}
