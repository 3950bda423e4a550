// The borders between the rooms of src/. docs/architecture.md says what each room is for.
const PURE = ["text", "cards", "games", "solver", "odds", "deck", "save", "sheets", "session", "together"];

const MAY_IMPORT = {
  text: [],
  cards: ["text"],
  games: ["text", "cards"],
  solver: ["text", "cards"],
  odds: ["text", "cards", "games"],
  deck: ["text", "cards/shuffle", "odds/share"],
  save: ["text", "cards", "games"],
  sheets: PURE.filter((room) => room !== "session" && room !== "together"),
  session: PURE.filter((room) => room !== "together"),
  together: PURE,
  excel: PURE,
  taskpane: PURE,
  page: [...PURE, "taskpane", "print", "browser-clock"],
  print: [...PURE, "taskpane/card"],
  cli: [...PURE, "print"],
  preview: [],
};

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([room, allowed]) => ({
      name: `border-of-${room}`,
      severity: "error",
      from: { path: `^src/${room}/` },
      to: { path: "^src/", pathNot: `^src/(${[room, ...allowed].join("|")})[/.]` },
    })),
    {
      name: "node-only-in-cli",
      severity: "error",
      from: { pathNot: "^src/cli/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
