import { canConvert } from '../../data/convert.ts';
import { BOOLEAN, familyOf, type DataType } from '../../data/types.ts';
import type { Value } from '../../data/values.ts';
import { commonType, conversion } from '../coercion.ts';
import { textType } from '../literals.ts';
import { CAST_TEXT, mismatch, wrongType } from '../mismatch.ts';
import { adapted, applied, type Site, type Typed } from '../typed.ts';
import type { FunctionDefinition } from './definition.ts';

/** Text grows to hold its replacement; any other type stays. */
function replacedType(value: DataType, replacement: DataType): DataType {
  if (familyOf(value) !== 'text') return value;
  const spelled = familyOf(replacement) === 'bytes' ? textType() : CAST_TEXT;
  return commonType(value, familyOf(replacement) === 'text' ? replacement : spelled) ?? value;
}

function buildReplaceNull(site: Site, [value, replacement]: readonly Typed[]): Typed {
  const stream = [value, replacement].find(({ type }) => familyOf(type) === 'blob');
  if (stream) throw wrongType(site, stream, 'REPLACENULL takes no streams');
  const type = replacedType(value.type, replacement.type);
  if (!canConvert(replacement.type, type))
    throw mismatch(site, 'replace one by the other of', value, replacement);
  const converted = adapted(replacement, type, conversion(site, replacement.type, type));
  return { kind: 'fallback', type, source: site.source, operands: [value, converted] };
}

export const NULL_FUNCTIONS: readonly FunctionDefinition[] = [
  {
    name: 'ISNULL',
    parameters: [['value', 'any']],
    returns: BOOLEAN.kind,
    description: 'Whether the value is NULL. Empty text is not.',
    example: ['ISNULL("")', 'FALSE'],
    build: (site, operands) =>
      applied(site, BOOLEAN, { run: (value: Value) => value === null, takesNull: true }, operands),
  },
  {
    name: 'REPLACENULL',
    parameters: [
      ['value', 'any'],
      ['replacement', 'any'],
    ],
    returns: "the value's type",
    description: "The value or, when that is NULL, the replacement cast to the value's type.",
    example: ['REPLACENULL(NULL(DT_I4), 0)', '0'],
    build: buildReplaceNull,
  },
];
