fn main() -> std::process::ExitCode {
    cumbre::cli::run()
}
