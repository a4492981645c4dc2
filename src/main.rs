//! The `froglet` program.

fn main() -> std::process::ExitCode {
    froglet::cli::main()
}
