import type { Outcome } from '../../src-shared/ipc/outcome.ts';

/** How long a cancelled job has to answer before it is killed. */
export const GRACE_MILLISECONDS = 2000;

export interface JobContext<Progress = never> {
  /** Aborts on cancel. The news arrives as a message, so a job must let its event loop turn. */
  signal: AbortSignal;
  report: (progress: Progress) => void;
  /** Names a scratch file or folder, to be removed if the job dies before it answers. */
  leaves: (path: string) => void;
  /** Says that the job is past the point where a cancel can undo it, so it must not be killed. */
  commits: () => void;
}

export type JobHandlers = Record<string, (request: never, context: JobContext<unknown>) => unknown>;

export type ToJob =
  { kind: 'call'; id: number; name: string; request: unknown } | { kind: 'cancel'; id: number };

export type FromJob =
  | { kind: 'progress'; id: number; progress: unknown }
  | { kind: 'leaves'; id: number; path: string }
  | { kind: 'commits'; id: number }
  | { kind: 'answer'; id: number; outcome: Outcome };
