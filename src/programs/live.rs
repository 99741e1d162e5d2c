//! A bot in a game that runs in real time. Nothing here waits for it: a thread sends it the newest
//! state whenever it is free, and an answer to any older state is dropped.
//!
//! As in the arena, it has one process for each game. The next is started as soon as the last has
//! ended, so that it loads between two games.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use bevy::prelude::World;

use super::fault::Fault;
use super::presses::parse_presses;
use super::process::{Answer, Process, lock};
use super::state;
use super::timed::Limits;
use crate::driver::{Forfeit, Presses, Program};
use crate::rules::{Snapshot, Status};

/// A first answer that takes longer than this has waited for the bot to load.
const LONGEST_FIRST_THOUGHT: Duration = Duration::from_millis(500);
/// One late answer may be the machine's fault. The player is warned after this many in a game.
const LATE_ANSWERS_TOLD: u32 = 3;
/// How often a bot that says nothing is looked at.
const WATCH_INTERVAL: Duration = Duration::from_millis(100);

pub struct LiveBot {
    pub name: String,
    events: Sender<Event>,
    shared: Arc<Mutex<Shared>>,
    worker: Option<JoinHandle<()>>,
}

/// What the game and the worker both see.
#[derive(Default)]
struct Shared {
    /// The newest state, until it is sent.
    state: Option<Snapshot>,
    seat: usize,
    /// Counts the states, so that an answer can be matched with its own.
    number: u64,
    answer: Option<Presses>,
    /// The latest fault that is worth telling, until it is taken.
    fault: Option<Fault>,
    /// Until when a game may be held back for its first answer.
    loads_until: Option<Instant>,
    /// When it should have loaded, going by the time that it took in earlier games.
    ready_at: Option<Instant>,
    /// Whether no process is to be started after this game's.
    is_retiring: bool,
    /// How many games have been ended that the worker has not yet closed.
    games_to_close: usize,
}

enum Event {
    NewState,
    /// The number of a process, and its answer. One that has been replaced may still send one.
    Answer(u64, Answer),
    GameOver {
        last: Option<String>,
    },
    Quit,
}

impl LiveBot {
    /// `wake` is called when there is an answer or a fault to take.
    pub fn start(name: &str, command: &str, wake: impl Fn() + Send + 'static) -> Self {
        let (events, inbox) = channel();
        let shared = Arc::<Mutex<Shared>>::default();
        let worker = Worker {
            command: command.into(),
            events: events.clone(),
            shared: shared.clone(),
            wake: Box::new(wake),
            started: 0,
            time_to_load: Duration::ZERO,
        };
        let worker = thread::spawn(move || worker.run(&inbox));
        Self { name: name.into(), events, shared, worker: Some(worker) }
    }

    pub fn show(&self, game: Snapshot, seat: usize) {
        let mut shared = lock(&self.shared);
        shared.state = Some(game);
        shared.seat = seat;
        shared.number += 1;
        shared.answer = None;
        _ = self.events.send(Event::NewState);
    }

    /// Its answer to the state that it was shown last, once.
    pub fn take_answer(&self) -> Option<Presses> {
        lock(&self.shared).answer.take()
    }

    pub fn take_fault(&self) -> Option<Fault> {
        lock(&self.shared).fault.take()
    }

    /// Whether it has yet to answer in this game, and still has time to load.
    pub fn is_loading(&self) -> bool {
        let shared = lock(&self.shared);
        shared.games_to_close > 0 || shared.loads_until.is_some_and(|until| Instant::now() < until)
    }

    /// Whether a game that cannot wait for it may begin.
    pub fn is_ready(&self) -> bool {
        let shared = lock(&self.shared);
        shared.games_to_close == 0 && shared.ready_at.is_none_or(|time| time <= Instant::now())
    }

    /// Makes the game in play its last.
    pub fn retire(&self) {
        lock(&self.shared).is_retiring = true;
    }

