//! `blocksnake join`: somebody's own bot as a player in a room or a pit. `docs/bots.md` describes it.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use clap::Args;

use super::Failure;
use crate::autopilot::Strength;
use crate::base::words::number;
use crate::base::{self, Language, Locale, catch_signals, complain, is_asked_to_stop};
use crate::data::invitation::Invitation;
use crate::driver::Presses;
use crate::net::client::{Client, Connection, Session, Ticket};
use crate::net::protocol::{Profile, Rules, ToServer};
use crate::net::socket;
use crate::programs::{Fault, LiveBot, LiveSeat, short_name};
use crate::rules::pit::Dash;
use crate::rules::{MOST_QUEUED, Snapshot, Status};

/// How long it sleeps at most, and so how soon it notices Ctrl+C.
const LONGEST_SLEEP: Duration = Duration::from_millis(100);
/// How long it waits before it repeats a request that has had no effect.
const BETWEEN_REQUESTS: Duration = Duration::from_secs(1);
/// How long it tries to reach a room that it has never been in.
const TIME_TO_CONNECT: Duration = Duration::from_secs(5);
/// How long it stays outside, so that a mistyped command fails before it has taken a seat.
const TIME_TO_FAIL: Duration = Duration::from_millis(700);
/// How long its goodbye gets to leave the machine.
const TIME_TO_LEAVE: Duration = Duration::from_millis(200);

#[derive(Args)]
pub(super) struct JoinArgs {
    /// The link to a room or a pit
    link: String,
    /// A command that speaks sim's protocol. It is started for each round, or each life in a pit
    #[arg(long, value_name = "COMMAND")]
    bot: String,
    /// The name that the others see [default: that of the command's script]
    #[arg(long)]
    name: Option<String>,
    /// Leave after this many rounds or lives [default: stay until Ctrl+C]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number(text, 1..=u64::MAX))]
    games: Option<u64>,
}

pub(super) fn run(args: &JoinArgs) -> Result<ExitCode, Failure> {
    let invitation = match Invitation::find(&args.link) {
        Some(invitation) => invitation.map_err(|why| Failure::BadInput(why.to_string()))?,
        None => {
            return Err(Failure::BadInput(
                "that is not a link to a room, such as http://localhost:8080/?room=ABCDEF".into(),
            ));
        }
    };
    if args.bot.parse::<Strength>().is_ok() {
        return Err(Failure::BadInput(
            "the game's own bots are added by the room's leader, in its lobby".into(),
        ));
    }
    catch_signals();
    let mut visit = Visit::new(args, invitation);
    let outcome = visit.stay();
    visit.client.send(&ToServer::Leave);
    thread::sleep(TIME_TO_LEAVE);
    outcome.map(|()| ExitCode::SUCCESS)
}

struct Visit {
    invitation: Invitation,
    client: Client,
    bot: Arc<LiveBot>,
    began: Instant,
    /// The bot's seat, while it has a snake that is alive.
    seat: Option<LiveSeat>,
    /// The identity of the round or life that it was last shown, and that game's state.
    shown: Option<((u64, u64), Snapshot)>,
    games: u64,
    most_games: u64,
    connection: Connection,
    next_request: Duration,
}

impl Visit {
    fn new(args: &JoinArgs, invitation: Invitation) -> Self {
        let this_thread = thread::current();
        let wake = move || this_thread.unpark();
        let name = args.name.clone().unwrap_or_else(|| short_name(&args.bot));
        let ticket = Ticket::new(invitation.socket(), base::fresh_number(), Rules::default());
        let bot = Arc::new(LiveBot::start(&name, &args.bot, wake.clone()));
        let profile = Profile { name, is_program: true, ..Profile::default() }.cleaned();
        let session = Session::new(ticket, profile, base::fresh_number());
        Self {
            invitation,
            connection: session.connection,
            client: Client::new(session, socket::dial(wake)),
            bot,
            began: Instant::now(),
            seat: None,
            shown: None,
            games: 0,
            most_games: args.games.unwrap_or(u64::MAX),
            next_request: Duration::ZERO,
        }
    }

    fn stay(&mut self) -> Result<(), Failure> {
        thread::sleep(TIME_TO_FAIL);
        self.tell_of_a_fault()?;
        while self.games < self.most_games && !is_asked_to_stop() {
            let wake = self.client.update(self.began.elapsed());
            // Nobody reads the news or looks at the picture, and they would pile up.
            self.client.take_news();
            if let Some(round) = &mut self.client.round {
                round.take_picture();
            }
            self.follow_the_connection()?;
            self.follow_the_game()?;
            if let Some(presses) = self.bot.take_answer() {
                self.press(presses);
            }
            self.tell_of_a_fault()?;
            if self.games < self.most_games {
                self.ask_to_play();
            }
            let sleep = wake.unwrap_or_default().saturating_sub(self.began.elapsed());
            thread::park_timeout(sleep.min(LONGEST_SLEEP));
        }
        Ok(())
    }

