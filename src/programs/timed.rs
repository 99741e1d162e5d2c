//! A bot that its game waits for, up to a limit. It has one process, for one game.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use bevy::prelude::World;

use super::fault::Fault;
use super::presses::parse_presses;
use super::process::{Answer, Process};
use super::state;
use crate::base::is_asked_to_stop;
use crate::driver::{Forfeit, Presses, Program};
use crate::rules::{Snapshot, Status};

/// How often a wait looks for Ctrl+C.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How long a bot gets to give up a move that it has been holding back.
const FLUSHING_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Limits {
    /// Added to the time for the first move.
    pub to_load: Duration,
    pub to_move: Duration,
    /// From the last state until it is killed.
    pub to_save: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            to_load: Duration::from_secs(10),
            to_move: Duration::from_secs(1),
            to_save: Duration::from_secs(2),
        }
    }
}

/// What is left of a bot once it has been dropped.
pub struct ExitReport {
    pub fault: Option<Fault>,
    /// The end of its standard error, if that was kept.
    pub errors: Vec<u8>,
}

pub struct TimedBot {
    name: String,
    limits: Limits,
    process: Option<Process>,
    /// The lock is never contended. It only makes the receiver `Sync`.
    answers: Mutex<Receiver<Answer>>,
    has_answered: bool,
    fault: Option<Fault>,
    /// When it is killed, once it has been sent the last state.
    deadline: Option<Instant>,
    exit_report: Arc<OnceLock<ExitReport>>,
}

impl TimedBot {
    pub fn start(name: &str, command: &str, limits: Limits, keeps_errors: bool) -> Self {
        let (sender, answers) = channel();
        let process = Process::start(command, keeps_errors, move |answer| _ = sender.send(answer));
        Self {
            name: name.into(),
            limits,
            fault: process.as_ref().err().cloned(),
            process: process.ok(),
            answers: Mutex::new(answers),
            has_answered: false,
            deadline: None,
            exit_report: Arc::default(),
        }
    }

    /// It is filled in when the bot is dropped.
    pub fn exit_report(&self) -> Arc<OnceLock<ExitReport>> {
        self.exit_report.clone()
    }

    fn ask(&mut self, line: String) -> Result<Presses, Fault> {
        let (Some(process), Ok(answers)) = (&mut self.process, self.answers.get_mut()) else {
            return Err(self.fault.clone().unwrap_or(Fault::Exited(None)));
        };
        process.ask(line);
        let Limits { to_load, to_move, .. } = self.limits;
        let limit = if self.has_answered { to_move } else { to_load + to_move };
        match wait_for(answers, limit) {
            Some(Ok(Some(line))) => {
                self.has_answered = true;
                parse_presses(&line, false).map_err(Fault::Nonsense)
            }
            Some(Ok(None)) => Err(process.cause_of_death(self.has_answered)),
            Some(Err(problem)) => Err(Fault::Nonsense(problem)),
            None if self.has_answered => Err(Fault::Slow(limit)),
            None => {
                process.close(None);
                match wait_for(answers, FLUSHING_TIME) {
                    Some(Ok(Some(_))) => Err(Fault::Unflushed),
                    _ => Err(Fault::SlowToLoad(limit)),
                }
            }
        }
    }
}

fn wait_for(answers: &Receiver<Answer>, limit: Duration) -> Option<Answer> {
    let deadline = Instant::now() + limit;
    loop {
        let left = deadline.saturating_duration_since(Instant::now());
        match answers.recv_timeout(left.min(POLL_INTERVAL)) {
            Err(RecvTimeoutError::Timeout) if left > POLL_INTERVAL && !is_asked_to_stop() => {}
            answer => return answer.ok(),
        }
    }
}

impl Program for TimedBot {
    fn name(&self) -> &str {
        &self.name
    }

    fn choose(&mut self, world: &World, seat: usize) -> Result<Option<Presses>, Forfeit> {
        self.ask(state::line_for(Snapshot::of(world), seat)).map(Some).map_err(|fault| {
            self.fault = Some(fault.clone());
            fault.into()
        })
    }

    fn finish(&mut self, world: &World, seat: usize, status: Status) {
        if let Some(process) = &mut self.process {
            process.close(Some(state::last_line_for(Snapshot::of(world), seat, status)));
            self.deadline = Some(Instant::now() + self.limits.to_save);
        }
    }
}

impl Drop for TimedBot {
    fn drop(&mut self) {
        let errors = self.process.take().map(|mut process| {
            if let Some(deadline) = self.deadline {
                process.wait_until(deadline);
            }
            process.stop()
        });
        _ = self
            .exit_report
            .set(ExitReport { fault: self.fault.take(), errors: errors.unwrap_or_default() });
    }
}
