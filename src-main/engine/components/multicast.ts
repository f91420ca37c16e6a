import type { multicast } from '../../../src-shared/flow/components/multicast.ts';
import type { RuntimeOf } from './runtime.ts';

/** Batches are never changed, so every reader of the output can have the same one. */
export const multicastRuntime: RuntimeOf<typeof multicast> = { transform: () => (inputs) => inputs };