    /// `last` is the state that it ended in, unless the game was left.
    pub fn end_the_game(&self, last: Option<String>) {
        let mut shared = lock(&self.shared);
        shared.state = None;
        shared.number += 1;
        shared.answer = None;
        shared.games_to_close += 1;
        _ = self.events.send(Event::GameOver { last });
    }
}

impl Drop for LiveBot {
    fn drop(&mut self) {
        _ = self.events.send(Event::Quit);
        if let Some(worker) = self.worker.take() {
            _ = worker.join();
        }
    }
}

struct Worker {
    command: String,
    events: Sender<Event>,
    shared: Arc<Mutex<Shared>>,
    wake: Box<dyn Fn() + Send>,
    /// How many processes it has started.
    started: u64,
    /// How long the bot has been found to need between its start and its first state.
    time_to_load: Duration,
}

/// One game's process.
#[derive(Default)]
struct Run {
    process: Option<Process>,
    question: Option<Question>,
    has_answered: bool,
    has_sent_nonsense: bool,
    /// Whether it has been reported for leaving a state unanswered.
    has_hung: bool,
    late_answers: u32,
}

/// A state that the bot is thinking about.
struct Question {
    number: u64,
    asked: Instant,
    step_time: Duration,
    may_dash: bool,
}

impl Worker {
    fn run(mut self, inbox: &Receiver<Event>) {
        let mut run = self.start();
        loop {
            // The worker holds a sender, so the only error is a timeout.
            let Ok(event) = inbox.recv_timeout(WATCH_INTERVAL) else {
                self.check_for_an_early_exit(&mut run);
                self.check_for_a_hang(&mut run);
                continue;
            };
            self.check_for_a_hang(&mut run);
            match event {
                Event::Answer(process, answer) if process == self.started => {
                    self.handle_answer(&mut run, answer)
                }
                Event::NewState | Event::Answer(..) => {}
                Event::GameOver { last } => {
                    // One that is still loading is kept, or short games would never let it finish.
                    if run.has_answered || run.has_hung || run.process.is_none() {
                        run.close(last);
                        if lock(&self.shared).is_retiring {
                            return;
                        }
                        run = self.start();
                    }
                    lock(&self.shared).games_to_close -= 1;
                }
                Event::Quit => return run.close(None),
            }
            self.ask_if_free(&mut run);
        }
    }

    fn start(&mut self) -> Run {
        self.started += 1;
        let number = self.started;
        let events = self.events.clone();
        let on_answer = move |answer| _ = events.send(Event::Answer(number, answer));
        let mut shared = lock(&self.shared);
        shared.loads_until = Some(Instant::now() + Limits::default().to_load);
        shared.ready_at = Some(Instant::now() + self.time_to_load);
        drop(shared);
        let process =
            Process::start(&self.command, false, on_answer).map_err(|fault| self.report(fault));
        Run { process: process.ok(), ..Run::default() }
    }

    /// Tells of a mistyped command before any game has begun with it.
    fn check_for_an_early_exit(&self, run: &mut Run) {
        if run.question.is_none()
            && !run.has_answered
            && let Some(mut process) = run.process.take_if(|process| process.has_failed())
        {
            self.report(process.cause_of_death(false));
        }
    }

    fn check_for_a_hang(&self, run: &mut Run) {
        let Some(question) = run.question.as_ref().filter(|_| !run.has_hung) else { return };
        let Limits { to_load, to_move, .. } = Limits::default();
        let (limit, fault) = if run.has_answered {
            (to_move, Fault::Slow(to_move))
        } else {
            (to_load, Fault::Silent(to_load))
        };
        if question.asked.elapsed() > limit {
            run.has_hung = true;
            self.report(fault);
        }
    }

