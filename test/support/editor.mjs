// Talks to a compiler as an editor with default settings does: to tsserver up to 6.0, and over LSP after that.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import rpc from "vscode-jsonrpc/node.js";
import { commandOf, isNative } from "./workspace.mjs";

/**
 * @typedef {import("node:child_process").ChildProcessByStdio<import("node:stream").Writable, import("node:stream").Readable, null>} Server
 * @typedef {{ line: number, character: number }} Position Counted from 0.
 * @typedef {object} Session
 * @property {(at: Position) => Promise<string>} hover
 * @property {(at: Position) => Promise<string[]>} complete
 * @property {(at: Position) => Promise<{ file: string, line: number } | undefined>} definition
 * @property {() => Promise<string[]>} hints The types that the editor would show after the file's parameters.
 * @property {() => Promise<string[]>} errors
 * @property {(at: Position, text: string) => Promise<unknown>} insert
 * @typedef {Session & { pid: number | undefined, close: () => Promise<unknown> }} Editor
 */

/**
 * Starts a language server, and opens the workspace's file with `text` in it.
 * @type {(workspace: { folder: string, file: string }, version: import("./workspace.mjs").Version, text: string) => Promise<Editor>}
 */
export async function openEditor({ folder, file }, version, text) {
  writeFileSync(file, text);
  const [command, ...args] = commandOf(version, "tsserver");
  const flags = isNative(version) ? ["--lsp", "--stdio"] : ["--disableAutomaticTypingAcquisition"];
  const server = spawn(command, [...args, ...flags], { cwd: folder, stdio: ["pipe", "pipe", "ignore"] });
  const closed = once(server, "close");
  const session = isNative(version) ? await languageServer(server, folder, file, text) : await tsserver(server, file);
  const close = () => {
    server.kill("SIGKILL");
    return closed;
  };
  return { ...session, pid: server.pid, close };
}

/**
 * @typedef {object} Answer What tsserver says of a position, to one question or another.
 * @property {string} displayString
 * @property {{ name: string }[]} entries
 * @property {{ file: string, start: { line: number } }[]} definitions
 */

/** @type {(server: Server, file: string) => Promise<Session>} */
async function tsserver(server, file) {
  const waiting = new Map();
  let sent = 0;
  new rpc.StreamMessageReader(server.stdout).listen((message) => {
    if ("request_seq" in message) waiting.get(message.request_seq)?.("body" in message ? message.body : undefined);
  });

  /** @type {(command: string, args: object) => number} */
  const send = (command, args) => {
    server.stdin.write(`${JSON.stringify({ seq: ++sent, type: "request", command, arguments: { file, ...args } })}\n`);
    return sent;
  };
  /** @type {<Answer>(command: string, args: object) => Promise<Answer | undefined>} */
  const ask = (command, args) => new Promise((resolve) => waiting.set(send(command, args), resolve));
  /** @type {(command: string, at: Position) => Promise<Answer | undefined>} */
  const askAt = (command, { line, character }) => ask(command, { line: line + 1, offset: character + 1 });
  /** @type {(command: string, args: object) => Promise<string[]>} */
  const texts = async (command, args) =>
    /** @type {{ text: string }[]} */ ((await ask(command, args)) ?? []).map(({ text }) => text);

  send("configure", { file: undefined, preferences: { includeInlayFunctionParameterTypeHints: true } });
  send("open", {});
  return {
    hover: async (at) => (await askAt("quickinfo", at))?.displayString ?? "",
    complete: async (at) => (await askAt("completionInfo", at))?.entries.map(({ name }) => name) ?? [],
    async definition(at) {
      const [found] = (await askAt("definitionAndBoundSpan", at))?.definitions ?? [];
      return found && { file: found.file, line: found.start.line - 1 };
    },
    hints: () => texts("provideInlayHints", { start: 0, length: 2 ** 30 }),
    errors: () => texts("semanticDiagnosticsSync", {}),
    insert: async ({ line, character }, insertString) =>
      send("change", {
        line: line + 1,
        offset: character + 1,
        endLine: line + 1,
        endOffset: character + 1,
        insertString,
      }),
  };
}

/** @type {(server: Server, folder: string, file: string, text: string) => Promise<Session>} */
async function languageServer(server, folder, file, text) {
  const link = rpc.createMessageConnection(
    new rpc.StreamMessageReader(server.stdout),
    new rpc.StreamMessageWriter(server.stdin),
  );
  const textDocument = { uri: pathToFileURL(file).href };
  let version = 0;
  const settings = { inlayHints: { parameterTypes: { enabled: true } } };
  link.onRequest(() => null);
  link.onRequest("workspace/configuration", ({ items }) => items.map(() => settings));
  link.onClose(() => link.dispose());
  link.listen();

  await link.sendRequest("initialize", {
    processId: process.pid,
    rootUri: pathToFileURL(folder).href,
    capabilities: { workspace: { configuration: true } },
  });
  await link.sendNotification("initialized", {});
  await link.sendNotification("textDocument/didOpen", {
    textDocument: { ...textDocument, languageId: "typescript", version, text },
  });

  /** @type {(method: string, position: Position) => Promise<{ contents: { value: string }, items: { label: string }[] } | null>} */
  const ask = (method, position) => link.sendRequest(`textDocument/${method}`, { textDocument, position });
  return {
    hover: async (at) => (await ask("hover", at))?.contents.value ?? "",
    complete: async (at) => (await ask("completion", at))?.items.map(({ label }) => label) ?? [],
    async definition(position) {
      /** @type {{ uri: string, range: { start: Position } }[] | null} */
      const found = await link.sendRequest("textDocument/definition", { textDocument, position });
      return found?.[0] && { file: fileURLToPath(found[0].uri), line: found[0].range.start.line };
    },
    async hints() {
      const range = { start: { line: 0, character: 0 }, end: { line: 2 ** 20, character: 0 } };
      /** @type {{ label: string | { value: string }[] }[] | null} */
      const found = await link.sendRequest("textDocument/inlayHint", { textDocument, range });
      return (found ?? []).map(({ label }) =>
        Array.isArray(label) ? label.map(({ value }) => value).join("") : label,
      );
    },
    async errors() {
      /** @type {{ items: { message: string, severity: number }[] }} */
      const { items } = await link.sendRequest("textDocument/diagnostic", { textDocument });
      return items.filter(({ severity }) => severity === 1).map(({ message }) => message);
    },
    insert: (at, text) =>
      link.sendNotification("textDocument/didChange", {
        textDocument: { ...textDocument, version: ++version },
        contentChanges: [{ range: { start: at, end: at }, text }],
      }),
  };
}
