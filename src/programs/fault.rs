//! What a bot can do wrong.

use std::time::Duration;

use crate::driver::Forfeit;

/// It displays as a clause about the bot.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    /// The command is most likely mistyped, so another game would go no better.
    #[error("it could not be started: {0}")]
    NotStarted(String),
    #[error("it exited before its game was over{}", .0.map(|code| format!(", with code {code}")).unwrap_or_default())]
    Exited(Option<i32>),
    #[error("it gave no first move within {} ms, which includes its time to load", .0.as_millis())]
    SlowToLoad(Duration),
    #[error(
        "its first move came only after its input was closed. Unless it is that slow to load, it must flush its output after each line"
    )]
    Unflushed,
    #[error("it gave no move within {} ms", .0.as_millis())]
    Slow(Duration),
    /// In real time, where its input is not closed to see whether it was only unflushed.
    #[error("it has given no first move in {} s. Unless it is that slow to load, it must flush its output after each line", .0.as_secs())]
    Silent(Duration),
    /// In real time, where that only costs the move.
    #[error("it takes {} ms to answer and a step takes {} ms, so its answers are dropped", .took.as_millis(), .step.as_millis())]
    Late { took: Duration, step: Duration },
    #[error("{0}")]
    Nonsense(String),
}

impl From<Fault> for Forfeit {
    fn from(fault: Fault) -> Self {
        let cause = match fault {
            Fault::NotStarted(_) | Fault::Exited(_) => "exited",
            Fault::SlowToLoad(_)
            | Fault::Unflushed
            | Fault::Silent(_)
            | Fault::Slow(_)
            | Fault::Late { .. } => "timeout",
            Fault::Nonsense(_) => "nonsense",
        };
        Self { cause, detail: fault.to_string() }
    }
}
