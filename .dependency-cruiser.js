// The layers of the source. Imports of types count too.

/** What each part may import besides itself. Everything points inward to core. */
const MAY_IMPORT = {
  core: [],
  drawing: ['core'],
  formats: ['core', 'drawing'],
  contract: ['core', 'formats'],
  storage: ['core', 'formats', 'node'],
  cli: ['core', 'formats', 'storage', 'node'],
  main: ['core', 'drawing', 'formats', 'storage', 'contract', 'node', 'electron'],
  preload: ['contract', 'electron'],
  renderer: ['core', 'drawing', 'formats', 'contract'],
};

/** Lowest first: a folder of core imports only those before it. */
// prettier-ignore
const CORE = [
  'base', 'hex', 'store', 'tables', 'world', 'knowledge', 'engine', 'rules', 'campaign',
  'journal', 'players', 'recap', 'forecast', 'stocking', 'generator', 'sample',
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const under = (parent, folders) => `^${parent}/(${folders.join('|')})/`;
const barredFrom = (thing) => Object.keys(MAY_IMPORT).filter((part) => !MAY_IMPORT[part].includes(thing));

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    ...Object.entries(MAY_IMPORT).map(([part, allowed]) =>
      forbid(
        `layer-of-${part}`,
        { path: `^src/${part}/` },
        { path: '^src/', pathNot: under('src', [part, ...allowed]) },
      ),
    ),
    forbid('no-node', { path: under('src', barredFrom('node')) }, { dependencyTypes: ['core'] }),
    forbid('no-electron', { path: under('src', barredFrom('electron')) }, { path: '^(node_modules/)?electron(/|$)' }),
    ...CORE.map((folder, index) =>
      forbid(
        `order-in-core-${folder}`,
        { path: `^src/core/${folder}/` },
        { path: '^src/core/', pathNot: under('src/core', CORE.slice(0, index + 1)) },
      ),
    ),
    forbid('folder-of-core-not-listed', { path: '^src/core/', pathNot: under('src/core', CORE) }, {}),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
};
