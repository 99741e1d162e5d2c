//! From a wish, such as "today's daily game", to the options, the kind and the ghost of a game.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use time::Date;

use super::continuing::ContinueGame;
use super::saving::Saving;
use super::seeds::Seeds;
use super::starting::{Opponent, StartGame};
use super::{Editor, Ghost, OwnGames, pit};
use crate::base::Host;
use crate::data::campaign::Stage;
use crate::data::daily;
use crate::data::kind::GameKind;
use crate::data::replay::{Label, Recorder, Replay};
use crate::data::settings::Settings;
use crate::data::sprint::Sprint;
use crate::data::versus::Match;
use crate::rules::{Board, Maze, Mode, Options, Revision, Snake, Twist};

const TASTER_BOARD: Board = Board::new(20, 14).unwrap();

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_a_new_game);
}

/// Trigger it to start a game.
#[derive(Event, Clone)]
pub enum NewGame {
    /// The one that the settings describe.
    Chosen,
    /// The same in this maze, which does not become the chosen one.
    InMaze(Arc<Maze>),
    /// This mode, whatever twists are chosen.
    Plain(Mode),
    /// Arcade on a small board, with this twist alone.
    Taster(Twist),
    Daily(Date),
    Sprint(Sprint),
    Stage(&'static Stage),
    /// The match that the settings describe.
    Match,
    /// A try of the maze in the editor.
    Trial,
    /// Another like the last: with a new seed, unless everybody plays the same one.
    Again,
    /// The last one over again, on the same seed.
    Retry,
    /// The game of this replay, beside its ghost.
    Race(Arc<Replay>),
}

struct Plan {
    options: Options,
    kind: GameKind,
    opponent: Option<Opponent>,
}

impl Plan {
    fn alone(options: Options, kind: GameKind) -> Self {
        Self { options, kind, opponent: None }
    }
}

fn start_a_new_game(
    wish: On<NewGame>,
    mut planner: Planner,
    saving: Res<Saving>,
    mut commands: Commands,
) {
    // The end of a round has already saved the start of the next.
    if let (NewGame::Again, GameKind::Match(_), Some(slot)) = (&*wish, &*planner.kind, &saving.slot)
    {
        commands.trigger(ContinueGame::NextRound(slot.name.clone()));
        return;
    }
    if matches!(*wish, NewGame::Again) && *planner.kind == GameKind::Pit {
        commands.queue(pit::begin_the_next_life);
        return;
    }
    let Some(Plan { options, kind, opponent }) = planner.plan(&wish) else { return };
    // A race is fair only by the rules that the other game was played by.
    let raced = opponent
        .as_ref()
        .filter(|opponent| opponent.is_challenge || matches!(*wish, NewGame::Race(_)));
    let revision = raced.map_or(Revision::LATEST, |opponent| opponent.replay.revision);
    let mut start = StartGame::new(options, revision, Label::new(kind, &planner.host));
    start.started.opponent = opponent;
    commands.queue(start);
}

#[derive(SystemParam)]
struct Planner<'w, 's> {
    settings: Res<'w, Settings>,
    host: Res<'w, Host>,
    own: OwnGames<'w>,
    editor: Res<'w, Editor>,
    seeds: Seeds<'w>,
    // The rest are of the last game.
    kind: Res<'w, GameKind>,
    recorder: Res<'w, Recorder>,
    ghost: Res<'w, Ghost>,
    snakes: Query<'w, 's, &'static Snake>,
}

impl Planner<'_, '_> {
    /// Nothing, if that game cannot be played.
    fn plan(&mut self, wish: &NewGame) -> Option<Plan> {
        let chosen = &self.settings.game;
        Some(match wish {
            NewGame::Chosen => self.solo(chosen.options(0)),
            NewGame::InMaze(maze) => {
                let options = chosen.with_maze(Some(maze.clone())).options(self.seeds.draw());
                Plan::alone(options, GameKind::Solo)
            }
            NewGame::Plain(mode) => self.solo(chosen.plain_options(*mode, 0)),
            NewGame::Taster(twist) => {
                let plain = chosen.plain_options(Mode::Arcade, 0);
                self.solo(Options {
                    board: TASTER_BOARD,
                    twists: plain.twists.toggled(*twist),
                    ..plain
                })
            }
            NewGame::Sprint(sprint) => self.sprint(*sprint),
            NewGame::Daily(date) => self.daily(*date),
            NewGame::Stage(stage) => {
                // Medals count steps and not seconds, so any pace will do.
                let options = Options { pace: chosen.pace, ..stage.options() };
                self.against_own_best(options, stage.kind())
            }
            NewGame::Match => {
                let versus = Match::of(&self.settings);
                let options = chosen.match_options(versus.seats.len() as u8, self.seeds.draw());
                if options.snakes < 2 || options.check().is_err() {
                    return None;
                }
                Plan::alone(options, GameKind::Match(versus))
            }
            NewGame::Trial => {
                let options = chosen.plain_options(Mode::Arcade, self.seeds.draw());
                Plan::alone(options.in_maze(self.editor.maze.clone()).reconciled(), GameKind::Trial)
            }
            NewGame::Again => self.again()?,
            NewGame::Retry => self.retry()?,
            NewGame::Race(replay) => self.race(replay),
        })
    }

