import { defineConfig } from 'vitest/config';
import e2e from './vitest.config.ts';

/** Scripts that drive the window to time it or to picture it. They check nothing, so `test:e2e` leaves them out. */
export default defineConfig({
  test: {
    ...e2e.test,
    include: ['test/**/*.window.ts'],
    disableConsoleIntercept: true,
    testTimeout: 600_000,
  },
});
