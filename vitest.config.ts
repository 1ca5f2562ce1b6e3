import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,examples,qualify}/**/*.test.{ts,tsx}'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    isolate: false,
  },
});
