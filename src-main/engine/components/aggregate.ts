import type { aggregate } from '../../../src-shared/flow/components/aggregate.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import type { RuntimeOf } from './runtime.ts';

export const aggregateRuntime: RuntimeOf<typeof aggregate> = {
  open() {
    throw new UserError('This component cannot run yet.');
  },
};
