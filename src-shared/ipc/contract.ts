import { desktop } from './subjects/desktop.ts';
import { documents } from './subjects/documents.ts';
import { browse } from './subjects/browse.ts';
import { run } from './subjects/run.ts';
import { preview } from './subjects/preview.ts';
import { design } from './subjects/design.ts';
import { editors } from './subjects/editors.ts';

/** Everything that the window may ask of the main process, by subject. */
export const contract = {
  desktop,
  documents,
  browse,
  run,
  preview,
  design,
  editors,
};

export type Contract = typeof contract;
