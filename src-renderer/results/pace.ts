import { definitionOf, type ComponentType } from '../../src-shared/flow/components/registry.ts';
import type { RunReport } from '../../src-shared/flow/run-report.ts';

/** Shorter stretches say too little about the rest. */
const LEAST_SECONDS = 0.5;

interface Pace {
  readonly rowsPerSecond?: number;
  readonly secondsLeft?: number;
}

export function rowsRead({ tasks }: RunReport): number {
  return tasks
    .flatMap(({ components }) => components)
    .filter(({ type }) => definitionOf({ type: type as ComponentType }).role === 'source')
    .reduce((sum, { rowsIn }) => sum + rowsIn, 0);
}

/** Whether a data flow has begun, or begun again, between two reports. */
export function hasRestarted(before: RunReport, now: RunReport): boolean {
  return (now.share ?? 0) < (before.share ?? 0) || now.tasks.length !== before.tasks.length;
}

export function paceBetween(first: RunReport, now: RunReport): Pace {
  const seconds = now.seconds - first.seconds;
  if (seconds < LEAST_SECONDS) return {};
  const { share = 0 } = now;
  const gained = share - (first.share ?? 0);
  return {
    rowsPerSecond: Math.max(0, Math.round((rowsRead(now) - rowsRead(first)) / seconds)),
    secondsLeft: gained > 0 && share < 1 ? (seconds * (1 - share)) / gained : undefined,
  };
}

export function formatDuration(seconds: number): string {
  if (seconds < 9.95) return `${seconds.toFixed(seconds < 1 ? 2 : 1)} s`;
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole} s`;
  const minutes = Math.floor(whole / 60);
  return minutes < 60
    ? `${minutes} min ${whole % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
