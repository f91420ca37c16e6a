// `npm run bench -- WORD…` times the jobs whose names hold one of the words, or else all but "at scale".
import { benchCommandLine } from './command-line.ts';
import { SCALE_WORKLOADS, WORKLOADS } from './workloads.ts';

const words = process.argv.slice(2).map((word) => word.toLowerCase());
const isNamed = (name) => words.some((word) => name.toLowerCase().includes(word));
const workloads = [
  ...Object.entries(WORKLOADS).filter(([name]) => words.length === 0 || isNamed(name)),
  ...(words.includes('scale') ? Object.entries(SCALE_WORKLOADS) : []),
];

if (workloads.length > 0) benchCommandLine(workloads);
