import type { InjectionKey } from 'vue';
import type { Input } from './use-input.ts';

export interface Field {
  focus(): void;
  insert(snippet: string): void;
}

/** What the expression field of each row has from the panes around it. */
export const ROW_FIELDS: InjectionKey<{
  readonly input: Input;
  /** By row id. */
  readonly fields: Map<number, () => Field | null>;
  /** Goes to the row after this one, adding it if need be. */
  readonly advance: (id: number) => void;
}> = Symbol('row fields');

let lastId = 0;

/** Follows a row through renames and moves. */
export function newRowId(): number {
  return ++lastId;
}
