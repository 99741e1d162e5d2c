//! Two devices with two windows each, of which the careless player has one in hand.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use blocksnake::Recorder;
use blocksnake::internals::{
    Action, Focus, Host, Outgoing, Page, SavedGames, Screen, Storage, Store,
};
use blocksnake::rules::Status;

use super::Fault;
use super::disk::{Disk, Game};
use super::kept::Inventory;
use crate::support::{Player, windowless};

/// Noon on the third of January 2027.
const FIRST_DAY: i64 = 1_798_977_600;
/// More than any list shows at once.
const GAMES_LEFT_BEFORE: u64 = 30;

#[derive(Default)]
pub struct Device {
    pub disk: Disk,
    windows: [Option<Player>; 2],
    pub inventory: Inventory,
}

pub struct Household {
    devices: [Device; 2],
    device: usize,
    window: usize,
    launches: u64,
    pub unix_time: i64,
    pub backups: Vec<String>,
    pub links: Vec<String>,
    /// The seed, steps and score of every moment that has been played.
    pub played: HashSet<(u64, u64, u64)>,
    /// The wins that the last scoreboard showed, while its window stays in that match.
    pub scoreboard: Option<Vec<u64>>,
    pub faults: Vec<Fault>,
}

impl Household {
    pub fn new() -> Self {
        let mut household = Self {
            devices: default(),
            device: 0,
            window: 0,
            launches: 0,
            unix_time: FIRST_DAY,
            backups: Vec::new(),
            links: Vec::new(),
            played: HashSet::new(),
            scoreboard: None,
            faults: Vec::new(),
        };
        let disk = household.device().disk.clone();
        for id in 1..=GAMES_LEFT_BEFORE {
            let game = serde_json::json!({
                "version": 1,
                "options": { "mode": "arcade", "board": "28x18", "seed": 7 },
                "result": { "status": "playing", "steps": 3, "score": 0, "length": 2 },
                "label": { "id": id, "date": "2026-12-31", "local": true },
                "turns": [""],
                "saved": { "time": id },
            });
            disk.write(&format!("saves/{id}.json"), game.to_string().as_bytes()).unwrap();
        }
        let maze =
            "name = Yard\nauthor = A friend\ngoal = 2\n\n.@......\n........\n...#....\n........\n";
        disk.write("mazes/yard.maze", maze.as_bytes()).unwrap();
        disk.write("settings.toml", b"board = \"10x8\"\n").unwrap();
        household
    }

    pub fn device(&mut self) -> &mut Device {
        &mut self.devices[self.device]
    }

    /// The window in hand, which is opened if it is not yet.
    pub fn player(&mut self) -> &mut Player {
        let device = &mut self.devices[self.device];
        device.windows[self.window].get_or_insert_with(|| {
            self.launches += 1;
            let mut app = windowless::bare_app();
            app.init_asset::<Image>();
            let host = Host { unix_time: self.unix_time, ..default() };
            Player::on_storage(app, Store::new(device.disk.clone()), host, self.launches)
        })
    }

    pub fn screen(&mut self) -> Screen {
        self.player().screen()
    }

    /// The player's game on the board.
    pub fn game(&mut self) -> Game {
        Game::of(self.player().world().resource::<Recorder>().replay())
    }

    pub fn require(&mut self, holds: bool, rule: &'static str, detail: impl FnOnce() -> String) {
        if !holds {
            self.faults.push(Fault { rule, detail: detail() });
        }
    }

    pub fn tap(&mut self, keys: &[KeyCode]) {
        let chooses = keys.iter().any(|key| matches!(key, KeyCode::Enter | KeyCode::Space));
        let is_on_delete = self.player().world().resource::<Focus>().id.as_deref()
            == Some("delete")
            || keys[0] != keys[keys.len() - 1];
        if self.screen() == Screen::Question && chooses && is_on_delete {
            self.device().inventory.note_a_deletion();
        }
        let bindings = self.player().settings().keys.clone();
        let retries = keys.iter().any(|&key| bindings.action(key) == Some(Action::Retry));
        if retries || (chooses && self.control_ids().contains(&"restart".into())) {
            self.note_a_restart();
        }
        self.player().tap(keys);
        self.observe();
    }