    /// A game of `options` on a new seed.
    fn solo(&mut self, mut options: Options) -> Plan {
        let is_the_first = self.own.is_empty() && options.maze.is_none();
        options.seed =
            if is_the_first { self.seeds.draw_a_kind_one(&options) } else { self.seeds.draw() };
        Plan::alone(options, GameKind::Solo)
    }

    fn sprint(&self, sprint: Sprint) -> Plan {
        self.against_own_best(sprint.options(self.host.today()), GameKind::Sprint(sprint))
    }

    fn daily(&self, date: Date) -> Plan {
        self.against_own_best(daily::options(date), GameKind::Daily(date))
    }

    fn again(&mut self) -> Option<Plan> {
        let last = &self.recorder.replay;
        let kind = match &*self.kind {
            _ if self.ghost.challenge().is_some() => return self.retry(),
            // Midnight may have brought a new day since this one was begun.
            GameKind::Daily(date) if last.label.date == date.to_string() => {
                return Some(self.daily(self.host.today()));
            }
            GameKind::Daily(_) | GameKind::Stage(_) | GameKind::Sprint(_) | GameKind::Other(_) => {
                return self.retry();
            }
            GameKind::Online | GameKind::Pit => return None,
            GameKind::Match(versus) => GameKind::Match(versus.next(self.snakes)),
            kind @ (GameKind::Solo | GameKind::Trial) => kind.clone(),
        };
        Some(Plan::alone(Options { seed: self.seeds.draw(), ..last.options.clone() }, kind))
    }

    fn retry(&self) -> Option<Plan> {
        if !self.kind.can_be_restarted() {
            return None;
        }
        let options = self.recorder.replay.options.clone();
        let kind = self.kind.clone();
        Some(match (self.ghost.challenge(), kind) {
            (Some(friend), kind) => Plan {
                kind: self.still_valid(kind, &options),
                options,
                opponent: Some(friend.clone()),
            },
            (None, GameKind::Sprint(sprint)) => self.sprint(sprint),
            (None, kind) => self.against_own_best(options, kind),
        })
    }

    /// A sprint of an earlier week is an ordinary game, so that nobody returns to a lucky seed.
    fn still_valid(&self, kind: GameKind, options: &Options) -> GameKind {
        match kind {
            GameKind::Sprint(sprint) if sprint.options(self.host.today()) != *options => {
                GameKind::Solo
            }
            kind => kind,
        }
    }

    /// Beside the ghost of the player's best on the same seed, if there is one.
    fn against_own_best(&self, options: Options, kind: GameKind) -> Plan {
        let best = self.own.best_on_seed(&options, &kind);
        let best = best.filter(|_| !options.is_a_puzzle());
        let opponent = best.map(|replay| Opponent { replay, is_challenge: false });
        Plan { options, kind, opponent }
    }

    fn race(&self, replay: &Arc<Replay>) -> Plan {
        let options = replay.options.clone();
        let is_own = self.own.contains(replay);
        // Anybody can write a label, so it is the options that show a game to be an event.
        let sprint = Sprint::all().find(|sprint| sprint.options(self.host.today()) == options);
        let kind = match Stage::with_options(&options) {
            _ if is_own && !replay.label.kind.is_a_round() => {
                self.still_valid(replay.label.kind.clone(), &options)
            }
            Some(stage) => stage.kind(),
            None if options == daily::options(self.host.today()) => {
                GameKind::Daily(self.host.today())
            }
            None => sprint.map_or(GameKind::Solo, GameKind::Sprint),
        };
        let is_a_hint = Stage::of(&kind).and_then(Stage::solution).as_ref() == Some(replay);
        let opponent = Opponent { replay: replay.clone(), is_challenge: !is_own && !is_a_hint };
        Plan { options, kind, opponent: Some(opponent) }
    }
}
