import type { Bridge } from '../../src-shared/ipc/bridge.ts';
import type { Call } from '../../src-shared/ipc/call.ts';
import type { Contract } from '../../src-shared/ipc/contract.ts';
import { unwrap } from '../../src-shared/ipc/outcome.ts';
import { plain } from './plain.ts';

export interface CallOptions<Progress> {
  /** Asks the handler to stop. The call still ends with whatever the handler answers. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

type Method<C> =
  C extends Call<infer Request, infer Result, infer Progress>
    ? (request: Request, options?: CallOptions<Progress>) => Promise<Result>
    : never;

type Api = {
  [Subject in keyof Contract]: { [Name in keyof Contract[Subject]]: Method<Contract[Subject][Name]> };
};

export const bridge = (globalThis as unknown as { sluice: Bridge }).sluice;

let lastId = 0;

async function call(
  subject: string,
  name: string,
  request: unknown,
  options: CallOptions<unknown> = {},
): Promise<unknown> {
  const { signal, onProgress } = options;
  signal?.throwIfAborted();
  const id = ++lastId;
  const cancel = (): void => bridge.cancel(id);
  const stopListening =
    onProgress && bridge.listen('progress', (event) => event.id === id && onProgress(event.progress));
  signal?.addEventListener('abort', cancel);
  try {
    return unwrap(await bridge.call({ id, subject, name, request: plain(request) }));
  } finally {
    signal?.removeEventListener('abort', cancel);
    stopListening?.();
  }
}

function byName(member: (name: string) => unknown): object {
  return new Proxy({}, { get: (_, name) => member(String(name)) });
}

/** The contract as methods: `await api.documents.open(path)`. Only its types are imported. */
export const api = byName((subject) => byName((name) => call.bind(null, subject, name))) as Api;
