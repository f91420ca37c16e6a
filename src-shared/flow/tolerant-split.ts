import type { ConditionalSplit, SplitCase } from './components/conditional-split.ts';

export type SplitHandling = Pick<SplitCase, 'onNull' | 'onError' | 'onTruncation'>;

export const HANDLING_KEYS = ['onNull', 'onError', 'onTruncation'] as const;

function redirecting<Settings extends SplitHandling>(settings: Settings): Settings {
  const failing = HANDLING_KEYS.filter((key) => settings[key] === 'fail');
  return { ...settings, ...Object.fromEntries(failing.map((key) => [key, 'redirect'])) };
}

/** The split with each row that would fail a run sent to the error output, so that the others can be seen. */
export function tolerantSplit(split: ConditionalSplit): ConditionalSplit {
  const { onError = 'fail', onTruncation = 'fail', cases } = split;
  return redirecting({ ...split, onError, onTruncation, cases: cases.map(redirecting) });
}
