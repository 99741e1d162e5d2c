//! What must hold of the screen: it agrees with itself and with the files, and a key has one job.

use std::collections::HashSet;

use bevy::prelude::KeyCode;
use blocksnake::internals::{Host, Medal, Page, Screen, Settings, Stage};
use blocksnake::rules::Options;
use blocksnake::rules::pit::Life;

use super::disk::Game;
use super::household::Household;

/// What an action began with.
pub struct Before {
    screen: Screen,
    solo_game: Options,
    was_in_a_room: bool,
}

/// The piece of text that follows `caption`.
fn after<'a>(pieces: &[&'a str], caption: &str) -> Option<&'a str> {
    pieces.iter().skip_while(|piece| **piece != caption).nth(1).copied()
}

impl Household {
    pub fn before_an_action(&mut self) -> Before {
        Before {
            screen: self.screen(),
            solo_game: self.player().settings().game.options(0),
            was_in_a_room: self.is_in_a_room(),
        }
    }

    fn is_in_a_room(&mut self) -> bool {
        self.player().world().contains_resource::<blocksnake::internals::Online>()
    }

    pub fn check_what_is_shown(&mut self, before: &Before) {
        self.check_the_keys();
        if before.was_in_a_room && self.is_in_a_room() && before.screen == self.screen() {
            let is_same = self.player().settings().game.options(0) == before.solo_game;
            self.require(is_same, "a room's rules are not the solo game's", String::new);
        }
        // The checks below read English.
        if self.player().settings().language.is_some_and(|language| language.tag() != "en") {
            return;
        }
        match self.screen() {
            Screen::End if self.game().wins.is_empty() => self.check_the_card(),
            Screen::Title if before.screen != Screen::Title => self.check_the_stars(),
            Screen::Daily => self.check_the_calendar(),
            _ => {}
        }
    }

    fn check_the_card(&mut self) {
        const RULE: &str = "the card, the panel and what is spoken agree";
        let game = self.game();
        let text = self.player().text();
        let spoken = self.player().spoken();
        let pieces: Vec<_> = text.split('|').collect();
        let detail = || format!("{game:?} shows {text:?} and says {spoken:?}");

        if game.event == "pit" {
            // A life is measured by its greatest length, which the replay's score does not give.
            let longest = self.player().snake().parts.get::<Life>().longest;
            let agrees = text.contains(&format!("|{longest}|Length|"))
                && spoken.contains(&format!(" {longest}. Length"));
            return self.require(agrees, RULE, detail);
        }
        let headings = ["New best!", "Game over", "You win"];
        if let Some(heading) = pieces.iter().find(|piece| headings.contains(piece)) {
            let figure = after(&pieces, heading).and_then(|figure| figure.split('/').next());
            let (shown, said) = match game.status.as_str() {
                "won" if let Some(time) = game.elapsed_ms => {
                    let minutes =
                        if time < 60_000 { String::new() } else { format!("{}:", time / 60_000) };
                    let width = if time < 60_000 { 1 } else { 2 };
                    let clock =
                        format!("{minutes}{:0width$}.{:02}", time / 1000 % 60, time / 10 % 100);
                    (clock.clone(), clock)
                }
                "won" => (format!("{} steps", game.steps), format!("{} steps.", game.steps)),
                _ => (game.score.to_string(), format!("Score {}.", game.score)),
            };
            self.require(figure == Some(&shown) && spoken.contains(&said), RULE, detail);
            self.require(text.contains("New best!") == spoken.contains("New best!"), RULE, detail);
        }
        let on_the_card = pieces.iter().find_map(|piece| piece.strip_prefix("Best "));
        let in_a_console = pieces.iter().find_map(|piece| piece.strip_prefix("Best: "));
        if let (Some(card), Some(panel)) = (on_the_card, after(&pieces, "Best").or(in_a_console)) {
            self.require(card == panel, RULE, detail);
        }

        let names_a_winner =
            |piece: &&&str| piece.contains("friend wins") || piece.contains("You beat");
        if let Some(verdict) = pieces.iter().find(names_a_winner) {
            let figures: Vec<_> = verdict
                .split(|it: char| !it.is_ascii_digit() && !".:".contains(it))
                .map(|it| it.trim_end_matches('.'))
                .filter(|it| !it.is_empty())
                .collect();
            let differ = figures.len() != 2 || figures[0] != figures[1];
            self.require(differ, "the figure that decides is the one shown", detail);
        }
        if game.event.starts_with("daily")
            && (text.contains("of a streak") || text.contains("in a row"))
        {
            let today = self.player().world().resource::<Host>().today();
            let is_recent = [today, today.previous_day().unwrap()]
                .iter()
                .any(|day| game.event.ends_with(&day.to_string()));
            self.require(
                is_recent || game.event != "daily 2027-01-01",
                "only a day on time makes a streak",
                detail,
            );
        }
    }

    fn check_the_stars(&mut self) {
        self.check_what_is_kept();
        let records = &self.device().inventory.records;
        let mut stars = 0;
        for stage in Stage::all() {
            let event = format!("campaign {}", stage.number);
            let wins = records.values().filter(|game| game.event == event && game.status == "won");
            let most = |game: &Game| if game.is_hinted { 2 } else { 3 };
            let earned =
                wins.map(|game| Medal::for_steps(game.steps, stage.par()).stars().min(most(game)));
            stars += earned.max().unwrap_or(0);
        }
        let text = self.player().text();
        let agree = text.contains(&format!("★ {stars} / ")) || self.player().has_unwritten_files();
        self.require(agree, "no star is lost or invented", || format!("{stars} against {text:?}"));
    }

    fn check_the_calendar(&mut self) {
        let today = self.player().world().resource::<Host>().today();
        let has_today = self.control_ids().contains(&today.to_string());
        let text = self.player().text();
        let month = format!("{}-{:02}", today.year(), u8::from(today.month()));
        self.require(has_today || !text.contains(&month), "the calendar has today", || text);
    }

    fn check_the_keys(&mut self) {
        const RULE: &str = "no key has two jobs";
        let Settings { keys, muted, .. } = self.player().settings().clone();
        let different: HashSet<_> = keys.keys.iter().collect();
        self.require(different.len() == keys.keys.len(), RULE, || format!("{keys:?}"));

        let screen = self.screen();
        let page = self.player().world().resource::<Page>();
        let actions: Vec<_> = page.controls().iter().filter_map(|control| control.key).collect();
        let is_repeated = (0..actions.len()).any(|at| actions[..at].contains(&actions[at]));
        self.require(!is_repeated, RULE, || format!("{screen:?} has {actions:?}"));

        let replay = self.player().world().resource::<blocksnake::Recorder>().replay().to_json();
        if screen == Screen::Play && replay.contains("ijkl") {
            self.tap(&[KeyCode::KeyK]);
            let only_steers =
                self.screen() != Screen::Pause && self.player().settings().muted == muted;
            self.require(only_steers, "a seat's keys only steer", || format!("{keys:?}"));
        }
    }
}
