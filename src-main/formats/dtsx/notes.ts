import type { ImportNote } from '../../../src-shared/flow/import-report.ts';
import { unusedName } from '../../../src-shared/names.ts';

/** Thrown for what Sluice cannot run. Its message is the reason on the placeholder. */
export class NoEquivalent extends Error {}

/** "Send Mail Task" for `SendMailTask`. */
export function spacedName(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ');
}

export type Place = Omit<ImportNote, 'message'>;

type NoteKind = 'placeholders' | 'untranslatedSql' | 'approximations';

/** Collects the sentences of the report, each once for its place. */
export class Notes {
  readonly lists: Record<NoteKind, ImportNote[]> = {
    placeholders: [],
    untranslatedSql: [],
    approximations: [],
  };
  readonly #seen = new Set<string>();

  add(place: Place, message: string, kind: NoteKind = 'approximations'): void {
    const note = { ...place, message };
    const key = JSON.stringify(note);
    if (!this.#seen.has(key)) this.lists[kind].push(note);
    this.#seen.add(key);
  }
}

/** Hands out names that differ in more than letter case, and can be keys in a flow file. */
export class UniqueNames {
  readonly #taken = new Set(['__proto__']);
  readonly #separator: string;

  constructor(separator = ' ') {
    this.#separator = separator;
  }

  claim(wanted: string): string {
    const name = unusedName(this.#taken, wanted.trim() || 'Unnamed', this.#separator);
    this.#taken.add(name);
    return name;
  }
}
