// The app's layers, from the bottom up. A folder may import only from the rows before its own.
const LAYERS = [
  ["scoring"],
  ["wording"],
  ["cards", "events", "keypad"],
  ["browser"],
  ["phone"],
  ["parts"],
  ["pages"],
  ["app", "worker"],
];

const layerRules = LAYERS.flatMap((folders, level) =>
  folders.map((folder) => ({
    name: `${folder}-imports-only-from-below`,
    severity: "error",
    from: { path: `^src/${folder}/` },
    to: {
      path: "^src/",
      pathNot: `^src/(${[folder, ...LAYERS.slice(0, level).flat()].join("|")})/`,
    },
  })),
);

module.exports = {
  forbidden: [
    ...layerRules,
    {
      name: "every-folder-has-a-layer",
      severity: "error",
      from: { path: "^src/[^/]+/", pathNot: `^src/(${LAYERS.flat().join("|")})/` },
      to: {},
    },
    {
      name: "pages-share-only-parts",
      severity: "error",
      from: { path: "^src/pages/([^/]+)/" },
      to: { path: "^src/pages/", pathNot: "^src/pages/$1/" },
    },
    { name: "no-circles", severity: "error", from: {}, to: { circular: true } },
  ],
  options: {
    tsPreCompilationDeps: true, // Imports of types count too.
    doNotFollow: { path: "node_modules" },
  },
};
