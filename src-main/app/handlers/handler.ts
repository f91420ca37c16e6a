import type { BrowserWindow } from 'electron';
import type { Call } from '../../../src-shared/ipc/call.ts';
import type { Contract } from '../../../src-shared/ipc/contract.ts';

/** Shaped so that it can be handed to a job host's `call` as it is. */
export interface CallContext<Progress> {
  /** Aborts when the window cancels the call, reloads or closes. */
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
  window: BrowserWindow;
}

type Handler<C> =
  C extends Call<infer Request, infer Result, infer Progress>
    ? (request: Request, context: CallContext<Progress>) => Result | Promise<Result>
    : never;

export type Handlers<Subject extends keyof Contract> = {
  [Name in keyof Contract[Subject]]: Handler<Contract[Subject][Name]>;
};
