/** How the native compiler opens a program. Only in this do 7.0 and 7.1 differ. */
import type { ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import type * as Ast from "typescript/ast";
import type * as Fs from "typescript/fs";
import type * as Native from "typescript/sync";
import type * as Early from "typescript-7.0/unstable/sync";
import { type CompilerOptions, compilerPath } from "./options.js";
import type { SyntaxKinds } from "./outline.js";

export interface Opened {
  readonly project: Native.Project;
  dispose(): void;
}

/** One process of the compiler. */
export interface Connection {
  /** `memory` has the path and the text of each file that hides the disk's. */
  open(roots: string[], memory: (readonly [string, string])[]): Opened;
  close(): void;
}

export interface NativeApi {
  readonly ts: typeof Native;
  readonly kinds: SyntaxKinds;
  connect(): Connection;
}

/** Imports an entry of the `typescript` package. */
type Load = <Module>(entry: string) => Promise<Module>;

/** From 7.1, a snapshot is given its files and its options. */
export async function stableApi(load: Load, options: CompilerOptions): Promise<NativeApi> {
  const [ts, { createFileSystemLayer }, { SyntaxKind }] = await Promise.all([
    load<typeof Native>("sync"),
    load<typeof Fs>("fs"),
    load<typeof Ast>("ast"),
  ]);
  function connect(): Connection {
    const api = new ts.API();
    const { options: compilerOptions } = api.parseJsonConfigFileContent(
      { compilerOptions: options, files: [] },
      { configDirectory: compilerPath(".") },
    );
    return {
      open(rootFiles, memory) {
        const snapshot = api.createSnapshot({
          fileSystem: createFileSystemLayer(memory),
          createPrograms: [{ rootFiles, compilerOptions }],
        });
        return { project: snapshot.operation.createdPrograms[0].getProject(), dispose: () => snapshot.dispose() };
      },
      close: () => api.close(),
    };
  }
  return { ts, kinds: SyntaxKind, connect };
}

/** The `close` of 7.0 sends SIGTERM, which its process may answer with "context canceled" on the user's terminal. */
function endSilently(api: Early.API): void {
  const { client } = api as unknown as { client: { channel: { child: ChildProcess }; close(): void } };
  client.channel.child.kill("SIGKILL");
  client.close();
}

/** 7.0 opens only a tsconfig, and calls back for each file. So the tsconfig is one more file in memory. */
export async function unstableApi(load: Load, compilerOptions: CompilerOptions): Promise<NativeApi> {
  const [ts, { SyntaxKind }] = await Promise.all([
    load<typeof Early>("unstable/sync"),
    load<typeof Ast>("unstable/ast"),
  ]);
  function connect(): Connection {
    let files = new Map<string, string>();
    let openProjects: string[] = [];
    // `undefined` sends the compiler to the disk.
    const api = new ts.API({
      fs: {
        readFile: (path) => files.get(path),
        fileExists: (path) => files.has(path) || undefined,
        directoryExists: (path) => [...files.keys()].some((file) => file.startsWith(`${path}/`)) || undefined,
      },
    });
    return {
      open(roots, memory) {
        // Under a name that it has seen, the compiler would hand back the old program and its checker.
        const [config, closeProjects] = [compilerPath(`${randomUUID()}.json`), openProjects];
        files = new Map([...memory, [config, JSON.stringify({ compilerOptions, files: roots })]]);
        openProjects = [config];
        const snapshot = api.updateSnapshot({ openProjects, closeProjects, fileChanges: { invalidateAll: true } });
        return { project: snapshot.getProject(config) as unknown as Native.Project, dispose: () => snapshot.dispose() };
      },
      close: () => endSilently(api),
    };
  }
  return { ts: ts as unknown as typeof Native, kinds: SyntaxKind, connect };
}
