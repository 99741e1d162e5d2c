//! A bot that is somebody's program. Whatever it does, it is gone when its game is.

use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::prelude::World;

use crate::cli::sim::read_presses;
use crate::cli::state;
use crate::driver::{Forfeit, Program};
use crate::rules::{Direction, Snapshot, Status};

/// The time that a program has to start, on top of the limit for its first move.
const STARTING_TIME: Duration = Duration::from_secs(1);
/// The time that a program has to read the last state and exit, before it is killed.
const LEAVING_TIME: Duration = Duration::from_millis(50);

/// The process ids of the programs that are running.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

pub struct Process {
    command: String,
    time_limit: Duration,
    /// The running program, or why it is not running.
    child: Result<Running, Forfeit>,
}

struct Running {
    child: Child,
    states: Sender<Vec<u8>>,
    /// The lock is never contended. It only makes the receiver `Sync`.
    answers: Mutex<Receiver<Answer>>,
    is_starting: bool,
}

/// A line's presses, nothing at the end of the output, or what is wrong with the line.
type Answer = Result<Option<Vec<Direction>>, String>;

fn running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills the programs on Ctrl+C, which does not reach them, since each has its own process group.
pub fn stop_all_on_a_signal() {
    _ = crate::base::on_a_signal(|| {
        // The lock is held until the exit, so that no other program starts.
        let ids = running();
        for &id in ids.iter() {
            kill_process_tree(id);
        }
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
fn kill_process_tree(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(group) = Pid::from_raw(id as i32) {
        _ = kill_process_group(group, Signal::KILL);
    }
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(shell.arg("/C"), command);
    shell
}

#[cfg(windows)]
fn kill_process_tree(id: u32) {
    _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output();
}

impl Process {
    pub fn start(command: &str, time_limit: Duration) -> Self {
        Self { command: command.into(), time_limit, child: Running::start(command) }
    }
}

impl Program for Process {
    fn name(&self) -> &str {
        &self.command
    }

    fn choose(&mut self, world: &World, seat: usize) -> Result<Vec<Direction>, Forfeit> {
        let child = self.child.as_mut().map_err(|forfeit| forfeit.clone())?;
        let extra = if child.is_starting { STARTING_TIME } else { Duration::ZERO };
        child.is_starting = false;
        let (cause, detail) = match child.ask(Snapshot::of(world), seat, self.time_limit + extra) {
            Some(Ok(Some(presses))) => return Ok(presses),
            Some(Ok(None)) => ("exited", "it exited before its game was over".into()),
            Some(Err(detail)) => ("nonsense", detail),
            None => {
                ("timeout", format!("it gave no move within {} ms", self.time_limit.as_millis()))
            }
        };
        let forfeit = Forfeit { cause, detail };
        self.child = Err(forfeit.clone());
        Err(forfeit)
    }

    fn finish(&mut self, world: &World, seat: usize, status: Status) {
        if let Ok(child) = &mut self.child {
            let mut game = Snapshot::of(world);
            game.snakes[seat].status = status;
            child.ask(game, seat, LEAVING_TIME);
        }
    }
}

impl Running {
    fn start(command: &str) -> Result<Self, Forfeit> {
        let mut running = running();
        let child = shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(|error| Forfeit {
            cause: "exited",
            detail: format!("it could not be started: {error}"),
        })?;
        running.push(child.id());
        let (states, state_receiver) = channel::<Vec<u8>>();
        let (answer_sender, answers) = channel();
        let pipes = child.stdin.take().zip(child.stdout.take().map(BufReader::new));
        // Writing can block as well as reading, so the thread that times the move does neither.
        std::thread::spawn(move || {
            let Some((mut input, mut output)) = pipes else { return };
            for (index, state) in state_receiver.iter().enumerate() {
                _ = input.write_all(&state);
                let presses = read_presses(&mut output, index == 0, false);
                _ = answer_sender.send(presses.map(|line| line.map(|presses| presses.turns)));
            }
        });
        Ok(Self { child, states, answers: Mutex::new(answers), is_starting: true })
    }

    /// Sends the line of `sim`'s protocol in which `seat` is the first, and waits for the answer.
    fn ask(&mut self, mut game: Snapshot, seat: usize, limit: Duration) -> Option<Answer> {
        game.snakes.rotate_left(seat);
        let mut line = Vec::new();
        // Writing to memory cannot fail.
        _ = state::print(&game, &mut line);
        _ = self.states.send(line);
        self.answers.get_mut().ok()?.recv_timeout(limit).ok()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        kill_process_tree(self.child.id());
        running().retain(|id| *id != self.child.id());
        _ = self.child.wait();
    }
}
