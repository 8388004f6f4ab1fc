//! The engine as a WebAssembly module, for `workers/engine-worker.js`. Elsewhere it is empty.

#[cfg(target_family = "wasm")]
mod jobs;

fn main() {
    #[cfg(target_family = "wasm")]
    console_error_panic_hook::set_once();
}
