import type { CommandId } from './commands.ts';
import type { Outcome } from './outcome.ts';

export const CHANNELS = { call: 'sluice:call', cancel: 'sluice:cancel', event: 'sluice:event' } as const;

/** What the main process tells the window unasked. */
export interface Events {
  progress: { id: number; progress: unknown };
  command: CommandId;
  /** `documents.takeWaitingPaths` has files to open. */
  pathsWaiting: null;
  /** The user wants to close a window that has unsaved work. */
  closeRequested: null;
}

export interface Envelope {
  id: number;
  subject: string;
  name: string;
  request?: unknown;
}

/** All that the preload script exposes, as `window.sluice`. */
export interface Bridge {
  call: (envelope: Envelope) => Promise<Outcome>;
  cancel: (id: number) => void;
  /** Returns a function that stops listening. */
  listen: <Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void) => () => void;
  /** The path of a dropped `File`. */
  pathOf: (file: object) => string;
  isMac: boolean;
}
