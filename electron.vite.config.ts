import { globSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';

/** src-main/NAME/main.ts and every NAME.entry.ts, side by side as src-main/threads.ts expects. */
function mainEntries(): Record<string, string> {
  const entries: Record<string, string> = {};
  for (const file of globSync(['src-main/*/main.ts', 'src-main/**/*.entry.ts'])) {
    const name = basename(file) === 'main.ts' ? basename(dirname(file)) : basename(file, '.ts');
    if (name in entries) throw new Error(`${file} and ${entries[name]} need different names.`);
    entries[name] = resolve(file);
  }
  return entries;
}

export default defineConfig({
  main: {
    // What package.json lists as a dependency stays outside the bundle; the rest goes in.
    build: {
      target: 'node24',
      rolldownOptions: {
        input: mainEntries(), // CommonJS, because every thread pays for starting the ES module loader.
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
          dynamicImportInCjs: false,
        },
      },
    },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: {
      rolldownOptions: {
        input: 'src-main/app/preload.ts',
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [vue()],
    build: {
      target: 'chrome146',
      minify: true,
      assetsInlineLimit: 0,
      rolldownOptions: { input: resolve('src-renderer/index.html') },
    },
  },
});
