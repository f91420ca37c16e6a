import { makeType, TYPE_KINDS, type DataType } from '../data/types.ts';
import { nearestName } from '../names.ts';
import { messageOf } from '../user-error.ts';
import { cutShort, Problem, replacement, spanOf } from './diagnostic.ts';
import { readNumber } from './literals.ts';
import type { Syntax } from './syntax.ts';
import type { TokenStream } from './token-stream.ts';
import { isTypeName, type Token } from './tokenizer.ts';

/** A name with its brackets taken off. Inside them `]]` stands for `]`. */
export function readName(token: Token, spelling = token.text): string {
  if (spelling.startsWith('#')) {
    const message = `${cutShort(spelling)} is a lineage ID, which means something only inside its SSIS package. Write the column's name.`;
    throw new Problem(token, message);
  }
  if (!spelling.startsWith('[')) return spelling;
  if (/^\[(?:[^\]]|\]\])*\]$/.test(spelling)) return spelling.slice(1, -1).replaceAll(']]', ']');
  throw new Problem(token, 'This name has no closing bracket.');
}

export function parseVariable(stream: TokenStream): Syntax {
  const token = stream.next();
  const name = readName(token, token.text.slice(1));
  if (name.includes('::') && token.text[1] !== '[') {
    stream.note(token, 'A variable with a namespace needs brackets.', replacement(token, `@[${name}]`));
  }
  return { kind: 'variable', name, ...spanOf(token) };
}

export function parseColumn(stream: TokenStream): Syntax {
  const token = stream.next();
  const name = readName(token);
  if (!stream.take('.')) return { kind: 'column', name, ...spanOf(token) };
  if (stream.peek().kind !== 'column') throw stream.expected("a column's name after the component's");
  return { kind: 'column', component: name, name: readName(stream.next()), ...stream.spanFrom(token) };
}

/** At `(`: whether a type follows, be it misspelt, and not a column such as `DT_CREATED`. */
export function isAtCast(stream: TokenStream): boolean {
  const { text } = stream.peek(1);
  if (!/^dt_/i.test(text)) return false;
  if (stream.isAt(',', 2)) return true;
  return stream.isAt(')', 2) && (isTypeName(text) || stream.startsOperand(3));
}

const USUAL_PARAMETERS = { length: 50, precision: 18, scale: 2, codePage: 1252 };

/** Reads `(DT_NUMERIC,18,2)`. */
export function parseTypeInBrackets(stream: TokenStream): DataType {
  stream.next();
  if (!['type', 'column'].includes(stream.peek().kind)) throw stream.expected('a data type such as DT_I4');
  const name = stream.next();
  const values: number[] = [];
  while (stream.take(',')) {
    const sign = stream.take('-') ? -1 : 1;
    if (stream.peek().kind !== 'number') throw stream.expected('a whole number');
    const { type, value } = readNumber(stream.next());
    values.push(/^DT_U?I/.test(type.kind) ? sign * Number(value) : NaN);
  }
  const span = stream.spanFrom(name);
  if (!stream.take(')')) throw stream.expected(') after the data type');
  try {
    return makeType(name.text, values);
  } catch (error) {
    const [kind, { parameters = [] } = {}] =
      Object.entries(TYPE_KINDS).find(([each]) => each === nearestName(Object.keys(TYPE_KINDS), name.text)) ??
      [];
    const mended = [kind, ...parameters.map((each, index) => values.at(index) ?? USUAL_PARAMETERS[each])];
    const isMended = kind !== undefined && (!isTypeName(name.text) || values.length !== parameters.length);
    throw new Problem(span, messageOf(error), ...(isMended ? [replacement(span, mended.join(','))] : []));
  }
}
