// Builds the desktop app into dist/. Arguments go to electron-builder: `--dir` makes just the folder.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Configuration } from 'electron-builder';
import manifest from '../../package.json' with { type: 'json' };

const require = createRequire(import.meta.url);
const { electronPath } = require('../toolchain/electron.cjs') as { electronPath: () => string };

const ROOT = join(import.meta.dirname, '../..');
const STAGE = join(ROOT, 'dist/stage');
const SHIPPED = [
  'out/main',
  'out/preload',
  'out/renderer',
  'resources/examples',
  'resources/icons',
  'LICENSE',
];
const SQLITE = ['package.json', 'LICENSE', 'lib', 'prebuilds'].map(
  (part) => `node_modules/better-sqlite3/${part}`,
);

const executable = electronPath();
const electronDist = process.platform === 'darwin' ? join(executable, '../../../..') : dirname(executable);

const configuration: Configuration = {
  appId: 'app.sluice.workbench',
  electronDist,
  electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, ''),
  directories: { output: join(ROOT, 'dist') },
  icon: 'resources/icons/icon.png',
  // Threads, child processes and the native module all load from plain files.
  asar: false,
  npmRebuild: false,
  publish: null,
  fileAssociations: [
    { ext: 'sluice.json', name: 'Sluice flow', mimeType: 'application/x-sluice-flow' },
    { ext: 'dtsx', name: 'SSIS package', mimeType: 'application/x-ssis-package', role: 'Viewer' },
    { ext: 'csv', name: 'CSV file', mimeType: 'text/csv', role: 'Viewer', rank: 'Alternate' },
    {
      ext: 'sqlite',
      name: 'SQLite database',
      mimeType: 'application/vnd.sqlite3',
      role: 'Viewer',
      rank: 'Alternate',
    },
  ],
  linux: { target: 'AppImage', category: 'Development' },
  win: { target: 'nsis' },
  mac: { target: 'dmg', category: 'public.app-category.developer-tools' },
};

// The npm package needs electron as a dependency, for `sluice open`, and electron-builder refuses that.
const { name, productName, version, description, license, type, main } = manifest;
const dependencies = { 'better-sqlite3': manifest.dependencies['better-sqlite3'] };
const staged = {
  name,
  productName,
  version,
  description,
  license,
  type,
  main,
  dependencies,
  build: configuration,
};

rmSync(STAGE, { recursive: true, force: true });
for (const path of [...SHIPPED, ...SQLITE]) cpSync(join(ROOT, path), join(STAGE, path), { recursive: true });
const sqliteManifest = join(STAGE, SQLITE[0]);
// Its one dependency holds C++ headers, which a prebuilt module does not need.
writeFileSync(sqliteManifest, JSON.stringify({ ...(require(sqliteManifest) as object), dependencies: {} }));
writeFileSync(join(STAGE, 'package.json'), JSON.stringify({ ...staged, author: 'The Sluice contributors' }));
const builder = require.resolve('electron-builder/cli.js');
execFileSync(process.execPath, [builder, '--projectDir', STAGE, ...process.argv.slice(2)], {
  stdio: 'inherit',
});
