const { join } = require('node:path');
const { electronFlags, electronPath } = require('../toolchain/electron.cjs');
const { handOver } = require('./hand-over.cjs');

/** Starts the built desktop app on `files`. */
function openWindow(files) {
  // Editors built on Electron leave this set in their terminals.
  delete process.env.ELECTRON_RUN_AS_NODE;
  handOver(electronPath, [join(__dirname, '..', '..'), ...electronFlags(), ...files]);
}

module.exports = { openWindow };
