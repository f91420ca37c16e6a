import type * as z from 'zod';
import { UserError } from '../user-error.ts';
import { quoted, quotedList } from '../wording.ts';
import { type Flow, flowSchema, FORMAT_VERSION } from './flow.ts';

const MOST_ISSUES_SHOWN = 5;

/** Reads a flow file's text, or throws a `UserError` that says where it is wrong. */
export function parseFlow(text: string): Flow {
  try {
    return validFlow(JSON.parse(text, keepExact));
  } catch (error) {
    if (error instanceof SyntaxError) throw new UserError(`It is not valid JSON: ${error.message}`);
    if (error instanceof RangeError) throw new UserError('It is nested too deeply to be a flow.');
    throw error;
  }
}

/** The schema fixes the order of keys, so equal flows give equal text. */
export function formatFlow(flow: Flow): string {
  return `${JSON.stringify(validFlow(flow), null, 2)}\n`;
}

function keepExact(key: string, value: unknown, context?: { source?: string }): unknown {
  // The schema library would drop this key in silence.
  if (key === '__proto__') throw new UserError('The name "__proto__" cannot be a key in a flow. Rename it.');
  const source = context?.source ?? '';
  const isPastDouble = key === 'value' && typeof value === 'number' && source.replace(/\D/g, '').length > 15;
  return isPastDouble ? source : value;
}

function validFlow(json: unknown): Flow {
  const version = typeof json === 'object' && json !== null && 'sluice' in json ? json.sluice : undefined;
  if (version === undefined) {
    throw new UserError(`It is not a Sluice flow: the key "sluice": ${FORMAT_VERSION} is missing.`);
  }
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new UserError(
      `"sluice": ${version} is a newer format version than this Sluice reads (${FORMAT_VERSION}). Update Sluice to open it.`,
    );
  }
  // Compiling a validator pays off only over many values, and the window's CSP forbids it.
  const result = flowSchema.safeParse(json, { jitless: true });
  if (result.success) return result.data;
  throw new UserError(result.error.issues.slice(0, MOST_ISSUES_SHOWN).map(describeIssue).join('\n'));
}

function describeIssue(issue: z.core.$ZodIssue): string {
  const place = issue.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  const at = `At ${place.replace(/^\./, '') || 'the top level'}`;
  if (issue.code !== 'unrecognized_keys') return `${at}: ${issue.message}`;
  const keys = issue.keys.length === 1 ? `key ${quoted(issue.keys[0])}` : `keys ${quotedList(issue.keys)}`;
  return `${at}: unknown ${keys}. Check the spelling, or remove it.`;
}
