//! Five-in-a-row in the browser and the terminal.

fn main() {}
