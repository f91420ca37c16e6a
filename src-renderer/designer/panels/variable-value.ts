import { converter } from '../../../src-shared/data/convert.ts';
import { familyOf, parseType, TEXT } from '../../../src-shared/data/types.ts';
import type { Variable } from '../../../src-shared/flow/variables.ts';
import { messageOf } from '../../../src-shared/user-error.ts';

/** What a flow file holds for a typed value: a number or Boolean where that spells it the same, else the text. */
export function storedValue(text: string, type: string): Variable['value'] {
  if (familyOf(parseType(type)) === 'text') return text;
  const typed = text.trim();
  if (/^(true|false)$/i.test(typed)) return typed.toLowerCase() === 'true';
  const isExact = Number.isFinite(Number(typed)) && String(Number(typed)) === typed && typed.length <= 15;
  return isExact ? Number(typed) : typed || undefined;
}

/** Why a run could not give `value` to a variable of `type`, if it could not. */
export function valueProblem(value: Variable['value'], type: string, locale?: string): string | undefined {
  try {
    if (value != null) converter(TEXT, parseType(type), { locale })(String(value));
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
