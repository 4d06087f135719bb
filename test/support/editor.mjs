// Talks to a compiler as an editor with default settings does: to tsserver up to 6.0, and over LSP to 7.1.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import rpc from "vscode-jsonrpc/node.js";
import { commandOf } from "./workspace.mjs";

/**
 * @typedef {import("node:child_process").ChildProcessByStdio<import("node:stream").Writable, import("node:stream").Readable, null>} Server
 * @typedef {{ line: number, character: number }} Position Counted from 0.
 * @typedef {object} Session
 * @property {(at: Position) => Promise<string>} hover
 * @property {(at: Position) => Promise<string[]>} complete
 * @property {(at: Position, text: string) => Promise<unknown>} insert
 * @typedef {Session & { pid: number | undefined, close: () => Promise<unknown> }} Editor
 */

/**
 * Starts a language server, and opens the workspace's file with `text` in it.
 * @type {(workspace: import("./workspace.mjs").Workspace, version: import("./workspace.mjs").Version, text: string) => Promise<Editor>}
 */
export async function openEditor({ folder, file }, version, text) {
  writeFileSync(file, text);
  const [command, ...args] = commandOf(version, "tsserver");
  const flags = version === "7.1" ? ["--lsp", "--stdio"] : ["--disableAutomaticTypingAcquisition"];
  const server = spawn(command, [...args, ...flags], { cwd: folder, stdio: ["pipe", "pipe", "ignore"] });
  const closed = once(server, "close");
  const session = version === "7.1" ? await languageServer(server, folder, file, text) : await tsserver(server, file);
  const close = () => {
    server.kill("SIGKILL");
    return closed;
  };
  return { ...session, pid: server.pid, close };
}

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
  /** @type {(command: string, at: Position) => Promise<{ displayString: string, entries: { name: string }[] } | undefined>} */
  const ask = (command, { line, character }) =>
    new Promise((resolve) => waiting.set(send(command, { line: line + 1, offset: character + 1 }), resolve));

  send("open", {});
  return {
    hover: async (at) => (await ask("quickinfo", at))?.displayString ?? "",
    complete: async (at) => (await ask("completionInfo", at))?.entries.map(({ name }) => name) ?? [],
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
  link.onRequest(() => null);
  link.onClose(() => link.dispose());
  link.listen();

  await link.sendRequest("initialize", {
    processId: process.pid,
    rootUri: pathToFileURL(folder).href,
    capabilities: {},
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
    insert: (at, text) =>
      link.sendNotification("textDocument/didChange", {
        textDocument: { ...textDocument, version: ++version },
        contentChanges: [{ range: { start: at, end: at }, text }],
      }),
  };
}
