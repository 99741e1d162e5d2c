//! The score, and the way to the next level, the goal and the best.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::sheet::Ui;
use crate::data::replay::Recorder;
use crate::play::{Ghost, PlayState, ToBeat};
use crate::rules::{Game, Snake};
use crate::ui::view::{Ink, Panel};
use crate::ui::widgets::{Widget, bar, pips, spacer, text};

#[derive(SystemParam)]
pub(super) struct Figures<'w, 's> {
    game: Res<'w, Game>,
    snakes: Query<'w, 's, &'static Snake>,
    best: Res<'w, ToBeat>,
    ghost: Res<'w, Ghost>,
    recorder: Res<'w, Recorder>,
    state: Res<'w, State<PlayState>>,
}

/// A caption and its value, over a bar that shows how far that has come.
fn figure(caption: String, value: impl ToString, ink: Ink, progress: Option<Widget>) -> Widget {
    down![across![text(caption, Ink::Dim), spacer(), text(value, ink)].gap(2), progress].gap(1)
}

fn share(part: u64, whole: u64) -> f32 {
    part as f32 / whole.max(1) as f32
}

impl Figures<'_, '_> {
    pub fn spoken(&self, ui: &Ui) -> String {
        say!(
            ui.locale,
            "score-of",
            score = self.snakes.get(self.game.snakes[0]).map_or(0, |it| it.score)
        )
    }

    pub fn all(&self, ui: &Ui) -> Vec<Widget> {
        let snakes: Vec<_> = self.snakes.iter_many(&self.game.snakes).collect();
        match snakes[..] {
            [snake] => widgets![
                self.score(ui, snake),
                self.goal(ui, snake),
                self.level(ui, snake),
                self.rival(ui, snake),
                self.ghost(ui)
            ],
            _ => snakes.into_iter().map(|snake| self.player(ui, snake)).collect(),
        }
    }

    /// Only the score, where buttons need the room.
    pub fn few(&self, ui: &Ui) -> Vec<Widget> {
        let scores = self
            .snakes
            .iter_many(&self.game.snakes)
            .map(|it| text(it.score, Ink::of_snake(it.id)).size(2));
        vec![across![text(ui.say("score"), Ink::Dim), scores].centred()]
    }

    fn score(&self, ui: &Ui, snake: &Snake) -> Widget {
        let score = text(snake.score, Ink::Bright);
        match ui.layout.panel {
            Panel::Beside(_) => {
                down![text(ui.say("score"), Ink::Dim), score.size(if ui.is_low() { 2 } else { 3 })]
                    .gap(0)
            }
            Panel::Bars { .. } => down![score.size(2)],
        }
    }

    fn goal(&self, ui: &Ui, snake: &Snake) -> Option<Widget> {
        let (caption, now, goal) = match self.game.options.goal() {
            Some(goal) => ("goal", snake.score.into(), goal.into()),
            None => (
                "length",
                snake.length as u64,
                self.game.options.mode.rules().winning_length? as u64,
            ),
        };
        Some(figure(
            ui.say(caption),
            format!("{now}/{goal}"),
            Ink::Bright,
            Some(bar(share(now, goal), Ink::Good)),
        ))
    }

    fn level(&self, ui: &Ui, snake: &Snake) -> Option<Widget> {
        let each = self
            .game
            .options
            .mode
            .rules()
            .foods_per_level
            .filter(|_| self.game.options.goal().is_none())?;
        Some(figure(
            ui.say("level"),
            self.game.level,
            Ink::Bright,
            Some(pips(snake.foods % each, each, Ink::Accent)),
        ))
    }

    /// What there is to beat: par, or the best score.
    fn rival(&self, ui: &Ui, snake: &Snake) -> Option<Widget> {
        let (step, score, best) = (self.game.step, snake.score, self.best.score);
        Some(match self.game.options.maze.as_ref().and_then(|maze| maze.par) {
            Some(par) => figure(
                ui.say("steps"),
                format!("{step}/{par}"),
                Ink::Bright,
                Some(bar(1.0 - share(step, par), Ink::Accent)),
            ),
            None if self.game.options.goal().is_some() || !self.state.is_in_a_game() => {
                figure(ui.say("steps"), step, Ink::Bright, None)
            }
            None if score > best && self.recorder.replay.label.counts() => {
                figure(ui.say("best"), score, Ink::Accent, Some(bar(1.0, Ink::Accent)))
            }
            None => figure(
                ui.say("best"),
                best,
                Ink::Bright,
                (best > 0).then(|| bar(share(score.into(), best.into()), Ink::Good)),
            ),
        })
    }

    fn ghost(&self, ui: &Ui) -> Option<Widget> {
        self.state.is_in_a_game().then_some(())?;
        Some(match self.ghost.challenge() {
            Some(friend) => {
                figure(ui.say("to-beat"), friend.replay.result.score, Ink::Accent, None)
            }
            None => figure(ui.say("ghost"), self.ghost.score()?, Ink::Bright, None),
        })
    }

    fn player(&self, ui: &Ui, snake: &Snake) -> Widget {
        let ink = if snake.status.is_a_crash() { Ink::Dim } else { Ink::of_snake(snake.id) };
        let versus = self
            .recorder
            .replay
            .label
            .kind
            .as_match()
            .filter(|_| self.state.is_in_a_game())
            .map(|it| it.after(self.snakes));
        let wins = versus.and_then(|it| {
            Some(pips(it.seats.get(snake.id)?.1.into(), it.wins_needed.into(), ink))
        });
        let score = format!("{}/{}", snake.score, self.game.options.versus_goal());
        down![
            across![
                text(say!(ui.locale, "player-short", number = snake.id + 1), ink),
                spacer(),
                text(score, Ink::Bright)
            ]
            .gap(2),
            wins
        ]
        .gap(1)
    }
}
