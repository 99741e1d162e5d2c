//! The signals that tell the program to stop.

/// Calls `handler` on Ctrl+C, SIGTERM and SIGHUP. Under `nohup`, SIGHUP stays ignored.
pub fn on_a_signal(handler: impl FnMut() + Send + 'static) -> Result<(), ctrlc::Error> {
    #[cfg(unix)]
    let was_ignored = ignore_hangups();
    ctrlc::set_handler(handler)?;
    #[cfg(unix)]
    if was_ignored {
        ignore_hangups();
    }
    Ok(())
}

/// Ignores SIGHUP, and returns whether it was ignored already.
#[cfg(unix)]
fn ignore_hangups() -> bool {
    // SAFETY: it takes no pointer, and installs no function.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}
