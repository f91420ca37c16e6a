// `npm run bench -- WORD…` times the jobs whose names hold a word, `window` or `scale`; by default, all but `scale`.
import { execFileSync } from 'node:child_process';
import { benchCommandLine } from './command-line.ts';
import { SCALE_WORKLOADS, WORKLOADS } from './workloads.ts';

const words = process.argv.slice(2).map((word) => word.toLowerCase());
const isNamed = (name) => words.some((word) => name.toLowerCase().includes(word));
const workloads = [
  ...Object.entries(WORKLOADS).filter(([name]) => words.length === 0 || isNamed(name)),
  ...(words.includes('scale') ? Object.entries(SCALE_WORKLOADS) : []),
];

if (workloads.length > 0) benchCommandLine(workloads);
if (words.length === 0 || words.includes('window')) {
  const vitest = [
    'node_modules/vitest/vitest.mjs',
    'run',
    '--config',
    'test/e2e/window-scripts.config.ts',
    'timings',
  ];
  execFileSync(process.execPath, vitest, { stdio: 'inherit' });
}
