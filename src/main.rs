/// A server visits hundreds of rooms in turn, and mostly waits for memory. This allocator asks Linux
/// for huge pages, which shortens that wait.
#[cfg(all(target_os = "linux", not(feature = "window")))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    blocksnake::run()
}
