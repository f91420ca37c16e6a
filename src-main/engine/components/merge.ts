import type { merge } from '../../../src-shared/flow/components/merge.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import type { RuntimeOf } from './runtime.ts';

export const mergeRuntime: RuntimeOf<typeof merge> = {
  open() {
    throw new UserError('This component cannot run yet.');
  },
};
