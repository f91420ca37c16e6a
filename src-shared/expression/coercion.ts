import { converter } from '../data/convert.ts';
import { isTimeOnly } from '../data/temporal.ts';
import { DOUBLE, familyOf, INT64, isNumeric, isSameType, scaleOf, TIMESTAMP } from '../data/types.ts';
import type { DataType, TypeKind } from '../data/types.ts';
import { bitsOf, isUnsigned, MOST_DIGITS, precisionOf } from '../data/whole.ts';
import { textType } from './literals.ts';
import { castFixes, mismatch } from './mismatch.ts';
import { adapted, type Operation, type Site, type Typed } from './typed.ts';

export function numericType(precision: number, scale: number): DataType {
  return { kind: 'DT_NUMERIC', precision: Math.min(precision, MOST_DIGITS), scale };
}

export function wholeDigitsOf(type: DataType): number {
  return precisionOf(type) - scaleOf(type);
}

function commonInteger(a: DataType, b: DataType): DataType | undefined {
  if (isUnsigned(a) === isUnsigned(b)) return bitsOf(a) >= bitsOf(b) ? a : b;
  const [signed, unsigned] = isUnsigned(a) ? [b, a] : [a, b];
  const bits = Math.max(bitsOf(signed), 2 * bitsOf(unsigned));
  return bits > 64 ? undefined : { kind: `DT_I${bits / 8}` as TypeKind };
}

function commonNumber(a: DataType, b: DataType): DataType | undefined {
  if (a.kind === 'DT_R8' || b.kind === 'DT_R8') return DOUBLE;
  if (a.kind === 'DT_R4' || b.kind === 'DT_R4') return { kind: 'DT_R4' };
  if (a.kind === 'DT_CY' && b.kind === 'DT_CY') return a;
  if (familyOf(a) === 'integer' && familyOf(b) === 'integer') return commonInteger(a, b);
  const scale = Math.max(scaleOf(a), scaleOf(b));
  return numericType(Math.max(wholeDigitsOf(a), wholeDigitsOf(b)) + scale, scale);
}

function commonTemporal(a: DataType, b: DataType): DataType | undefined {
  if (isTimeOnly(a) !== isTimeOnly(b)) return undefined;
  if (isSameType(a, b)) return a;
  const precise: readonly TypeKind[] = ['DT_DBTIMESTAMPOFFSET', 'DT_DBTIMESTAMP2', 'DT_DBTIME2'];
  const kind = precise.find((each) => each === a.kind || each === b.kind);
  return kind ? { kind, scale: Math.max(scaleOf(a), scaleOf(b)) } : TIMESTAMP;
}

/** The type in which two operands meet, if they can. */
export function commonType(a: DataType, b: DataType): DataType | undefined {
  if (isNumeric(a) && isNumeric(b)) return commonNumber(a, b);
  if (familyOf(a) !== familyOf(b)) return undefined;
  if (familyOf(a) === 'temporal') return commonTemporal(a, b);
  const length = Math.max(a.length ?? Infinity, b.length ?? Infinity);
  if (familyOf(a) === 'text') return textType(length);
  if (familyOf(a) === 'bytes') return length === Infinity ? { kind: a.kind } : { kind: a.kind, length };
  return isSameType(a, b) ? a : undefined;
}

/** The type in which all of `nodes` meet; `action` words the problem when there is none. */
export function meet(site: Site, action: string, nodes: readonly Typed[]): DataType {
  return nodes.reduce((type, node) => {
    const common = commonType(type, node.type);
    if (common) return common;
    const other = nodes.find((each) => !commonType(each.type, node.type)) ?? nodes[0];
    const unsigned = isNumeric(other.type) && isNumeric(node.type) ? [other, node] : [];
    const fixes = unsigned.flatMap((each) => (isUnsigned(each.type) ? castFixes(site, each, INT64) : []));
    throw mismatch(site, action, other, node, ...fixes);
  }, nodes[0].type);
}

export function conversion(site: Site, from: DataType, to: DataType): Operation {
  return { run: converter(from, to, { locale: site.scope.locale }), mayTruncate: !isNumeric(to) };
}

/** `node` in a type that `commonType` chose, or as a DT_R8. */
export function widened(site: Site, node: Typed, type: DataType): Typed {
  const family = familyOf(type);
  const isSmallInteger = familyOf(node.type) === 'integer' && bitsOf(node.type) < 64;
  if (isSameType(node.type, type) || family === 'text' || family === 'bytes' || family === 'integer')
    return node;
  if (type.kind === 'DT_R8' && (isSmallInteger || node.type.kind === 'DT_R4')) return node;
  if (type.kind === 'DT_R8' && familyOf(node.type) === 'integer') return adapted(node, type, { run: Number });
  return adapted(node, type, conversion(site, node.type, type));
}
