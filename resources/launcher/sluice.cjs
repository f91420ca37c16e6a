#!/usr/bin/env node
const { cachedNode, isNodeTooOld } = require('../toolchain/node.cjs');
const { handOver } = require('./hand-over.cjs');

if (isNodeTooOld()) {
  handOver(cachedNode, [__filename, ...process.argv.slice(2)], { stdio: [0, 1, 2, 'ipc'] });
} else {
  // Started by the branch above: when that process is killed, so is this one.
  if (process.channel) {
    process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
    process.channel.unref();
  }
  // Threads find the cache through the environment.
  const cache = require('node:path').join(require('../toolchain/conda.cjs').CACHE, 'compiled');
  require('node:module').enableCompileCache((process.env.NODE_COMPILE_CACHE ??= cache));
  require('../../out/main/cli.cjs');
}
