// Real VS Code, as code-server serves it on the loopback address.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { findProgram } from "../support/chromium.mjs";

/** The user's settings. They keep welcome pages and downloads away, and leave the editor itself as it comes. */
const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "window.autoDetectColorScheme": true,
  "chat.disableAIFeatures": true,
  "git.enabled": false,
  "npm.fetchOnlinePackageInfo": false,
  "json.schemaDownload.enable": false,
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "typescript.disableAutomaticTypeAcquisition": true,
};

/** @returns {Promise<{ address: string, close: () => Promise<void> }>} */
export async function startCodeServer() {
  const program = process.env.CODE_SERVER || findProgram("code-server");
  if (!program || !existsSync(program)) {
    throw new Error("There is no code-server. Put it on PATH, or its path in CODE_SERVER: see docs/editor.md.");
  }
  const home = mkdtempSync(join(tmpdir(), "typesweeper-code-"));
  const config = join(home, "config.yaml");
  mkdirSync(join(home, "User"));
  writeFileSync(join(home, "User/settings.json"), JSON.stringify(SETTINGS));
  const options = {
    "bind-addr": "127.0.0.1:0",
    auth: "none",
    "user-data-dir": home,
    "extensions-dir": join(home, "extensions"),
    "disable-telemetry": true,
    "disable-update-check": true,
    "disable-workspace-trust": true,
    "disable-proxy": true,
  };
  // JSON is YAML too.
  writeFileSync(config, JSON.stringify(options));

  const server = spawn(program, ["--config", config], {
    // It needs the Node that was installed with it. Started from VS Code's terminal, it would talk to that VS Code.
    env: { HOME: home, PATH: dirname(program) + delimiter + process.env.PATH, EXTENSIONS_GALLERY: "{}" },
    // A process group of its own, so that its extension hosts and tsservers end with it.
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(server, "exit");
  const stop = () =>
    server.pid && server.exitCode === null && !server.signalCode && process.kill(-server.pid, "SIGKILL");
  process.on("exit", stop);
  const close = async () => {
    stop();
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };

  const said = [];
  for await (const line of createInterface(server.stdout)) {
    const [, address] = /listening on (http:\S+)/.exec(line) ?? [];
    if (address) {
      server.stdout.resume();
      return { address, close };
    }
    said.push(line);
  }
  await close();
  throw new Error(`code-server did not start:\n${said.join("\n")}`);
}