    fn tell_of_a_fault(&self) -> Result<(), Failure> {
        match self.bot.take_fault() {
            Some(Fault::NotStarted(cause)) => {
                return Err(Failure::BadInput(format!("cannot start the bot: {cause}")));
            }
            Some(fault) => complain(&format!("the bot is at fault: {fault}")),
            None => {}
        }
        Ok(())
    }

    fn follow_the_connection(&mut self) -> Result<(), Failure> {
        let locale = || Locale::new(Language::default());
        let server = self.invitation.server.name();
        let explain = |failure| say!(locale(), format!("failed-{failure}"), server = server);
        let has_waited =
            !self.client.ticket.has_had_a_place && self.began.elapsed() > TIME_TO_CONNECT;
        match self.client.connection {
            Connection::Closed(reason) => {
                return Err(Failure::Failed(say!(locale(), format!("closed-{reason}"))));
            }
            Connection::GivenUp(failure) => return Err(Failure::Failed(explain(failure))),
            Connection::Dialling(Some(failure)) if has_waited => {
                return Err(Failure::Failed(explain(failure)));
            }
            same if same == self.connection => {}
            Connection::Dialling(Some(failure)) => {
                complain(&format!("{} Trying again.", explain(failure)))
            }
            Connection::Dialling(None) => {}
            Connection::Open => {
                let Some(code) = self.client.ticket.code() else { return Ok(()) };
                self.invitation.code = code;
                complain(&format!("joined {}", self.invitation.link()));
            }
        }
        self.connection = self.client.connection;
        Ok(())
    }

    /// Shows the bot each state that the server confirms. A prediction would lack the new food.
    fn follow_the_game(&mut self) -> Result<(), Failure> {
        let seat = self.client.round.as_ref().and_then(|round| round.snake);
        let (Some(round), Some(id)) = (&self.client.round, seat) else {
            self.seat = None;
            return Ok(());
        };
        let last = self.shown.as_ref().map(|(identity, game)| (*identity, game.step));
        if last == Some((round.identity(), round.confirmed().game().step)) {
            return Ok(());
        }
        if last.is_some_and(|(identity, _)| identity != round.identity()) {
            self.seat = None;
        }
        let game = round.confirmed().snapshot();
        let snake = &game.snakes[id];
        if snake.status == Status::Playing && !round.is_over() {
            self.seat.get_or_insert_with(|| LiveSeat::new(self.bot.clone())).show(game.clone(), id);
        } else if let Some(mut seat) = self.seat.take() {
            self.games += 1;
            if self.games == self.most_games {
                self.bot.retire();
            }
            seat.end(game.clone(), id, snake.status);
            let status = snake.status.once_over();
            writeln!(
                io::stdout(),
                "game {}: {status}, with a score of {}",
                self.games,
                snake.score
            )?;
        }
        self.shown = Some((round.identity(), game));
        Ok(())
    }

    fn press(&mut self, presses: Presses) {
        let Some(round) = &self.client.round else { return };
        let (Some((_, game)), Some(id)) = (&self.shown, round.snake) else { return };
        let snake = &game.snakes[id];
        let mut heading = snake.heading;
        // A room takes one turn a step, so a press that is no turn would only hold up the next.
        let mut step = game.step;
        for way in presses.turns.into_iter().take(MOST_QUEUED) {
            if snake.waits || (way != heading && way != heading.opposite()) {
                heading = way;
                step += 1;
                self.client.send(&ToServer::Turn { step, way });
            }
        }
        if round.is_a_pit() && presses.dashes != snake.parts.get::<Dash>().is_held {
            self.client.send(&ToServer::Dash { step: game.step + 1, on: presses.dashes });
        }
    }

    /// A bot is ready once it has had time to load, and leaves the lead to a person.
    fn ask_to_play(&mut self) {
        let now = self.began.elapsed();
        if now < self.next_request || self.client.connection != Connection::Open {
            return;
        }
        let lobby = &self.client.lobby;
        let person =
            lobby.players.iter().find(|player| !player.profile.is_program && !player.is_away);
        let round = self.client.round.as_ref();
        let is_dead =
            round.is_some_and(|round| round.is_a_pit() && round.has_ended_for_the_player());
        let is_unready = self.client.me().is_some_and(|me| !me.is_ready) && !lobby.is_playing;
        let request = match person {
            Some(person) if self.client.leads() => ToServer::Lead(person.id),
            _ if is_dead && self.bot.is_ready() => ToServer::NewLife,
            _ if is_unready && self.bot.is_ready() => ToServer::Ready(true),
            _ => return,
        };
        if request == ToServer::Ready(true) && lobby.seats().len() < 2 {
            complain("nobody else is in this room yet");
        }
        self.client.send(&request);
        self.next_request = now + BETWEEN_REQUESTS;
    }
}
