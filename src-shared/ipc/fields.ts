import * as z from 'zod';
import { flowSchema } from '../flow/flow.ts';

/** Absolute, because the main process has no folder of its own to start from. */
export const filePath = z.string().regex(/^(\/|\\\\|[a-z]:[\\/])[^\0]*$/i, 'Expected an absolute path.');

/** A flow as it stands in the window, and the file that its paths are relative to; null while untitled. */
export const flowDocument = z.object({ flow: flowSchema, path: filePath.nullable() });

export type FlowDocument = z.infer<typeof flowDocument>;
