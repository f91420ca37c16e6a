import { app } from 'electron';
import { Runner } from '../../jobs/runner.ts';
import { stopBrowsing } from '../browse-hosts.ts';
import { flowFolder } from '../flow-folder.ts';
import type { Handlers } from './handler.ts';

const runner = new Runner();
app.once('will-quit', () => void runner.close());

export const run: Handlers<'run'> = {
  warmUp: (document) => runner.warmUp(document),
  async start({ flow, path }, context) {
    await stopBrowsing();
    return runner.run({ flow, folder: flowFolder(path) }, context);
  },
};
