//! The `pqtool` command.

fn main() -> std::process::ExitCode {
    pqtool::cli::main()
}
