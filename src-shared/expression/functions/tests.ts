// Sluice's additions to the language.

import { attempt, ValueFault } from '../../data/faults.ts';
import { composed, isSameText, textComparer } from '../../data/text-order.ts';
import { BOOLEAN } from '../../data/types.ts';
import type { Value } from '../../data/values.ts';
import { comparable, type Key } from '../comparison.ts';
import { Problem } from '../diagnostic.ts';
import { runOperation } from '../evaluate.ts';
import { checkMembership } from '../membership.ts';
import { textLiteralOf, ungrouped } from '../syntax.ts';
import { applied, type Site, type Typed } from '../typed.ts';
import { giving, type FunctionDefinition } from './definition.ts';
import { compilePattern } from './regex.ts';
import { upper } from './text-operations.ts';

function buildIn(site: Site, operands: readonly Typed[]): Typed {
  const { keys, isText } = comparable(site, operands, false);
  return checkMembership(site, keys, isText);
}

function buildBetween(site: Site, operands: readonly Typed[]): Typed {
  const { keys, isText } = comparable(site, operands, true);
  const compare = isText ? textComparer(site.scope.locale) : undefined;
  const run = compare
    ? (value: string, low: string, high: string) => compare(value, low) >= 0 && compare(value, high) <= 0
    : (value: Key, low: Key, high: Key) => value >= low && value <= high;
  return applied(site, BOOLEAN, { run }, keys);
}

function buildNullSafeEquals(site: Site, operands: readonly Typed[]): Typed {
  const { keys, isText } = comparable(site, operands, false);
  const run = (a: Key | null, b: Key | null): boolean =>
    a === b || (isText && a !== null && b !== null && isSameText(a as string, b as string));
  return applied(site, BOOLEAN, { run, takesNull: true }, keys);
}

function buildCanCast(site: Site, [cast]: readonly Typed[]): Typed {
  if (cast.kind !== 'apply' || ungrouped(cast.source).kind !== 'cast') {
    throw new Problem(cast.source, 'CANCAST takes a cast, as in CANCAST((DT_I4)Code).');
  }
  const [{ operation }] = cast.steps;
  const run = (value: Value): boolean =>
    !(attempt(() => runOperation(operation, [value])) instanceof ValueFault);
  return applied(site, BOOLEAN, { run, takesNull: true }, [cast.first]);
}

function buildRegexMatch(site: Site, operands: readonly Typed[]): Typed {
  let last: { pattern: string; test: (text: string) => boolean } | undefined;
  const run = (text: string, pattern: string): boolean => {
    if (last?.pattern !== pattern) last = { pattern, test: compilePattern(pattern) };
    return last.test(text);
  };
  const literal = textLiteralOf(operands[1].source);
  const trial = literal === undefined ? undefined : attempt(() => run('', literal));
  if (trial instanceof ValueFault) throw new Problem(operands[1].source, trial.message);
  return applied(site, BOOLEAN, { run }, operands);
}

const DEFINITIONS: readonly FunctionDefinition[] = [
  {
    name: 'BETWEEN',
    parameters: [
      ['value', 'any'],
      ['low', 'any'],
      ['high', 'any'],
    ],
    returns: BOOLEAN.kind,
    description: 'Whether a number, text or date lies in a range, both ends included.',
    example: ['BETWEEN(10, 1, 10)', 'TRUE'],
    build: buildBetween,
  },
  {
    name: 'CANCAST',
    parameters: [['cast', 'any']],
    returns: BOOLEAN.kind,
    description: 'Whether a cast would succeed, with no error or truncation. A cast of NULL does.',
    example: ['CANCAST((DT_I4)"12 kg")', 'FALSE'],
    build: buildCanCast,
  },
  {
    name: 'CONTAINS',
    parameters: [
      ['text', 'text'],
      ['search', 'text'],
    ],
    description: 'Whether the search text occurs in the text. Case matters.',
    example: ['CONTAINS("harbour", "arb")', 'TRUE'],
    ...giving(BOOLEAN, (text: string, search: string) => composed(text).includes(composed(search))),
  },
  {
    name: 'ENDSWITH',
    parameters: [
      ['text', 'text'],
      ['suffix', 'text'],
    ],
    description: 'Whether the text ends with the suffix. Case matters.',
    example: ['ENDSWITH("sales.csv", ".csv")', 'TRUE'],
    ...giving(BOOLEAN, (text: string, suffix: string) => composed(text).endsWith(composed(suffix))),
  },
  {
    name: 'EQUALSIGNORECASE',
    parameters: [
      ['text', 'text'],
      ['other', 'text'],
    ],
    description: 'Whether two texts are equal but for letter case. Accents and spaces matter.',
    example: ['EQUALSIGNORECASE("Oslo", "OSLO")', 'TRUE'],
    ...giving(BOOLEAN, (a: string, b: string) => isSameText(upper(composed(a)), upper(composed(b)))),
  },
  {
    name: 'IN',
    parameters: [
      ['value', 'any'],
      ['item', 'any'],
    ],
    repeatsLast: true,
    returns: BOOLEAN.kind,
    description: 'Whether the value equals one of the items. With no match, a NULL item makes it NULL.',
    example: ['IN("DE", "AT", "CH", "DE")', 'TRUE'],
    build: buildIn,
  },
  {
    name: 'NULLSAFEEQUALS',
    parameters: [
      ['value', 'any'],
      ['other', 'any'],
    ],
    returns: BOOLEAN.kind,
    description: 'As ==, but never NULL: two NULLs are equal, and a NULL equals nothing else.',
    example: ['NULLSAFEEQUALS(NULL(DT_I4), 0)', 'FALSE'],
    build: buildNullSafeEquals,
  },
  {
    name: 'REGEXMATCH',
    parameters: [
      ['text', 'text'],
      ['pattern', 'text'],
    ],
    returns: BOOLEAN.kind,
    description: 'Whether a regular expression in RE2 syntax matches anywhere in the text, in linear time.',
    example: [String.raw`REGEXMATCH("AB-1234", "^[A-Z]{2}-\\d+$")`, 'TRUE'],
    build: buildRegexMatch,
  },
  {
    name: 'STARTSWITH',
    parameters: [
      ['text', 'text'],
      ['prefix', 'text'],
    ],
    description: 'Whether the text starts with the prefix. Case matters.',
    example: ['STARTSWITH("harbour", "har")', 'TRUE'],
    ...giving(BOOLEAN, (text: string, prefix: string) => composed(text).startsWith(composed(prefix))),
  },
];

export const TEST_FUNCTIONS = DEFINITIONS.map((definition) => ({ ...definition, isAddition: true }));
