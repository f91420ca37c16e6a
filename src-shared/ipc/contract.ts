import { desktop } from './subjects/desktop.ts';
import { documents } from './subjects/documents.ts';

/** Everything that the window may ask of the main process, by subject. */
export const contract = {
  desktop,
  documents,
};

export type Contract = typeof contract;
