import { DOUBLE, familyOf, INT32, isNumeric, TIMESTAMP, type DataType } from '../data/types.ts';
import { nearestName } from '../names.ts';
import { countOf, quoted } from '../wording.ts';
import { widened } from './coercion.ts';
import { Problem, replacement } from './diagnostic.ts';
import { findDatePart } from './functions/date-parts.ts';
import { signatureOf, type Accepts, type FunctionDefinition } from './functions/definition.ts';
import { findFunction, FUNCTIONS } from './functions/table.ts';
import { quoteText } from './literals.ts';
import { CAST_TEXT, wrongType } from './mismatch.ts';
import { FOREIGN_FUNCTIONS } from './sql-habits.ts';
import type { Syntax, SyntaxOf } from './syntax.ts';
import type { Site, Typed } from './typed.ts';

interface Requirement {
  readonly noun: string;
  readonly holds: (type: DataType) => boolean;
  readonly castTo?: DataType;
  /** The argument reaches the function as a plain JavaScript number. */
  readonly asDouble?: boolean;
}

const INTEGER: Requirement = {
  noun: 'a whole number',
  holds: (type) => familyOf(type) === 'integer',
  castTo: INT32,
};
const NUMBER: Requirement = { noun: 'a number', holds: isNumeric, castTo: DOUBLE };

const REQUIREMENTS: Record<Accepts, Requirement> = {
  any: { noun: 'a value', holds: () => true },
  text: { noun: 'text', holds: (type) => familyOf(type) === 'text', castTo: CAST_TEXT },
  textOrStream: {
    noun: 'text',
    holds: (type) => ['text', 'blob'].includes(familyOf(type)),
    castTo: CAST_TEXT,
  },
  integer: INTEGER,
  count: { ...INTEGER, asDouble: true },
  number: NUMBER,
  double: { ...NUMBER, asDouble: true },
  date: { noun: 'a date', holds: (type) => familyOf(type) === 'temporal', castTo: TIMESTAMP },
};

function unknownFunction({ name, nameSpan }: SyntaxOf<'call'>): Problem {
  const foreign = FOREIGN_FUNCTIONS.get(name.toUpperCase());
  const meant = foreign
    ? foreign.rename
    : nearestName(
        FUNCTIONS.map((each) => each.name),
        name,
      );
  const advice = foreign?.advice ?? (meant && `Did you mean ${meant}?`);
  const message = `There is no function ${quoted(name)}.${advice ? ` ${advice}` : ''}`;
  return new Problem(nameSpan, message, ...(meant ? [replacement(nameSpan, meant)] : []));
}

function requireCount(definition: FunctionDefinition, source: SyntaxOf<'call'>): void {
  const { name, parameters, repeatsLast } = definition;
  const given = source.operands.length;
  if (given === parameters.length || (repeatsLast && given > parameters.length)) return;
  const count = `${repeatsLast ? 'at least ' : ''}${countOf(parameters.length, 'argument')}`;
  const message = `${name} takes ${count}, not ${given}: ${signatureOf(definition)}.`;
  if (name !== 'ISNULL' || given !== 2) throw new Problem(source, message);
  throw new Problem(
    source,
    `${message} REPLACENULL replaces a NULL.`,
    replacement(source.nameSpan, 'REPLACENULL'),
  );
}

/** Transact-SQL writes DATEADD(day, …). A column cannot be a date part, so this is never one. */
function refuseBareDatePart(operand: Syntax): void {
  if (operand.kind !== 'column' || !findDatePart(operand.name)) return;
  throw new Problem(
    operand,
    'A date part goes in double quotes.',
    replacement(operand, quoteText(operand.name)),
  );
}

export function checkCall(site: Site, source: SyntaxOf<'call'>, check: (operand: Syntax) => Typed): Typed {
  const definition = findFunction(source.name);
  if (!definition) throw unknownFunction(source);
  requireCount(definition, source);
  const { name, parameters } = definition;
  const operands = source.operands.map((operand, index) => {
    const [parameter, accepts] = parameters[Math.min(index, parameters.length - 1)];
    const { noun, holds, castTo, asDouble } = REQUIREMENTS[accepts];
    if (parameter === 'part') refuseBareDatePart(operand);
    const node = check(operand);
    if (!holds(node.type)) throw wrongType(site, node, `${name} needs ${noun} as its ${parameter}`, castTo);
    return asDouble ? widened(site, node, DOUBLE) : node;
  });
  return definition.build(site, operands);
}
