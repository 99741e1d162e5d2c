//! The score, and the way to the next level, the goal and the best.

use std::cmp::Ordering;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::names;
use super::sheet::Ui;
use crate::data::medals::Targets;
use crate::data::replay::{Measure, Replay, clock_text};
use crate::data::settings::Theme;
use crate::play::{Ghost, PlayState, Splits, Standing};
use crate::rules::{Game, Grid, Snake, Task};
use crate::ui::view::{Ink, Panel, crash_cell};
use crate::ui::widgets::{Widget, bar, pips, spacer, text};

#[derive(SystemParam)]
pub struct Figures<'w, 's> {
    game: Res<'w, Game>,
    grid: Res<'w, Grid>,
    snakes: Query<'w, 's, &'static Snake>,
    standing: Res<'w, Standing>,
    splits: Res<'w, Splits>,
    ghost: Res<'w, Ghost>,
    state: Res<'w, State<PlayState>>,
}

/// A caption and its value, over a bar that shows how far that has come.
fn figure(caption: String, value: impl ToString, ink: Ink, progress: Option<Widget>) -> Widget {
    down![across![text(caption, Ink::Dim), spacer(), text(value, ink)].gap(2), progress].gap(1)
}

/// The figure that the game is about. A bar has no room for its caption.
fn large_figure(ui: &Ui, caption: &str, value: String) -> Widget {
    let is_long = value.len() > 5;
    let value = text(value, Ink::Bright);
    match ui.layout.panel {
        Panel::Beside(_) => {
            let size = if ui.is_low() || is_long { 2 } else { 3 };
            down![text(ui.say(caption), Ink::Dim), value.size(size)].gap(0)
        }
        Panel::Bars { .. } => down![value.size(2)],
    }
}

/// `-1.20` for so many milliseconds ahead, and `+1.20` for as many behind.
pub fn lead_text(behind: i64) -> String {
    let sign = match behind.cmp(&0) {
        Ordering::Less => "-",
        Ordering::Equal => "",
        Ordering::Greater => "+",
    };
    format!("{sign}{}", clock_text(behind.unsigned_abs()))
}

fn fraction(part: u64, whole: u64) -> f32 {
    part as f32 / whole.max(1) as f32
}

impl Figures<'_, '_> {
    pub fn spoken(&self, ui: &Ui) -> String {
        if self.game.options.is_a_puzzle() {
            return say!(ui.locale, "steps-of", steps = self.game.step);
        }
        // A game that is watched has no seat of the player's, so there it is the first.
        let seat = ui.local_seat.0.filter(|_| self.state.is_in_a_game()).unwrap_or(0);
        let snake = self.game.snakes.get(seat).and_then(|&snake| self.snakes.get(snake).ok());
        if self.game.options.is_a_pit() {
            return format!("{} {}", ui.say("length"), snake.map_or(0, |snake| snake.length));
        }
        let score = snake.map_or(0, |snake| snake.score);
        say!(ui.locale, "score-of", score = score)
    }

    pub fn all(&self, ui: &Ui) -> Vec<Widget> {
        if self.game.options.is_a_pit() {
            return vec![text(self.spoken(ui), Ink::Bright)];
        }
        let snakes: Vec<_> = self.snakes.iter_many(&self.game.snakes).collect();
        if let [snake] = snakes[..] {
            if ui.layout.panel_blocks.is_some() || ui.layout.score_line.is_some() {
                return self.as_text(ui, snake);
            }
            if self.game.options.is_timed() {
                return widgets![self.clock(ui), self.goal(ui, snake), self.time_to_beat(ui)];
            }
            // A phone has room for the score, and for what it is measured against.
            if ui.host.is_handheld
                && self.ghost.challenge().is_none()
                && !self.game.options.is_a_puzzle()
            {
                return widgets![self.score(ui, snake), self.goal(ui, snake), self.target(ui)];
            }
            return widgets![
                (!self.game.options.is_a_puzzle()).then(|| self.score(ui, snake)),
                self.goal(ui, snake),
                self.level(ui, snake),
                self.target(ui),
                self.ghost(ui)
            ];
        }
        let mut figures: Vec<_> = snakes.iter().map(|snake| self.player(ui, snake)).collect();
        let has_room = matches!(ui.layout.panel, Panel::Beside(_));
        if has_room && !self.game.options.rivals().is_empty() {
            figures.push(self.target(ui));
            if self.ghost.challenge().is_some()
                && let Some(ghost) = self.ghost(ui)
            {
                figures.push(ghost);
            }
        }
        figures
    }

