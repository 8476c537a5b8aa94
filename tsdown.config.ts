import license from 'rollup-plugin-license';
import { defineConfig } from 'tsdown';
import { leaveOut } from './scripts/leave-out.ts';

/** Bundled packages' licences require their notices to travel with their code. */
function notices(folder: string): ReturnType<typeof license> {
  return license({ thirdParty: { output: `${folder}/licences.txt`, multipleVersions: true } });
}

// Everything that package.json does not list under `dependencies` is bundled.
export default defineConfig([
  {
    entry: { index: 'src/index.ts', kit: 'src/kit/index.ts' },
    outDir: 'dist/library',
    platform: 'neutral',
    inputOptions: { resolve: { mainFields: ['module', 'main'] } },
    tsconfig: 'tsconfig.core.json',
    dts: true,
    deps: { onlyBundle: false },
    checks: { pluginTimings: false },
    plugins: [leaveOut('study', 'terminal'), notices('dist/library')],
  },
  {
    entry: {
      homebrawl: 'src/cli/main.ts',
      'bot-thread': 'src/workers/bot-thread.ts',
      'review-thread': 'src/workers/review-thread.ts',
      'lab-thread': 'src/workers/lab-thread.ts',
    },
    outDir: 'dist/command',
    platform: 'node',
    fixedExtension: false,
    // Its main file is UMD, whose requires cannot be bundled.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    shims: true,
    dts: false,
    deps: { onlyBundle: false },
    checks: { pluginTimings: false },
    plugins: [notices('dist/command')],
  },
]);
