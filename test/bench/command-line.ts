import { isInstalled, median, printRow, ROUNDS, SLUICE, timeProcess } from './measure.ts';

const SMALL_ROWS = 1000;

/** Sluice and its peer take turns, so that a change in the machine's load falls on both. */
function race(commandsFor, rows) {
  const { sluice, peer } = commandsFor(rows, SLUICE);
  const rival = peer && rows > SMALL_ROWS && isInstalled(peer[0]) ? peer : undefined;
  const rounds = Array.from({ length: ROUNDS }, () => [
    timeProcess([...SLUICE, ...sluice]),
    rival && timeProcess(rival),
  ]);
  return {
    seconds: median(rounds.map(([ours]) => ours.seconds)),
    megabytes: Math.max(...rounds.map(([ours]) => ours.megabytes)),
    versus: rival
      ? `${median(rounds.map(([ours, theirs]) => theirs.seconds / ours.seconds)).toFixed(2)}× ${rival[0]}`
      : '',
  };
}

export function benchCommandLine(workloads) {
  printRow('Job', '1,000 rows', 'Large input', 'Time', 'Memory', 'Speed');
  printRow('---', '---:', '---:', '---:', '---:', '---');
  for (const [name, [rows, commandsFor]] of workloads) {
    const [small, large] = [race(commandsFor, SMALL_ROWS), race(commandsFor, rows)];
    const memory = Number.isNaN(large.megabytes) ? '' : `${large.megabytes.toFixed(0)} MB`;
    printRow(
      name,
      `${(small.seconds * 1000).toFixed(0)} ms`,
      rows.toLocaleString('en'),
      `${large.seconds.toFixed(2)} s`,
      memory,
      large.versus,
    );
  }
}
