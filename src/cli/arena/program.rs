//! A bot that is somebody's program. Whatever it does, it is gone when its game is.

use crate::cli::sim::read_presses;
use crate::rules::Direction;
use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// For the first move, on top of the limit.
const STARTING_TIME: Duration = Duration::from_secs(1);
/// To read the last state, and leave by itself.
const LEAVING_TIME: Duration = Duration::from_millis(50);

/// The ids of those that are running.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// Why a program lost its game.
#[derive(Clone, Debug)]
pub struct Fault {
    pub cause: &'static str,
    pub detail: String,
}

pub struct Program {
    child: Child,
    states: Sender<Vec<u8>>,
    answers: Receiver<Result<Option<Vec<Direction>>, String>>,
    is_starting: bool,
}

fn running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Each has a process group of its own, which Ctrl+C does not reach.
pub fn stop_all_on_a_signal() {
    _ = ctrlc::set_handler(|| {
        let held = running();
        held.iter().copied().for_each(kill_the_family);
        std::process::exit(130);
    });
}

#[cfg(unix)]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("sh");
    std::os::unix::process::CommandExt::process_group(shell.args(["-c", command]), 0);
    shell
}

#[cfg(unix)]
fn kill_the_family(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    _ = Pid::from_raw(id as i32).map(|group| kill_process_group(group, Signal::KILL));
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(shell.arg("/C"), command);
    shell
}

#[cfg(windows)]
fn kill_the_family(id: u32) {
    _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output();
}

impl Program {
    pub fn start(command: &str) -> Result<Self, Fault> {
        let mut running = running();
        let child = shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(|error| Fault {
            cause: "exited",
            detail: format!("it could not be started: {error}"),
        })?;
        running.push(child.id());
        let ((states, unsent), (heard, answers)) = (channel::<Vec<u8>>(), channel());
        let pipes = child.stdin.take().zip(child.stdout.take().map(BufReader::new));
        // Writing can block as well as reading, so neither is done where the time is kept.
        std::thread::spawn(move || {
            let Some((mut input, mut output)) = pipes else { return };
            for (index, state) in unsent.iter().enumerate() {
                _ = input.write_all(&state);
                _ = heard.send(read_presses(&mut output, index == 0));
            }
        });
        Ok(Self { child, states, answers, is_starting: true })
    }

    pub fn ask(&mut self, state: Vec<u8>, limit: Duration) -> Result<Vec<Direction>, Fault> {
        _ = self.states.send(state);
        let extra =
            if std::mem::take(&mut self.is_starting) { STARTING_TIME } else { Duration::ZERO };
        let (cause, detail) = match self.answers.recv_timeout(limit + extra) {
            Ok(Ok(Some(presses))) => return Ok(presses),
            Ok(Ok(None)) => ("exited", "it exited before its game was over".into()),
            Ok(Err(detail)) => ("nonsense", detail),
            Err(_) => ("timeout", format!("it gave no move within {} ms", limit.as_millis())),
        };
        Err(Fault { cause, detail })
    }

    pub fn say_goodbye(&self, state: Vec<u8>) {
        _ = self.states.send(state);
        _ = self.answers.recv_timeout(LEAVING_TIME);
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        kill_the_family(self.child.id());
        running().retain(|id| *id != self.child.id());
        _ = self.child.wait();
    }
}
