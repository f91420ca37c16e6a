import type { Handlers } from './handler.ts';

export const browse: Handlers<'browse'> = {};
