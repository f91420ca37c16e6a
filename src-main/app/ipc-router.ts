import { type BrowserWindow, ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import * as z from 'zod';
import { CHANNELS, type Envelope } from '../../src-shared/ipc/bridge.ts';
import type { Call } from '../../src-shared/ipc/call.ts';
import { contract } from '../../src-shared/ipc/contract.ts';
import { outcomeOf } from '../../src-shared/ipc/outcome.ts';
import { entryOf } from '../../src-shared/names.ts';
import { emit } from './emit.ts';
import type { CallContext } from './handlers/handler.ts';
import { handlers } from './handlers/index.ts';
import { isOwnUrl } from './page.ts';

type AnyHandler = (request: never, context: CallContext<unknown>) => unknown;

const envelope = z.object({
  id: z.int(),
  subject: z.string(),
  name: z.string(),
  request: z.unknown().optional(),
});

async function dispatch(
  { subject, name, request }: Envelope,
  context: CallContext<unknown>,
): Promise<unknown> {
  const call = entryOf(entryOf<Record<string, Call>>(contract, subject), name);
  const handler = entryOf(entryOf<Record<string, AnyHandler>>(handlers, subject), name);
  if (!call || !handler) throw new Error(`Refused ${subject}.${name}: there is no such call.`);
  const checked = call.request.safeParse(request);
  if (!checked.success) throw new Error(`Refused ${subject}.${name}: ${z.prettifyError(checked.error)}`);
  return await handler(checked.data as never, context);
}

/** Answers the window's calls. Returns a function that cancels those in flight and waits for them. */
export function routeCalls(window: BrowserWindow): () => Promise<void> {
  const contents = window.webContents;
  const running = new Set<{ id: number; controller: AbortController; answer: Promise<unknown> }>();

  function isFromPage({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
    return sender === contents && senderFrame?.parent === null && isOwnUrl(senderFrame.url);
  }

  async function cancelAll(): Promise<void> {
    for (const call of running) call.controller.abort();
    await Promise.allSettled(Array.from(running, (call) => call.answer));
  }

  ipcMain.handle(CHANNELS.call, (event, message) =>
    outcomeOf(() => {
      if (!isFromPage(event)) throw new Error('Refused a call that did not come from the Sluice window.');
      const received = envelope.parse(message);
      const { id } = received;
      const controller = new AbortController();
      const onProgress = (progress: unknown): void => emit(window, 'progress', { id, progress });
      const call = {
        id,
        controller,
        answer: dispatch(received, { signal: controller.signal, onProgress, window }),
      };
      running.add(call);
      return call.answer.finally(() => running.delete(call));
    }),
  );
  ipcMain.on(CHANNELS.cancel, (event, id) => {
    if (!isFromPage(event)) return;
    for (const call of running) if (call.id === id) call.controller.abort();
  });
  contents.on('did-navigate', () => void cancelAll());
  return cancelAll;
}
