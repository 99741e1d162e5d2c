//! The signals that tell the program to stop.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);

/// From now on a signal does not end the program, and only sets [`is_asked_to_stop`].
pub fn catch_signals() {
    // Setting the handler fails only if a program that embeds this one has its own.
    _ = on_a_signal(ask_to_stop);
}

pub fn ask_to_stop() {
    IS_ASKED_TO_STOP.store(true, Ordering::Relaxed);
}

pub fn is_asked_to_stop() -> bool {
    IS_ASKED_TO_STOP.load(Ordering::Relaxed)
}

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
