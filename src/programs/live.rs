//! A bot in a game that runs in real time. Nothing here waits for it: a thread sends it the newest
//! state whenever it is free, and an answer to any older state is dropped.
//!
//! As in the arena, it has one process for each game. The next is started as soon as the last has
//! ended, so that it loads between two games.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use bevy::prelude::World;

use super::fault::Fault;
use super::presses::parse_presses;
use super::process::{Answer, Process, lock};
use super::state;
use super::timed::Limits;
use crate::driver::{Forfeit, Presses, Program};
use crate::rules::{Snapshot, Status};

pub struct LiveBot {
    pub name: String,
    events: Sender<Event>,
    desk: Arc<Mutex<Desk>>,
    worker: Option<JoinHandle<()>>,
}

/// What the game and the worker both see.
#[derive(Default)]
struct Desk {
    /// The newest state, until it is sent.
    state: Option<Snapshot>,
    seat: usize,
    /// Counts the states, so that an answer can be matched with its own.
    number: u64,
    answer: Option<Presses>,
    /// The first fault of a game, until it is taken.
    fault: Option<Fault>,
    /// Until when a game may be held back for its first answer.
    loads_until: Option<Instant>,
    /// How many games have been ended that the worker has not yet closed.
    games_to_close: usize,
}

enum Event {
    NewState,
    /// It names the game whose process gave it.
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
        let desk = Arc::<Mutex<Desk>>::default();
        let worker = Worker {
            command: command.into(),
            events: events.clone(),
            desk: desk.clone(),
            wake: Box::new(wake),
        };
        let worker = thread::spawn(move || worker.run(&inbox));
        Self { name: name.into(), events, desk, worker: Some(worker) }
    }

    pub fn show(&self, game: Snapshot, seat: usize) {
        let mut desk = lock(&self.desk);
        desk.state = Some(game);
        desk.seat = seat;
        desk.number += 1;
        desk.answer = None;
        _ = self.events.send(Event::NewState);
    }

    /// Its answer to the state that it was shown last, once.
    pub fn take_answer(&self) -> Option<Presses> {
        lock(&self.desk).answer.take()
    }

    pub fn take_fault(&self) -> Option<Fault> {
        lock(&self.desk).fault.take()
    }

    /// Whether it has yet to answer in this game, and still has time to load.
    pub fn is_loading(&self) -> bool {
        let desk = lock(&self.desk);
        desk.games_to_close > 0 || desk.loads_until.is_some_and(|until| Instant::now() < until)
    }

    /// `last` is the state that it ended in, unless the game was left.
    pub fn end_the_game(&self, last: Option<String>) {
        let mut desk = lock(&self.desk);
        desk.state = None;
        desk.number += 1;
        desk.answer = None;
        desk.games_to_close += 1;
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
    desk: Arc<Mutex<Desk>>,
    wake: Box<dyn Fn() + Send>,
}

/// One game's process.
struct Run {
    process: Option<Process>,
    /// The number of the state that it is thinking about, and whether it may dash there.
    asked: Option<(u64, bool)>,
    has_answered: bool,
    has_erred: bool,
}

impl Worker {
    fn run(&self, inbox: &Receiver<Event>) {
        let mut game = 0;
        let mut run = self.start(game);
        for event in inbox {
            match event {
                Event::NewState => {}
                Event::Answer(of_game, answer) if of_game == game => {
                    self.handle_answer(&mut run, answer)
                }
                Event::Answer(..) => {}
                Event::GameOver { last } => {
                    run.close(last);
                    game += 1;
                    run = self.start(game);
                    lock(&self.desk).games_to_close -= 1;
                }
                Event::Quit => return run.close(None),
            }
            self.ask_if_free(&mut run);
        }
    }

    fn start(&self, game: u64) -> Run {
        let events = self.events.clone();
        let on_answer = move |answer| _ = events.send(Event::Answer(game, answer));
        let mut run = Run { process: None, asked: None, has_answered: false, has_erred: false };
        lock(&self.desk).loads_until = Some(Instant::now() + Limits::default().to_load);
        match Process::start(&self.command, false, on_answer) {
            Ok(process) => run.process = Some(process),
            Err(fault) => self.report(&mut run, fault),
        }
        run
    }

    fn ask_if_free(&self, run: &mut Run) {
        let Some(process) = run.process.as_ref().filter(|_| run.asked.is_none()) else { return };
        let mut desk = lock(&self.desk);
        // A state that comes while an earlier game is still to be closed is for the next process.
        if desk.games_to_close > 0 {
            return;
        }
        let Some(game) = desk.state.take() else { return };
        run.asked = Some((desk.number, game.options.is_a_pit()));
        let seat = desk.seat;
        drop(desk);
        process.ask(state::line_for(game, seat));
    }

    fn handle_answer(&self, run: &mut Run, answer: Answer) {
        let Some((number, may_dash)) = run.asked.take() else { return };
        let line = match answer {
            Ok(Some(line)) => line,
            Ok(None) => {
                let fault =
                    run.process.take().map(|mut process| process.cause_of_death(run.has_answered));
                return self.report(run, fault.unwrap_or(Fault::Exited(None)));
            }
            Err(problem) => return self.report(run, Fault::Nonsense(problem)),
        };
        run.has_answered = true;
        match parse_presses(&line, may_dash) {
            Ok(presses) => {
                let mut desk = lock(&self.desk);
                desk.loads_until = None;
                if desk.number == number {
                    desk.answer = Some(presses);
                    (self.wake)();
                }
            }
            Err(problem) => self.report(run, Fault::Nonsense(problem)),
        }
    }

    fn report(&self, run: &mut Run, fault: Fault) {
        let mut desk = lock(&self.desk);
        desk.loads_until = None;
        if !std::mem::replace(&mut run.has_erred, true) {
            desk.fault = Some(fault);
            (self.wake)();
        }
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
