// What wasm-bindgen makes of `src/bin/engine/`.

export default function init(): Promise<unknown>;
export function runJob(job: string, isStopped: () => boolean, report: (advice: string) => void): string;
export function countNodes(position: string, depth: number): number;
