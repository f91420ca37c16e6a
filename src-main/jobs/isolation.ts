import { Worker } from 'node:worker_threads';
import { messageOf } from '../../src-shared/user-error.ts';
import type { FromJob, ToJob } from './protocol.ts';

/** A thread starts sooner; only a process can be killed in the middle of a SQLite statement. */
export type Isolation = 'thread' | 'process';

export interface Isolate {
  send: (message: ToJob) => void;
  kill: () => void;
  /** Settles with the cause, after the last message. */
  ended: Promise<string>;
}

type Receiver = (message: FromJob) => void;

const STUCK_MILLISECONDS = 1000;

function startThread(entry: URL, receive: Receiver): Isolate {
  const worker = new Worker(entry).on('message', receive);
  const { promise: ended, resolve: end } = Promise.withResolvers<string>();
  let cause: string | undefined;
  worker.on('error', (error) => (cause = messageOf(error)));
  worker.on('exit', (code) => end(cause ?? `exit code ${code}`));
  return {
    send: (message) => worker.postMessage(message),
    kill() {
      void worker.terminate();
      // Inside a SQLite statement it lives on, but it will run no more of our code.
      setTimeout(() => end('stuck'), STUCK_MILLISECONDS).unref();
    },
    ended,
  };
}

function startProcess(entry: URL, receive: Receiver): Isolate {
  const child = process.getBuiltinModule('node:child_process').fork(entry, {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    execArgv: [],
    serialization: 'advanced',
    // Nothing is written to its input: the child watches for that pipe to close.
    stdio: ['pipe', 'inherit', 'inherit', 'ipc'],
  });
  child.on('message', (message) => receive(message as FromJob));
  return {
    send: (message) => void child.send(message),
    kill: () => void child.kill('SIGKILL'),
    ended: new Promise((resolve) => {
      let cause: string | undefined;
      child.on('error', (error) => (cause = error.message));
      child.on('close', (code, signal) => resolve(signal ?? cause ?? `exit code ${code}`));
    }),
  };
}

export function startIsolate(entry: URL, isolation: Isolation, receive: Receiver): Isolate {
  return (isolation === 'thread' ? startThread : startProcess)(entry, receive);
}