    /// The figures as a console prints them.
    fn as_text(&self, ui: &Ui, snake: &Snake) -> Vec<Widget> {
        let line = |id: &str, value: String, ink| {
            text(format!("{}: {value}", ui.say(id)), ink).on_one_line()
        };
        let has_levels = self.game.options.mode.rules().foods_per_level.is_some();
        let is_short_of_room = ui.layout.is_narrow();
        let mut lines = Vec::new();
        if has_levels && !(is_short_of_room && self.ghost.challenge().is_some()) {
            lines.push(line("level", self.game.level.to_string(), Ink::Bright));
        }
        lines.push(line("score", snake.score.to_string(), Ink::Bright));
        if self.game.options.is_timed() {
            lines.push(line("time", self.elapsed(), Ink::Bright));
        } else if let Some(friend) = self.ghost.challenge() {
            lines.push(line("to-beat", Measure::of(&friend.replay).say(&ui.locale), Ink::Accent));
        } else if ui.settings.theme != Theme::Console {
            let ink = if self.standing.is_a_new_best() { Ink::Accent } else { Ink::Dim };
            lines.push(line("best", self.standing.best().say(&ui.locale), ink));
            if let Some(score) = self.ghost.score().filter(|_| !is_short_of_room) {
                lines.push(line("ghost", score.to_string(), Ink::Dim));
            }
        }
        lines.into_iter().map(|line| across![line].centred()).collect()
    }

    /// The pixels that a card should leave in view: the player's head, and what it hit.
    pub fn subject(&self, ui: &Ui) -> Option<IRect> {
        if ui.layout.scrolls {
            // The view follows the player's head, and stays where it crashed.
            let size = IVec2::splat(3 * ui.layout.cell);
            return Some(IRect::from_center_size(ui.layout.stage.center(), size));
        }
        let snakes = self.snakes.iter().filter(|snake| snake.length > 0);
        let snake = snakes.min_by_key(|snake| {
            (!snake.is_a_wreck(), Some(snake.id) != ui.local_seat.0, snake.id)
        })?;
        let hit = crash_cell(snake, &self.grid).unwrap_or(snake.head.cell);
        Some(ui.layout.rect(snake.head.cell).union(ui.layout.rect(hit)))
    }

    /// Only the scores, for screens whose buttons need the room.
    pub fn few(&self, ui: &Ui) -> Vec<Widget> {
        if self.game.options.is_a_pit() {
            return self.all(ui);
        }
        let snakes = self.snakes.iter_many(&self.game.snakes);
        let mut scores = Vec::new();
        for snake in snakes {
            if !scores.is_empty() {
                scores.push(text(":", Ink::Dim).size(2));
            }
            scores.push(text(snake.score, ui.coats.ink(snake.id)).size(2));
        }
        vec![across![text(ui.say("score"), Ink::Dim), scores].centred()]
    }

    /// The scores in a replay of a round, each with its player's name.
    pub fn of_the_players(&self, ui: &Ui, replay: &Replay) -> Vec<Widget> {
        let is_beside = matches!(ui.layout.panel, Panel::Beside(_));
        let rows = self.snakes.iter_many(&self.game.snakes).map(|snake| {
            let name = names::recorded_name(&ui.locale, replay, snake.id);
            let who =
                |width| text(names::shortened(&name, width), ui.coats.ink(snake.id)).on_one_line();
            let score = text(snake.score, Ink::Bright);
            if is_beside {
                across![who(16), spacer(), score].gap(2)
            } else {
                down![who(32 / self.game.snakes.len() - 1), score].gap(0)
            }
        });
        if is_beside { vec![down![rows].gap(0)] } else { rows.collect() }
    }

    fn score(&self, ui: &Ui, snake: &Snake) -> Widget {
        large_figure(ui, "score", snake.score.to_string())
    }

    fn elapsed(&self) -> String {
        clock_text(self.game.elapsed.as_millis() as u64)
    }

    fn clock(&self, ui: &Ui) -> Widget {
        large_figure(ui, "time", self.elapsed())
    }

    /// The latest split, or before there is one, the time that it will be measured against.
    fn time_to_beat(&self, ui: &Ui) -> Option<Widget> {
        if !self.state.is_in_a_game() {
            return None;
        }
        let caption = ui.say(if self.ghost.challenge().is_some() { "to-beat" } else { "best" });
        Some(match self.splits.behind {
            Some(behind) => {
                let ink = if behind > 0 { Ink::Danger } else { Ink::Good };
                figure(caption, lead_text(behind), ink, None)
            }
            None => {
                figure(caption, self.splits.result_to_beat()?.say(&ui.locale), Ink::Bright, None)
            }
        })
    }

    fn progress(&self, snake: &Snake) -> [u64; 2] {
        self.game.task.progress(self.game.step, snake.score, snake.length, self.grid.floor_cells())
    }

    /// Whether it is steps that count, and not the score.
    fn is_a_race(&self) -> bool {
        let options = &self.game.options;
        self.par().is_some()
            || options.is_a_puzzle()
            || options.is_timed()
            || !matches!(self.game.task, Task::Fill | Task::Length(_))
    }

