fn main() -> std::process::ExitCode {
    blocksnake::run()
}
