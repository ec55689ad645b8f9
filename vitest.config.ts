import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The pages keep stores in their modules, and decoding a picture restricts sharp for the whole process. */
const ISOLATED = ['app/**/*.test.ts', 'server/{assets,http,importer}/**/*.test.ts'];

/** Short files that run for long. Vitest starts with the largest, so they would end the run with a core idle. */
const SLOW = /\/(faults|memory|moves|round-trip)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => (SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    restoreMocks: true,
    sequence: { sequencer: SlowFirst },
    projects: [
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      {
        extends: true,
        // Importing takes a third of the time, so the other tests share their modules.
        test: {
          name: 'shared',
          include: ['{bench,scripts,server,shared}/**/*.test.ts'],
          exclude: [...ISOLATED, '**/node_modules/**'],
          isolate: false,
        },
      },
    ],
  },
});
