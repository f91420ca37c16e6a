import { parentPort, workerData } from 'node:worker_threads';
import { planDataFlow } from '../../../src-shared/flow/plan.ts';
import { buffersOf, type LaneJob, type LaneMessage, type LaneSetup } from './lane-protocol.ts';
import { Stage } from './stage.ts';

const { components, findings, scope, variables, shared, source } = workerData as LaneSetup;
const stage = new Stage({ plan: planDataFlow(components, findings, scope), scope, variables, shared });

function send(message: LaneMessage, buffers: readonly ArrayBuffer[] = []): void {
  parentPort?.postMessage(message, [...new Set(buffers)]);
}

parentPort?.on('message', ({ block, firstLine }: LaneJob) => {
  const result = stage.tryBlock(source, block, firstLine);
  const buffers = result?.packets.flatMap(({ packet }) => packet.buffers ?? []) ?? [];
  send({ block, result }, [...buffersOf(block), ...buffers]);
});
send('ready');