    fn note_a_restart(&mut self) {
        // The key before it in the same frame may continue a saved game.
        let on_the_board = self.game().id;
        let saved = self.player().world().resource::<SavedGames>().all();
        let saved: Vec<_> = saved.iter().map(|game| game.id).collect();
        for id in if matches!(self.screen(), Screen::Play | Screen::Pause) {
            vec![on_the_board]
        } else {
            saved
        } {
            self.device().inventory.note_a_restart(id);
        }
    }

    pub fn frame(&mut self, milliseconds: u64) {
        self.player().frame(milliseconds);
        self.observe();
    }

    pub fn control_ids(&mut self) -> Vec<String> {
        let page = self.player().world().resource::<Page>();
        page.controls().iter().map(|control| control.id.clone()).collect()
    }

    /// Presses the control with this id, if the page has one, so many times within one frame.
    pub fn press(&mut self, id: &str, times: usize) {
        if id == "restart" {
            self.note_a_restart();
        }
        // A round in a room runs on the real clock, so it would not replay from a seed.
        let adds_a_bot = self.screen() == Screen::Room && id.starts_with("seat");
        if adds_a_bot || !self.control_ids().iter().any(|each| each == id) {
            return;
        }
        self.player().world().resource_mut::<Focus>().move_to(id);
        self.tap(&vec![KeyCode::Enter; times]);
        if matches!(self.screen(), Screen::Play | Screen::Canvas | Screen::Viewer | Screen::Watch) {
            self.player().world().resource_mut::<Focus>().id = None;
        }
    }

    /// Notes what has just been on the screen, and what was sent out.
    fn observe(&mut self) {
        let screen = self.screen();
        if screen == Screen::Room {
            let is_the_lobby = |player: &mut Player| {
                player.world().resource::<Page>().control("share-link").is_some()
            };
            self.player().waits_until("the lobby", is_the_lobby);
        }
        if matches!(screen, Screen::Play | Screen::Pause | Screen::End) {
            let game = self.game();
            self.played.insert((game.seed, game.steps, game.score));
            self.device().inventory.note_a_game(&game, screen);
            self.follow_the_match(&game, screen);
        } else if screen != Screen::Viewer {
            self.scoreboard = None;
        }
        for item in std::mem::take(&mut self.player().sent) {
            match item {
                Outgoing::Link { link, .. } if !link.contains("room=") => self.links.push(link),
                Outgoing::File { name, text } if name.contains("backup") => {
                    self.check_a_backup(&text);
                    self.backups.push(text);
                }
                _ => {}
            }
        }
    }

    fn follow_the_match(&mut self, game: &Game, screen: Screen) {
        if screen == Screen::End && !game.wins.is_empty() {
            let snakes = self.player().game().snakes;
            let won = snakes.iter().map(|snake| u64::from(snake.status == Status::Won));
            self.scoreboard = Some(game.wins.iter().zip(won).map(|(old, new)| old + new).collect());
        } else if let Some(wins) = self.scoreboard.take().filter(|_| !game.wins.is_empty()) {
            let needed = u64::from(self.player().settings().game.wins);
            let is_a_rematch = wins.iter().any(|&wins| wins >= needed.min(3));
            let stands = game.wins == wins || (is_a_rematch && game.wins.iter().sum::<u64>() == 0);
            self.require(stands, "a round's result stands", || {
                format!("the scoreboard had {wins:?}, and the next round has {:?}", game.wins)
            });
        }
    }

    /// Takes another window in hand, as a click on it does.
    pub fn switch_to(&mut self, device: usize, window: usize) {
        self.player().focus_window(false);
        self.observe();
        self.scoreboard = None;
        self.device = device;
        self.window = window;
        self.player().focus_window(true);
    }

    pub fn switch_window(&mut self) {
        self.switch_to(self.device, 1 - self.window);
    }

    pub fn switch_device(&mut self) {
        self.switch_to(1 - self.device, 0);
    }

    /// Closes the window and opens it again. A browser's tab is not asked first.
    pub fn reload(&mut self, is_asked: bool) {
        if is_asked {
            let window = self.player().window;
            self.player().world().write_message(WindowCloseRequested { window });
            self.player().frame(0);
        }
        self.scoreboard = None;
        self.devices[self.device].windows[self.window] = None;
        self.player();
    }
}
