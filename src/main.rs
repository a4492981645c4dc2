//! The `froglet` program.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    froglet::cli::main()
}

/// WebAssembly has no command line, only the library.
#[cfg(target_family = "wasm")]
fn main() {}
