const webLayers = require('./scripts/web-layers.cjs');

/** Each folder of src may import only from those before it. */
const FOLDERS = [
  'engine',
  'collection',
  'games',
  'bots',
  'lab',
  'protocol',
  'workers',
  'server',
  'cli',
  'web',
];
const NODE_ONLY = ['workers', 'server', 'cli'];

/** The parts of a game's folder, by the folder whose rules they follow. */
const GAME_PARTS = {
  games: ['rules/'],
  bots: ['bots/'],
  lab: ['study\\.ts$'],
  cli: ['terminal\\.ts$'],
  web: ['table/', 'print/', 'heroes/'],
};

const inside = (folders) =>
  folders.flatMap((folder) => [
    folder === 'games' ? '^src/games/[^/]+$' : `^src/${folder}/`,
    ...(GAME_PARTS[folder] ?? []).map((part) => `^src/games/[^/]+/${part}`),
  ]);
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...FOLDERS.map((folder, index) =>
      forbid(
        `${folder}-imports-only-earlier-folders`,
        { path: inside([folder]) },
        { path: '^src/', pathNot: inside(FOLDERS.slice(0, index + 1)) },
      ),
    ),
    ...webLayers,
    forbid('web-imports-no-node-folder', { path: inside(['web']) }, { path: inside(NODE_ONLY) }),
    forbid(
      'no-game-imports-another',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/[^/]+/', pathNot: '^src/games/$1/' },
    ),
    forbid(
      'only-node-folders-use-node',
      { path: '^src/', pathNot: inside(NODE_ONLY) },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'library-imports-no-platform',
      { path: '^src/index\\.ts$' },
      { path: inside([...NODE_ONLY, 'web']) },
    ),
    forbid(
      'every-folder-has-a-place',
      { path: '^src/[^/]+/', pathNot: inside(FOLDERS) },
      { path: '.' },
    ),
    forbid('source-imports-no-tooling', { path: '^src/' }, { path: '^(tests|scripts|bench)/' }),
    forbid(
      'no-circles-at-run-time',
      { path: '^src/' },
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Without this, imports of types alone would go unchecked.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
