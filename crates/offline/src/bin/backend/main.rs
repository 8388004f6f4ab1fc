//! The site as a WebAssembly module, for `workers/backend-worker.js`. Elsewhere it is empty.

#[cfg(target_family = "wasm")]
mod backend;
#[cfg(target_family = "wasm")]
mod engines;
#[cfg(target_family = "wasm")]
mod socket;
#[cfg(target_family = "wasm")]
mod storage;

fn main() {
    #[cfg(target_family = "wasm")]
    console_error_panic_hook::set_once();
}
