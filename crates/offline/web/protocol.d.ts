// What pages and the backend say to each other on their BroadcastChannel.

/** Something that a page asks for. All that follows carries the same `id`. */
export type Call =
  | { type: "request"; method: string; address: string; contentType: string; body: Blob }
  | { type: "connect"; address: string; checkpoint: string | undefined };

export type Order = Call | { type: "send"; json: string } | { type: "cancel" };

/** `backend` names the start of the backend that is meant, so that no other carries it out too. */
export type FromPage =
  | { type: "hello" }
  | (Order & { id: string; page: string; backend: string; languages: string });

export type Answer =
  | { type: "head"; status: number; headers: [string, string][] }
  | { type: "chunk"; bytes: Uint8Array }
  | { type: "message"; json: string; checkpoint: string | undefined }
  | { type: "end" }
  | { type: "failed"; reason: string };

export type FromBackend = { type: "ready"; backend: string } | (Answer & { id: string });

/** What a backend tells the page that started it. */
export type Parting = { type: "stopped" } | { type: "crashed"; hadStarted: boolean; reason: string };
