import { SingleBar } from 'cli-progress';
import type { RunReport } from '../../src-shared/flow/run-report.ts';
import { formatCount } from '../../src-shared/wording.ts';

const STEPS = 1000;

export function createProgressBar(): { update(report: RunReport): void; stop(): void } {
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {rows} rows  {eta_formatted} left',
    stream: process.stderr,
    clearOnComplete: true,
    linewrap: true,
    barCompleteChar: '█',
    barIncompleteChar: '░',
  });
  return {
    update({ share = 0, tasks }) {
      const rows = Math.max(0, ...(tasks.at(-1)?.components ?? []).map(({ rowsIn }) => rowsIn));
      if (!bar.isActive) bar.start(STEPS, 0, { rows: '0' });
      bar.update(Math.floor(share * STEPS), { rows: formatCount(rows) });
    },
    stop: () => bar.stop(),
  };
}
