// Both fallbacks take a program from conda-forge into the user's cache. This folder must run on an old Node.

const { homedir } = require('node:os');
const { join } = require('node:path');

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'sluice');

/** Runs micromamba and returns what it prints. `need` says what the user lacks, should that fail. */
function micromamba(args, need) {
  try {
    return require('node:child_process').execFileSync('micromamba', args, {
      encoding: 'utf8',
      maxBuffer: Infinity,
      stdio: ['ignore', 'pipe', 'inherit'],
      env: { MAMBA_ROOT_PREFIX: join(CACHE, 'mamba'), ...process.env },
    });
  } catch (cause) {
    const reason =
      cause.code === 'ENOENT'
        ? 'With micromamba installed, Sluice fetches one from conda-forge itself.'
        : 'Fetching one from conda-forge with micromamba failed.';
    throw new Error(`${need} ${reason}`, { cause });
  }
}

module.exports = { CACHE, micromamba };
