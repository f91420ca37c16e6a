import type { Handlers } from './handler.ts';

export const design: Handlers<'design'> = {};
