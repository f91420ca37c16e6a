import type { join } from '../../../src-shared/flow/components/join.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import type { RuntimeOf } from './runtime.ts';

export const joinRuntime: RuntimeOf<typeof join> = {
  open() {
    throw new UserError('This component cannot run yet.');
  },
};
