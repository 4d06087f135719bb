import type { Exporter } from "./exporter.js";

/** The formats that a game can be written in. Each is loaded on use, so that listing them costs nothing. */
export const EXPORTERS = {
  grid: async () => (await import("./grid.js")).writeGrid,
  position: async () => (await import("./grid.js")).writePosition,
  tatham: async () => (await import("./tatham.js")).writeTatham,
  pttacg: async () => (await import("./pttacg.js")).writePttacg,
  discord: async () => (await import("./discord.js")).writeDiscord,
  mbf: async () => (await import("./mbf.js")).writeMbf,
  link: async () => (await import("./link.js")).writeLink,
} satisfies Record<string, () => Promise<Exporter>>;

/** The formats that hold a whole file, and the engine with it. */
export const SHARERS = {
  standalone: async () => (await import("./standalone.js")).standaloneText,
  "typescript-playground": async () => (await import("./standalone.js")).typescriptPlaygroundLink,
} satisfies Record<string, () => Promise<(file: string, engine: string) => string>>;

export type ExportFormat = keyof typeof EXPORTERS | keyof typeof SHARERS;

export const isShareFormat = (format: ExportFormat): format is keyof typeof SHARERS => format in SHARERS;