    fn ask_if_free(&self, run: &mut Run) {
        let Some(process) = run.process.as_ref().filter(|_| run.question.is_none()) else { return };
        let mut shared = lock(&self.shared);
        // A state that comes while an earlier game is still to be closed is for the next process.
        if shared.games_to_close > 0 {
            return;
        }
        let Some(game) = shared.state.take() else { return };
        run.question = Some(Question {
            number: shared.number,
            asked: Instant::now(),
            step_time: game.step_time(),
            may_dash: game.options.is_a_pit(),
        });
        let seat = shared.seat;
        drop(shared);
        process.ask(state::line_for(game, seat));
    }

    fn handle_answer(&mut self, run: &mut Run, answer: Answer) {
        let Some(question) = run.question.take() else { return };
        let Some(line) = answer.transpose() else {
            if let Some(mut process) = run.process.take() {
                self.report(process.cause_of_death(run.has_answered));
            }
            return;
        };
        self.note_the_time(run, &question);
        run.has_answered = true;
        match line.and_then(|line| parse_presses(&line, question.may_dash)) {
            Ok(presses) => {
                let mut shared = lock(&self.shared);
                shared.loads_until = None;
                if shared.number == question.number {
                    shared.answer = Some(presses);
                    (self.wake)();
                }
            }
            Err(_) if run.has_sent_nonsense => {}
            Err(problem) => {
                run.has_sent_nonsense = true;
                self.report(Fault::Nonsense(problem));
            }
        }
    }

    fn note_the_time(&mut self, run: &mut Run, question: &Question) {
        let took = question.asked.elapsed();
        if !run.has_answered && took > LONGEST_FIRST_THOUGHT {
            self.time_to_load = (self.time_to_load + took).min(Limits::default().to_load);
        } else if run.has_answered && took > question.step_time {
            run.late_answers += 1;
            if run.late_answers == LATE_ANSWERS_TOLD {
                self.report(Fault::Late { took, step: question.step_time });
            }
        }
    }

    fn report(&self, fault: Fault) {
        let mut shared = lock(&self.shared);
        shared.loads_until = None;
        shared.fault = Some(fault);
        (self.wake)();
    }
}

impl Run {
    fn close(&mut self, last: Option<String>) {
        // A process that has made no move has nothing to save.
        if let Some(mut process) = self.process.take().filter(|_| self.has_answered) {
            process.close(last);
            process.wait_until(Instant::now() + Limits::default().to_save);
        }
    }
}

/// A live bot's seat in one game, or in a pit, in one life after another.
pub struct LiveSeat {
    bot: Arc<LiveBot>,
    is_playing: bool,
}

impl LiveSeat {
    pub fn new(bot: Arc<LiveBot>) -> Self {
        Self { bot, is_playing: false }
    }

    /// Shows the bot its snake's next choice, or if that has just died, its last state.
    pub fn show(&mut self, game: Snapshot, seat: usize) {
        match game.snakes[seat].status {
            Status::Playing => {
                self.is_playing = true;
                self.bot.show(game, seat);
            }
            status => self.end(game, seat, status),
        }
    }

    pub fn end(&mut self, game: Snapshot, seat: usize, status: Status) {
        if std::mem::take(&mut self.is_playing) {
            self.bot.end_the_game(Some(state::last_line_for(game, seat, status)));
        }
    }
}

impl Program for LiveSeat {
    fn name(&self) -> &str {
        &self.bot.name
    }

    fn choose(&mut self, world: &World, seat: usize) -> Result<Option<Presses>, Forfeit> {
        self.show(Snapshot::of(world), seat);
        Ok(None)
    }

    fn take_answer(&mut self) -> Option<Presses> {
        self.bot.take_answer()
    }

    fn is_ready(&self) -> bool {
        self.bot.is_ready()
    }

    fn finish(&mut self, world: &World, seat: usize, status: Status) {
        self.end(Snapshot::of(world), seat, status);
    }
}

impl Drop for LiveSeat {
    fn drop(&mut self) {
        if self.is_playing {
            self.bot.end_the_game(None);
        }
    }
}
