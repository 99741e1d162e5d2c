//! A bot's process. Whatever it does, it and all that it has started are gone when this is dropped.
//!
//! A pipe can block in either direction, so each has a thread of its own.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read, Write};
use std::process::{ChildStderr, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Sender, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::command::missing_script;
use super::fault::Fault;
use super::presses::read_line;

/// A bot that has this many states unread is not reading them, and is sent no more.
const MOST_UNREAD: usize = 64;
/// How much of the end of its standard error is kept, and how much it may print after its last move.
const MOST_BYTES: usize = 1 << 20;
/// How long to wait for a process to end once its output has, or for its pipes to close once it is killed.
const DYING_TIME: Duration = Duration::from_secs(1);
/// Exit codes for a program that cannot be run or found. Two are `sh`'s, and the last is from Wine's `cmd`.
const NOT_RUN: [i32; 3] = [126, 127, 9009];

/// A line, nothing at the end of the output, or what is wrong with the line.
pub type Answer = Result<Option<String>, String>;

type Child = Mutex<Box<dyn ChildWrapper>>;

static RUNNING: Mutex<Vec<Weak<Child>>> = Mutex::new(Vec::new());

/// For exits that run no destructors. Ctrl+C does not reach a bot, which has its own process group.
pub fn kill_every_bot() {
    for child in lock(&RUNNING).iter().filter_map(Weak::upgrade) {
        _ = lock(&child).start_kill();
    }
}

/// A panic elsewhere must not keep a process alive.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Process {
    command: String,
    child: Arc<Child>,
    /// Both are `None` once its input is closed.
    lines: Option<SyncSender<String>>,
    questions: Option<Sender<()>>,
    errors: Option<(Arc<Mutex<VecDeque<u8>>>, JoinHandle<()>)>,
}

#[cfg(unix)]
fn shell(command: &str) -> CommandWrap {
    let mut shell = Command::new("sh");
    shell.args(["-c", command]);
    let mut shell = CommandWrap::from(shell);
    shell.wrap(process_wrap::std::ProcessGroup::leader());
    shell
}

#[cfg(windows)]
fn shell(command: &str) -> CommandWrap {
    let mut shell = Command::new("cmd");
    // With /S it takes off the outer quotation marks, and leaves the command's own alone.
    std::os::windows::process::CommandExt::raw_arg(
        shell.args(["/S", "/C"]),
        format!("\"{command}\""),
    );
    let mut shell = CommandWrap::from(shell);
    shell.wrap(process_wrap::std::JobObject);
    shell
}

/// `cmd` exits with 1 for a program that it cannot find, as any crash might, so `where` is asked.
fn is_unknown_to_cmd(command: &str) -> bool {
    let program = command.split_whitespace().next().unwrap_or_default();
    let is_not_found = || {
        Command::new("where")
            .args(["/Q", program])
            .status()
            .is_ok_and(|status| status.code() == Some(1))
    };
    cfg!(windows) && program.chars().all(char::is_alphanumeric) && is_not_found()
}

impl Process {
    /// Its standard error is ours, unless it `keeps_errors`.
    pub fn start(
        command: &str,
        keeps_errors: bool,
        on_answer: impl Fn(Answer) + Send + 'static,
    ) -> Result<Self, Fault> {
        let mut shell = shell(command);
        let errors = if keeps_errors { Stdio::piped() } else { Stdio::inherit() };
        shell.command_mut().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors);
        let mut child = shell.spawn().map_err(|error| Fault::NotStarted(error.to_string()))?;

        let (lines, unwritten) = sync_channel::<String>(MOST_UNREAD);
        if let Some(mut input) = child.stdin().take() {
            thread::spawn(move || {
                unwritten.iter().try_for_each(|line| input.write_all(line.as_bytes()))
            });
        }
        let (questions, unanswered) = channel();
        if let Some(mut output) = child.stdout().take().map(BufReader::new) {
            thread::spawn(move || {
                for (index, ()) in unanswered.iter().enumerate() {
                    on_answer(read_line(&mut output, index == 0));
                }
                // Closing the pipe now would kill a bot that prints one more move before it saves.
                io::copy(&mut output.take(MOST_BYTES as u64), &mut io::sink())
            });
        }
        let errors = child.stderr().take().map(keep_the_end);
        let child = Arc::new(Mutex::new(child));
        let mut running = lock(&RUNNING);
        running.retain(|child| child.strong_count() > 0);
        running.push(Arc::downgrade(&child));
        Ok(Self {
            command: command.into(),
            child,
            lines: Some(lines),
            questions: Some(questions),
            errors,
        })
    }

    /// Sends a state, whose answer will come to `on_answer`.
    pub fn ask(&self, line: String) {
        if let (Some(lines), Some(questions)) = (&self.lines, &self.questions) {
            _ = lines.try_send(line);
            _ = questions.send(());
        }
    }

    /// Sends the last state, if there is one, and closes its input.
    pub fn close(&mut self, last: Option<String>) {
        self.questions = None;
        if let (Some(lines), Some(last)) = (self.lines.take(), last) {
            _ = lines.try_send(last);
        }
    }

    /// `None` if it is still running at the deadline.
    pub fn wait_until(&mut self, deadline: Instant) -> Option<ExitStatus> {
        loop {
            let status = lock(&self.child).try_wait().ok()?;
            if status.is_some() || Instant::now() >= deadline {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Whether it has exited with an error.
    pub fn has_failed(&mut self) -> bool {
        self.wait_until(Instant::now()).is_some_and(|status| !status.success())
    }

    /// Why its output has ended.
    pub fn cause_of_death(&mut self, has_answered: bool) -> Fault {
        let code = self.wait_until(Instant::now() + DYING_TIME).and_then(|status| status.code());
        let Some(failure) = code.filter(|&code| code != 0 && !has_answered) else {
            return Fault::Exited(code);
        };
        if let Some(script) = missing_script(&self.command) {
            Fault::NotStarted(format!("there is no file {script}"))
        } else if NOT_RUN.contains(&failure) || is_unknown_to_cmd(&self.command) {
            Fault::NotStarted("there is no such program, or it is not executable".into())
        } else {
            Fault::Exited(code)
        }
    }

    /// Kills it, and returns the end of its standard error if that was kept.
    pub fn stop(mut self) -> Vec<u8> {
        _ = lock(&self.child).start_kill();
        let Some((kept, reader)) = self.errors.take() else { return Vec::new() };
        // A process that has left the group may hold the pipe open for ever.
        let deadline = Instant::now() + DYING_TIME;
        while !reader.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        std::mem::take(&mut *lock(&kept)).into()
    }
}

fn keep_the_end(mut errors: ChildStderr) -> (Arc<Mutex<VecDeque<u8>>>, JoinHandle<()>) {
    let kept = Arc::new(Mutex::new(VecDeque::new()));
    let shared = kept.clone();
    let reader = thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = errors.read(&mut buffer) {
            let mut kept = lock(&shared);
            kept.extend(&buffer[..count]);
            let excess = kept.len().saturating_sub(MOST_BYTES);
            kept.drain(..excess);
        }
    });
    (kept, reader)
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = lock(&self.child).kill();
    }
}
