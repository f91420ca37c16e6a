import { encodeText } from './code-pages.ts';
import { unreadable, type Conversion } from './conversion.ts';
import { ERROR_CODES, ValueFault } from './faults.ts';
import { describeValue, formatBytes } from './format.ts';
import { familyOf, formatType, type DataType } from './types.ts';
import type { Whole } from './values.ts';
import { bitsOf } from './whole.ts';

const GUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Windows stores a GUID's first three groups least significant byte first. The order is its own inverse. */
const GUID_BYTE_ORDER = [3, 2, 1, 0, 5, 4, 7, 6, 8, 9, 10, 11, 12, 13, 14, 15];

function reorderGuid(bytes: Uint8Array): Uint8Array {
  return Uint8Array.from(GUID_BYTE_ORDER, (index) => bytes[index]);
}

function parseHex(hex: string): Uint8Array {
  return new Uint8Array(hex.length / 2).map((_, index) => parseInt(hex.slice(index * 2, index * 2 + 2), 16));
}

function bytesReader(from: DataType, to: DataType): (value: never) => Uint8Array {
  if (from.kind === 'DT_BYTES' || from.kind === 'DT_IMAGE') return (bytes: Uint8Array) => bytes;
  if (from.kind === 'DT_GUID') return (guid: string) => reorderGuid(parseHex(guid.replaceAll('-', '')));
  if (familyOf(from) === 'integer') {
    const length = bitsOf(from) / 8;
    return (value: Whole) => new Uint8Array(BigInt64Array.of(BigInt(value)).buffer).slice(0, length);
  }
  if (to.kind === 'DT_IMAGE') return (text: string) => encodeText(text, from.codePage);
  return (text: string) => {
    const hex = text.trim().replace(/^0x/i, '');
    if (hex.length % 2 === 0 && !/[^\da-f]/i.test(hex)) return parseHex(hex);
    throw unreadable(text, from, 'pairs of hexadecimal digits');
  };
}

/** To DT_BYTES or DT_IMAGE. */
export function toBytes(from: DataType, to: DataType): Conversion {
  const read = bytesReader(from, to);
  const { length = Infinity } = to;
  return (value) => {
    const bytes = read(value as never);
    if (bytes.length <= length) return bytes;
    const message = `${describeValue(value, from)} has ${bytes.length} bytes and is too long for ${formatType(to)}.`;
    throw new ValueFault(ERROR_CODES.truncation, message, bytes.slice(0, length));
  };
}

/** A GUID is held in capitals, without braces. */
export function toGuid(from: DataType): Conversion {
  return (value) => {
    if (typeof value === 'string') {
      const guid = value.trim().replace(/^\{(.*)\}$/, '$1');
      if (GUID.test(guid)) return guid.toUpperCase();
    } else if (value instanceof Uint8Array && value.length === GUID_BYTE_ORDER.length) {
      return formatBytes(reorderGuid(value)).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
    }
    throw unreadable(value, from, 'a GUID');
  };
}
