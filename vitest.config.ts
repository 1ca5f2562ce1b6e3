import { defineConfig } from 'vitest/config';
import { exhibits } from './scripts/exhibits.js';

export default defineConfig({
  plugins: [exhibits()],
  test: {
    include: ['{src,examples,qualify}/**/*.test.{ts,tsx}'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    isolate: false,
  },
});
