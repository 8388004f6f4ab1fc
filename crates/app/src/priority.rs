//! Keeps long work from taking the processor away from people who are playing each other.

/// Makes the calling thread give way to the program's others. Only on Linux is a priority the
/// thread's own; elsewhere the same call would slow the whole program.
pub fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
