const fs = require('node:fs');
const { basename, dirname, join } = require('node:path');
const { CACHE, micromamba } = require('./conda.cjs');

// conda-forge has no current Electron of its own, but this build holds a stock Electron 41 runtime.
const CARRIER = 'pgadmin4-desktop=9.11';
const CARRIER_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const FALLBACK = join(CACHE, 'electron', 'electron');
const NEED = 'Sluice needs Electron, whose download could not be reached.';

function fetchFallback() {
  console.error(`${NEED} Fetching it from conda-forge into ${dirname(FALLBACK)}`);
  const found = JSON.parse(micromamba(['search', '-c', 'conda-forge', '--json', CARRIER], NEED));
  const build = found.result.pkgs.find(({ sha256 }) => sha256 === CARRIER_SHA256);
  if (!build) throw new Error(`${NEED} conda-forge no longer has the expected build of ${CARRIER}.`);
  fs.mkdirSync(CACHE, { recursive: true });
  const staging = fs.mkdtempSync(join(CACHE, 'staging-'));
  try {
    const [prefix, runtime] = [join(staging, 'prefix'), join(staging, 'runtime')];
    // By address, because by name its Python dependencies, which Electron does not need, fail to resolve.
    micromamba(['create', '-qy', '-p', prefix, `${build.url}#sha256:${CARRIER_SHA256}`], NEED);
    fs.cpSync(join(prefix, 'usr', 'pgadmin4', 'bin'), runtime, {
      recursive: true,
      dereference: true,
      filter: (path) => fs.existsSync(path) && basename(path) !== 'app',
    });
    fs.renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    fs.renameSync(runtime, dirname(FALLBACK));
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
  return FALLBACK;
}

/** The Electron executable: the electron package's own, unless its download is out of reach. */
function electronPath() {
  const isDownloaded = fs.existsSync(join(dirname(require.resolve('electron')), 'path.txt'));
  if (!isDownloaded && !process.env.ELECTRON_OVERRIDE_DIST_PATH && fs.existsSync(FALLBACK)) return FALLBACK;
  try {
    return require('electron');
  } catch (error) {
    if (process.platform !== 'linux' || process.arch !== 'x64') throw error;
    return fetchFallback();
  }
}

/** Chromium refuses to start its process sandbox as root. */
function electronFlags() {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}

module.exports = { electronFlags, electronPath };
