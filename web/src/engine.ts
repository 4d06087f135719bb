const sources = import.meta.glob<string>(["../../src/**/*.ts", "!../../src/{cli,compiler,course,formats}/**"], {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The engine's source as text, by a path such as `/src/index.ts`. */
export const engine: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(sources).map(([path, text]) => [path.replace("../..", ""), text]),
);
