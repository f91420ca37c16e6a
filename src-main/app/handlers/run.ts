import type { Handlers } from './handler.ts';

export const run: Handlers<'run'> = {};
