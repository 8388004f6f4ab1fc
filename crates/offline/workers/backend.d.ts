// What wasm-bindgen makes of `src/bin/backend/`.

import type { Blocks } from "./blocks.js";
import type { Engines } from "./engines.js";

export default function init(): Promise<unknown>;

export class Backend {
  static start(engines: Engines, blocks: Blocks | undefined): Promise<Backend>;
  request(method: string, address: string, languages: string, contentType: string, body: Uint8Array): Promise<Reply>;
  connect(
    address: string,
    languages: string,
    checkpoint: string | undefined,
    post: (json: string, checkpoint: string | undefined) => void,
  ): Promise<Socket>;
  isStored(): Promise<boolean>;
  stop(): Promise<void>;
}

interface Reply {
  status: number;
  header(name: string): string | undefined;
  read(): Promise<Uint8Array | undefined>;
  free(): void;
}

interface Socket {
  send(json: string): void;
  free(): void;
}
