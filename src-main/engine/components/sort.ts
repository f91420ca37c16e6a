import type { sort } from '../../../src-shared/flow/components/sort.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import type { RuntimeOf } from './runtime.ts';

export const sortRuntime: RuntimeOf<typeof sort> = {
  open() {
    throw new UserError('This component cannot run yet.');
  },
};