    pub fn par(&self) -> Option<u64> {
        let targets = if self.state.is_in_a_game() {
            self.standing.targets
        } else {
            Targets::of(&self.game.options, &default())
        };
        targets?.par()
    }

    fn goal(&self, ui: &Ui, snake: &Snake) -> Option<Widget> {
        let [now, goal] = self.progress(snake);
        let caption = match self.game.task {
            Task::Fill if !self.is_a_race() => return None,
            Task::Exit(_) if now == goal => return Some(text(ui.say("exit-open"), Ink::Good)),
            Task::Score(_) | Task::Exit(_) => "goal",
            Task::Survive(_) => "survive",
            Task::Length(_) | Task::Fill => "length",
        };
        let progress = bar(fraction(now, goal), Ink::Good);
        Some(figure(ui.say(caption), format!("{now}/{goal}"), Ink::Bright, Some(progress)))
    }

    fn level(&self, ui: &Ui, snake: &Snake) -> Option<Widget> {
        if self.is_a_race() {
            return None;
        }
        let per_level = self.game.options.mode.rules().foods_per_level?;
        let progress = pips(snake.foods % per_level, per_level, Ink::Accent);
        Some(figure(ui.say("level"), self.game.level, Ink::Bright, Some(progress)))
    }

    /// What there is to beat: par, or the best game.
    fn target(&self, ui: &Ui) -> Widget {
        let step = self.game.step;
        if let Some(par) = self.par() {
            let used = bar(fraction(step, par), if step <= par { Ink::Accent } else { Ink::Dim });
            return figure(ui.say("steps"), format!("{step}/{par}"), Ink::Bright, Some(used));
        }
        if self.is_a_race() || !self.state.is_in_a_game() {
            return figure(ui.say("steps"), step, Ink::Bright, None);
        }
        let best = self.standing.best().say(&ui.locale);
        if self.standing.is_a_new_best() {
            return figure(ui.say("best"), best, Ink::Accent, Some(bar(1.0, Ink::Accent)));
        }
        let progress = match (self.standing.counted, self.standing.to_beat) {
            (Measure::Score(own), Measure::Score(to_beat)) if to_beat > 0 => {
                Some(bar(fraction(own.into(), to_beat.into()), Ink::Good))
            }
            _ => None,
        };
        figure(ui.say("best"), best, Ink::Bright, progress)
    }

    fn ghost(&self, ui: &Ui) -> Option<Widget> {
        if !self.state.is_in_a_game() {
            return None;
        }
        if let Some(friend) = self.ghost.challenge() {
            let to_beat = Measure::of(&friend.replay).say(&ui.locale);
            return Some(figure(ui.say("to-beat"), to_beat, Ink::Accent, None));
        }
        if self.game.options.is_a_puzzle() {
            return None;
        }
        Some(figure(ui.say("ghost"), self.ghost.score()?, Ink::Bright, None))
    }

    /// The rounds that this snake has won in the match, if the game is part of one.
    fn wins(&self, ui: &Ui, snake: &Snake, ink: Ink) -> Option<Widget> {
        if !self.state.is_in_a_game() {
            return None;
        }
        let versus = ui.standings(self.snakes)?;
        let &(_, wins) = versus.seats.get(snake.id)?;
        Some(pips(wins.into(), versus.wins_needed.into(), ink))
    }

    fn player(&self, ui: &Ui, snake: &Snake) -> Widget {
        let ink = if snake.status.is_a_crash() || ui.is_away(snake.id) {
            Ink::Dim
        } else {
            ui.coats.ink(snake.id)
        };
        let wins = self.wins(ui, snake, ink);
        let [done, all] = self.progress(snake);
        let score = format!("{done}/{all}");
        let has_room = matches!(ui.layout.panel, Panel::Beside(_)) || self.game.snakes.len() == 2;
        if !has_room && self.state.is_in_a_game() && ui.kind.as_match().is_none() {
            // Four names fit across a phone only if each is short, and has a line to itself.
            let who = text(names::shortened(&ui.snake_name(snake.id), 7), ink).on_one_line();
            let score = if wins.is_some() { done.to_string() } else { score };
            let wins = wins.map(Widget::grow);
            return down![who, across![text(score, Ink::Bright), wins].gap(4)].gap(0);
        }
        let has_a_name = has_room && self.state.is_in_a_game() && !ui.numbers_the_players();
        let who = if has_a_name {
            names::shortened(&ui.snake_name(snake.id), 10)
        } else {
            say!(ui.locale, "player-short", number = snake.id + 1)
        };
        // In a bar, a score at the far end of its share would stand beside the next player's name.
        let between = matches!(ui.layout.panel, Panel::Beside(_)).then(spacer);
        let gap = if has_room { 4 } else { 2 };
        down![
            across![text(who, ink).on_one_line(), between, text(score, Ink::Bright)].gap(gap),
            wins
        ]
        .gap(1)
    }
}
