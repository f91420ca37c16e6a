import { RE2JS } from 're2js';
import { messageOf } from '../../user-error.ts';
import { formatCount, quoted } from '../../wording.ts';
import { failedFunction } from '../run-faults.ts';

/** Matching time grows with the text's length times the pattern's compiled size, so that has a limit. */
const LARGEST_PROGRAM = 10_000;
const LONGEST_PATTERN = 4000;

/** Throws `ValueFault` for a pattern that is not valid RE2. */
export function compilePattern(pattern: string): (text: string) => boolean {
  let compiled: RE2JS | undefined;
  try {
    if (pattern.length <= LONGEST_PATTERN) compiled = RE2JS.compile(pattern);
  } catch (error) {
    const cause = messageOf(error).replace(/^error parsing regexp: /, '');
    throw failedFunction(`${quoted(pattern)} is not a regular expression in RE2 syntax: ${cause}.`);
  }
  if (!compiled || compiled.programSize() > LARGEST_PROGRAM) {
    const limits = `${formatCount(LONGEST_PATTERN)} characters and ${formatCount(LARGEST_PROGRAM)} steps`;
    throw failedFunction(`${quoted(pattern)} is too large: a regular expression has at most ${limits}.`);
  }
  return compiled.test.bind(compiled);
}
