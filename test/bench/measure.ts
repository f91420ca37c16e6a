import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { FOLDER } from './inputs.ts';

export const ROUNDS = Number(process.env.SLUICE_BENCH_ROUNDS ?? 3);
export const SLUICE = [process.execPath, join(import.meta.dirname, '../../resources/launcher/sluice.cjs')];

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
export const isInstalled = (program) => spawnSync(program, ['--version']).status === 0;

export function removeOutputs() {
  mkdirSync(FOLDER, { recursive: true });
  for (const name of ['out', 'out.db', 'out.csv', 'out.xlsx'])
    rmSync(join(FOLDER, name), { recursive: true, force: true });
}

/** The seconds of a whole process that starts with no output, and its peak memory where GNU time is installed. */
export function timeProcess(command) {
  removeOutputs();
  const [program, ...rest] = isInstalled('time') ? ['time', '-f', '%M', ...command] : command;
  const started = performance.now();
  const { status, stderr } = spawnSync(program, rest, { cwd: FOLDER, encoding: 'utf8' });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${command.join(' ').slice(0, 200)} failed: ${stderr}`);
  return { seconds, megabytes: Number(/(\d+)\s*$/.exec(stderr)?.[1]) / 1024 };
}

export const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);
