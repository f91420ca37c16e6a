import { parentPort, Worker } from 'node:worker_threads';
import { outcomeOf } from '../../src-shared/ipc/outcome.ts';
import { type FromJob, GRACE_MILLISECONDS, type JobHandlers, type ToJob } from './protocol.ts';

// A thread of its own, because the main one may be stuck in a SQLite statement when the parent dies.
const ORPHAN_WATCH = `
  const { Socket } = process.getBuiltinModule('node:net');
  new Socket({ fd: 0, writable: false })
    .on('close', () => setTimeout(() => process.kill(process.pid, 'SIGKILL'), ${GRACE_MILLISECONDS}))
    .resume();
`;

function send(message: FromJob): void {
  if (parentPort) parentPort.postMessage(message);
  else process.send?.(message, undefined, undefined, () => undefined); // A dead parent is no error here.
}

/** The other end of `createJobHost`: call it once, in a file named NAME.entry.ts. */
export function serveJobs(handlers: JobHandlers): void {
  const running = new Map<number, AbortController>();

  async function run(id: number, name: string, request: unknown): Promise<void> {
    const controller = new AbortController();
    running.set(id, controller);
    const answered = await outcomeOf(async () => {
      const value = await handlers[name](request as never, {
        signal: controller.signal,
        report: (progress) => send({ kind: 'progress', id, progress }),
        commits: () => send({ kind: 'commits', id }),
        leaves: (path) => send({ kind: 'leaves', id, path }),
      });
      send({ kind: 'answer', id, outcome: { ok: true, value } });
    });
    if (!answered.ok) send({ kind: 'answer', id, outcome: answered });
    running.delete(id);
  }

  function receive(message: ToJob): void {
    if (message.kind === 'call') void run(message.id, message.name, message.request);
    else running.get(message.id)?.abort();
  }

  if (parentPort) {
    parentPort.on('message', receive);
    return;
  }
  process.on('message', receive);
  process.on('disconnect', () => running.forEach((controller) => controller.abort()));
  // Ctrl+C reaches the whole process group; the parent turns it into a cancel.
  process.on('SIGINT', () => undefined);
  new Worker(ORPHAN_WATCH, { eval: true }).unref();
}
