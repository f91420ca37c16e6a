import { failedFunction, refuseHugeResult } from '../run-faults.ts';

const SPACE = 0x20;

function requireAtLeast(least: number, value: number, what: string): void {
  if (value < least) throw failedFunction(`${what} must be ${least} or more, but it is ${value}.`);
}

/** Where a mapping would expand a character or depend on its neighbours, each is mapped alone or left. */
function mapEach(text: string, map: (character: string) => string): string {
  return Array.from(text, (each) => (map(each).length === each.length ? map(each) : each)).join('');
}

export function upper(text: string): string {
  const mapped = text.toUpperCase();
  return mapped.length === text.length ? mapped : mapEach(text, (each) => each.toUpperCase());
}

export function lower(text: string): string {
  const mapped = text.toLowerCase();
  return mapped.length === text.length && !text.includes('Σ')
    ? mapped
    : mapEach(text, (each) => each.toLowerCase());
}

export function trimStart(text: string): string {
  let start = 0;
  while (start < text.length && text.charCodeAt(start) === SPACE) start++;
  return start === 0 ? text : text.slice(start);
}

export function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && text.charCodeAt(end - 1) === SPACE) end--;
  return end === text.length ? text : text.slice(0, end);
}

export function trim(text: string): string {
  return trimEnd(trimStart(text));
}

export function left(text: string, length: number): string {
  requireAtLeast(0, length, 'The length for LEFT');
  return text.slice(0, length);
}

export function right(text: string, length: number): string {
  requireAtLeast(0, length, 'The length for RIGHT');
  return text.slice(Math.max(text.length - length, 0));
}

export function substring(text: string, start: number, length: number): string {
  requireAtLeast(1, start, 'The start for SUBSTRING');
  requireAtLeast(0, length, 'The length for SUBSTRING');
  return text.slice(start - 1, start - 1 + length);
}

export function findString(text: string, search: string, occurrence: number): number {
  requireAtLeast(1, occurrence, 'The occurrence for FINDSTRING');
  if (search === '') return 0;
  let position = text.indexOf(search) + 1;
  for (let found = 1; found < occurrence && position > 0; found++)
    position = text.indexOf(search, position) + 1;
  return position;
}

export function replace(text: string, search: string, replacement: string): string {
  if (search === '') return text;
  let result = '';
  let from = 0;
  for (let at = text.indexOf(search); at >= 0; at = text.indexOf(search, from)) {
    refuseHugeResult(result.length + replacement.length + text.length - from - search.length);
    result += text.slice(from, at) + replacement;
    from = at + search.length;
  }
  return from === 0 ? text : result + text.slice(from);
}

export function replicate(text: string, times: number): string {
  requireAtLeast(0, times, 'The count for REPLICATE');
  refuseHugeResult(text.length * times);
  return text === '' ? text : text.repeat(times);
}

export function reverse(text: string): string {
  return Array.from(text).reverse().join('');
}

/** The token numbered `wanted` or, where there are fewer, how many there are. */
function scanTokens(text: string, delimiters: string, wanted: number): string | number {
  if (delimiters === '') throw failedFunction('TOKEN and TOKENCOUNT need at least one delimiter.');
  const only = delimiters.length === 1 ? delimiters.charCodeAt(0) : undefined;
  let count = 0;
  let start = 0;
  for (let index = 0, width = 1; index <= text.length; index += width) {
    if (index < text.length) {
      const code = text.codePointAt(index) ?? 0;
      width = code > 0xffff ? 2 : 1;
      if (only === undefined ? !delimiters.includes(text.slice(index, index + width)) : code !== only)
        continue;
    }
    if (index > start && ++count === wanted) return text.slice(start, index);
    start = index + width;
  }
  return count;
}

export function token(text: string, delimiters: string, occurrence: number): string {
  requireAtLeast(1, occurrence, 'The occurrence for TOKEN');
  const found = scanTokens(text, delimiters, occurrence);
  return typeof found === 'string' ? found : '';
}

export function tokenCount(text: string, delimiters: string): number {
  const count = scanTokens(text, delimiters, Infinity) as number;
  return text === '' ? 1 : count;
}
