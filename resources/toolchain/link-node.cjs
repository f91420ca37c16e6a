// npm puts node_modules/.bin first on the path, so a link there gives every script the newer Node.
const { rmSync, symlinkSync } = require('node:fs');
const { join } = require('node:path');
const { cachedNode, isNodeTooOld } = require('./node.cjs');

if (isNodeTooOld()) {
  const link = join(__dirname, '..', '..', 'node_modules', '.bin', 'node');
  try {
    const node = cachedNode();
    rmSync(link, { force: true });
    symlinkSync(node, link);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
