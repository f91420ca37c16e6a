// electron-vite neither downloads Electron nor knows of the fallback, so it is told where Electron is.
const { electronFlags, electronPath } = require('./electron.cjs');

process.env.ELECTRON_EXEC_PATH = electronPath();
process.env.ELECTRON_CLI_ARGS = JSON.stringify(electronFlags());
import('electron-vite').then(({ createServer }) => createServer({ build: { watch: {} } }, {}));
