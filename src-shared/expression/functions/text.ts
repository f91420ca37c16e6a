import { encodeText } from '../../data/code-pages.ts';
import { INT32, TEXT, type DataType } from '../../data/types.ts';
import type { Whole } from '../../data/values.ts';
import { bitsOf } from '../../data/whole.ts';
import { textType } from '../literals.ts';
import { applied, type Operation } from '../typed.ts';
import { giving, type FunctionDefinition } from './definition.ts';
import * as text from './text-operations.ts';

/** For a result no longer than the first argument, nor than a literal at `lengthAt`. */
function partOfText(run: Operation['run'], lengthAt?: number): Pick<FunctionDefinition, 'returns' | 'build'> {
  return {
    returns: TEXT.kind,
    build: (site, operands) => {
      const limit = lengthAt === undefined ? undefined : operands[lengthAt];
      const most = limit?.kind === 'constant' ? Number(limit.value) : Infinity;
      return applied(site, textType(Math.min(operands[0].type.length ?? Infinity, most)), { run }, operands);
    },
  };
}

function lengthOf({ kind, codePage }: DataType): Operation['run'] {
  if (kind === 'DT_TEXT') return (value: string) => encodeText(value, codePage).length;
  return kind === 'DT_NTEXT'
    ? (value: string) => value.length * 2
    : (value: string | Uint8Array) => value.length;
}

export const TEXT_FUNCTIONS: readonly FunctionDefinition[] = [
  {
    name: 'CODEPOINT',
    parameters: [['text', 'text']],
    description: 'The UTF-16 code of the first character; NULL for empty text.',
    example: ['CODEPOINT("Apple")', '65'],
    ...giving({ kind: 'DT_UI2' }, (value: string) => (value === '' ? null : value.charCodeAt(0))),
  },
  {
    name: 'FINDSTRING',
    parameters: [
      ['text', 'text'],
      ['search', 'text'],
      ['occurrence', 'count'],
    ],
    description: 'The position of the given occurrence of the search text, from 1; 0 when there is none.',
    example: ['FINDSTRING("banana", "an", 2)', '4'],
    ...giving(INT32, text.findString),
  },
  {
    name: 'HEX',
    parameters: [['number', 'integer']],
    returns: TEXT.kind,
    description: 'A whole number in hexadecimal capitals, with no prefix or padding.',
    example: ['HEX(255)', '"FF"'],
    build: (site, [operand]) => {
      const bits = bitsOf(operand.type);
      const run = (value: Whole): string => BigInt.asUintN(bits, BigInt(value)).toString(16).toUpperCase();
      return applied(site, textType(bits / 4), { run }, [operand]);
    },
  },
  {
    name: 'LEFT',
    parameters: [
      ['text', 'text'],
      ['length', 'count'],
    ],
    description: 'The first characters of the text.',
    example: ['LEFT("harbour", 4)', '"harb"'],
    ...partOfText(text.left, 1),
  },
  {
    name: 'LEN',
    parameters: [['text', 'textOrStream']],
    returns: INT32.kind,
    description: 'The number of characters, outer spaces included; of bytes, for a stream.',
    example: ['LEN("lock ")', '5'],
    build: (site, [operand]) => applied(site, INT32, { run: lengthOf(operand.type) }, [operand]),
  },
  {
    name: 'LOWER',
    parameters: [['text', 'text']],
    description: 'The text in small letters.',
    example: ['LOWER("Weir")', '"weir"'],
    ...partOfText(text.lower),
  },
  {
    name: 'LTRIM',
    parameters: [['text', 'text']],
    description: 'The text without leading spaces. Tabs and other white space stay.',
    example: ['LTRIM("  a ")', '"a "'],
    ...partOfText(text.trimStart),
  },
  {
    name: 'REPLACE',
    parameters: [
      ['text', 'text'],
      ['search', 'text'],
      ['replacement', 'text'],
    ],
    description: 'The text with every occurrence of the search text replaced. Case matters.',
    example: ['REPLACE("1-2-3", "-", "/")', '"1/2/3"'],
    ...giving(TEXT, text.replace),
  },
  {
    name: 'REPLICATE',
    parameters: [
      ['text', 'text'],
      ['times', 'count'],
    ],
    description: 'The text repeated.',
    example: ['REPLICATE("ab", 3)', '"ababab"'],
    ...giving(TEXT, text.replicate),
  },
  {
    name: 'REVERSE',
    parameters: [['text', 'text']],
    description: 'The characters in reverse order.',
    example: ['REVERSE("flow")', '"wolf"'],
    ...partOfText(text.reverse),
  },
  {
    name: 'RIGHT',
    parameters: [
      ['text', 'text'],
      ['length', 'count'],
    ],
    description: 'The last characters of the text.',
    example: ['RIGHT("harbour", 3)', '"our"'],
    ...partOfText(text.right, 1),
  },
  {
    name: 'RTRIM',
    parameters: [['text', 'text']],
    description: 'The text without trailing spaces. Tabs and other white space stay.',
    example: ['RTRIM(" a  ")', '" a"'],
    ...partOfText(text.trimEnd),
  },
  {
    name: 'SUBSTRING',
    parameters: [
      ['text', 'text'],
      ['start', 'count'],
      ['length', 'count'],
    ],
    description: 'A part of the text. The first character is at 1.',
    example: ['SUBSTRING("harbour", 2, 3)', '"arb"'],
    ...partOfText(text.substring, 2),
  },
  {
    name: 'TOKEN',
    parameters: [
      ['text', 'text'],
      ['delimiters', 'text'],
      ['occurrence', 'count'],
    ],
    description: 'One of the pieces between delimiter characters. Empty pieces do not count.',
    example: ['TOKEN("a;;b,c", ";,", 2)', '"b"'],
    ...partOfText(text.token),
  },
  {
    name: 'TOKENCOUNT',
    parameters: [
      ['text', 'text'],
      ['delimiters', 'text'],
    ],
    description: 'How many pieces TOKEN finds; 1 for empty text.',
    example: ['TOKENCOUNT("a;;b,c", ";,")', '3'],
    ...giving(INT32, text.tokenCount),
  },
  {
    name: 'TRIM',
    parameters: [['text', 'text']],
    description: 'The text without leading and trailing spaces. Tabs and other white space stay.',
    example: ['TRIM("  a b ")', '"a b"'],
    ...partOfText(text.trim),
  },
  {
    name: 'UPPER',
    parameters: [['text', 'text']],
    description: 'The text in capitals. No character becomes two, so ß stays.',
    example: ['UPPER("Weir")', '"WEIR"'],
    ...partOfText(text.upper),
  },
];
