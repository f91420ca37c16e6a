import { DATE_FUNCTIONS } from './dates.ts';
import type { FunctionDefinition } from './definition.ts';
import { MATH_FUNCTIONS } from './math.ts';
import { NULL_FUNCTIONS } from './nulls.ts';
import { TEST_FUNCTIONS } from './tests.ts';
import { TEXT_FUNCTIONS } from './text.ts';

/** The one table behind the checker, the function pane, completion and the reference page. */
export const FUNCTIONS_BY_CATEGORY = {
  'Mathematical Functions': MATH_FUNCTIONS,
  'String Functions': TEXT_FUNCTIONS,
  'Date/Time Functions': DATE_FUNCTIONS,
  'NULL Functions': NULL_FUNCTIONS,
  'Test Functions': TEST_FUNCTIONS,
};

export const FUNCTIONS: readonly FunctionDefinition[] = Object.values(FUNCTIONS_BY_CATEGORY).flat();

export function findFunction(name: string): FunctionDefinition | undefined {
  const wanted = name.toUpperCase();
  return FUNCTIONS.find((definition) => definition.name === wanted);
}
