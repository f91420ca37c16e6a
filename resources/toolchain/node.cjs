const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { CACHE, micromamba } = require('./conda.cjs');

const NEEDED = 24;

function isNodeTooOld() {
  return parseInt(process.versions.node, 10) < NEEDED;
}

/** The path of a Node that is new enough, fetched on first use. */
function cachedNode() {
  const prefix = join(CACHE, 'node');
  const node = process.platform === 'win32' ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node');
  if (!existsSync(node)) {
    const need = `Sluice needs Node ${NEEDED} or later, and this is Node ${process.versions.node}.`;
    console.error(`${need} Fetching it into ${prefix}`);
    micromamba(['create', '-qy', '-p', prefix, '-c', 'conda-forge', `nodejs=${NEEDED}`], need);
  }
  return node;
}

module.exports = { cachedNode, isNodeTooOld };
