import type { Contract } from '../../../src-shared/ipc/contract.ts';
import { desktop } from './desktop.ts';
import { documents } from './documents.ts';
import { browse } from './browse.ts';
import { run } from './run.ts';
import { preview } from './preview.ts';
import { design } from './design.ts';
import { editors } from './editors.ts';
import type { Handlers } from './handler.ts';

export const handlers: { [Subject in keyof Contract]: Handlers<Subject> } = {
  desktop,
  documents,
  browse,
  run,
  preview,
  design,
  editors,
};
