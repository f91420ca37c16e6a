import type { lookup } from '../../../src-shared/flow/components/lookup.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import type { RuntimeOf } from './runtime.ts';

export const lookupRuntime: RuntimeOf<typeof lookup> = {
  probe() {
    throw new UserError('This component cannot run yet.');
  },
};
