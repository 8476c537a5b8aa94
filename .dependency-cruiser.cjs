const webLayers = require('./scripts/web-layers.cjs');

/** Each folder of src may import only from those before it. */
const FOLDERS = [
  'engine',
  'collection',
  'inventions',
  'kit',
  'bots',
  'lab',
  'playtests',
  'terminal',
  'games',
  'library',
  'check',
  'protocol',
  'game-files',
  'workers',
  'server',
  'cli',
  'web',
];
const NODE_ONLY = ['game-files', 'workers', 'server', 'cli'];

const FOR_RULES = ['engine', 'collection', 'inventions', 'kit'];
/** The parts of a game's folder: their files, and the shared folders and own parts that they use. */
const GAME_PARTS = {
  rules: { files: 'rules/', shared: FOR_RULES, own: [] },
  bots: { files: 'bots/', shared: [...FOR_RULES, 'bots'], own: ['rules'] },
  training: {
    files: 'training/',
    shared: [...FOR_RULES, 'bots', 'library'],
    own: ['rules', 'bots'],
  },
  study: { files: '(study|questions)\\.ts$', shared: [...FOR_RULES, 'lab'], own: ['rules'] },
  terminal: { files: 'terminal\\.ts$', shared: [...FOR_RULES, 'terminal'], own: ['rules'] },
  companion: {
    files: 'companion/',
    shared: [...FOR_RULES, 'web/companion/model'],
    own: ['rules'],
  },
  web: {
    files: '(table|print|pictures|heroes|battlefield)/',
    shared: [...FOR_RULES, 'web'],
    own: ['rules', 'bots'],
  },
  index: { files: 'index\\.ts$', shared: ['games'], own: ['rules', 'bots', 'study', 'terminal'] },
};
const A_GAME = '^src/games/[^/]+/';

/** Of `games`, only the files that belong to no one game. */
const inside = (folders) =>
  folders.map((folder) => (folder === 'games' ? '^src/games/[^/]+$' : `^src/${folder}/`));
const inParts = (parts) => parts.map((part) => A_GAME + GAME_PARTS[part].files);
/** A bot's file is handed the library as its users import it. */
const entryFor = (folder) => (folder === 'game-files' ? ['^src/index\\.ts$'] : []);
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...FOLDERS.map((folder, index) =>
      forbid(
        `${folder}-imports-only-earlier-folders`,
        { path: inside([folder]) },
        {
          path: '^src/',
          pathNot: [...inside(FOLDERS.slice(0, index + 1)), A_GAME, ...entryFor(folder)],
        },
      ),
    ),
    ...Object.entries(GAME_PARTS).map(([part, { shared, own }]) =>
      forbid(
        `game-${part}-imports-only-what-it-may`,
        { path: inParts([part]) },
        { path: '^src/', pathNot: [...inside(shared), ...inParts([part, ...own])] },
      ),
    ),
    forbid(
      'only-the-list-imports-a-game',
      { path: '^src/', pathNot: [A_GAME, '^src/games/index\\.ts$'] },
      { path: A_GAME },
    ),
    forbid(
      'the-list-imports-only-whole-games',
      { path: '^src/games/index\\.ts$' },
      { path: A_GAME, pathNot: inParts(['index']) },
    ),
    forbid(
      'sparring-players-use-no-bots',
      { path: `${A_GAME}training/(sparring|held-out)/` },
      { path: inParts(['bots']) },
    ),
    ...webLayers,
    forbid(
      'the-companion-model-draws-nothing',
      { path: inside(['web/companion/model']) },
      { pathNot: inside([...FOR_RULES, 'web/companion/model']) },
    ),
    forbid('web-imports-no-node-folder', { path: inside(['web']) }, { path: inside(NODE_ONLY) }),
    forbid(
      'no-game-imports-another',
      { path: '^src/games/([^/]+)/' },
      { path: A_GAME, pathNot: '^src/games/$1/' },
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
      { path: '^src/[^/]+/', pathNot: [...inside(FOLDERS), ...inParts(Object.keys(GAME_PARTS))] },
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
