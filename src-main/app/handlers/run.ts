import { app } from 'electron';
import { Runner } from '../../jobs/runner.ts';
import { flowFolder } from '../flow-folder.ts';
import type { Handlers } from './handler.ts';

const runner = new Runner();
app.once('will-quit', () => void runner.close());

export const run: Handlers<'run'> = {
  warmUp: (document) => runner.warmUp(document),
  start: ({ flow, path }, context) => runner.run({ flow, folder: flowFolder(path) }, context),
};
