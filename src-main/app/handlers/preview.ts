import type { Handlers } from './handler.ts';

export const preview: Handlers<'preview'> = {};
