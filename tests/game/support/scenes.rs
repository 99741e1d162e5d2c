//! Every screen, with something on it: for the test of their layout, and for `./dev pictures`.

use std::time::Duration;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use blocksnake::internals::protocol::{Hello, Profile, ToServer};
use blocksnake::internals::room::RoomLimits;
use blocksnake::internals::{
    ChosenSeed, Device, Host, Language, Limits, Link, Network, Screen, Seat, Server, Stage, Store,
};
use blocksnake::rules::{Mode, Twist};

use super::Player;
use super::raw::{self, Raw};

pub type Scene = (&'static str, fn(&mut Player));

pub const SCENES: &[Scene] = &[
    ("home", |_| {}),
    ("home-again", |it| {
        play(it, 90);
        it.tap(&[Escape]);
    }),
    ("setup", |it| it.go(&["Change", "Wrap", "Walls"])),
    ("boards", |it| it.go(&["Change", "Board"])),
    ("campaign", |it| it.go(&["Campaign"])),
    ("ready", |it| it.tap(&[Space])),
    ("play", |it| play(it, 420)),
    ("classic", |it| {
        it.settings().game.mode = Mode::Classic;
        play(it, 260);
    }),
    ("wide", |it| {
        it.settings().game.mode = Mode::Classic;
        it.settings().game.set_board("100x20".parse().ok());
        it.tap(&[Space]);
    }),
    ("twists", |it| {
        (it.settings().pad, it.settings().game.foods) = (true, 3);
        [Twist::Zen, Twist::Poison, Twist::Portals, Twist::Walls, Twist::Bonus]
            .iter()
            .for_each(|&twist| it.settings().game.twists[twist as usize] = true);
        play(it, 60);
    }),
    ("pause", |it| {
        play(it, 90);
        it.tap(&[KeyP]);
    }),
    ("end", |it| it.score(6)),
    ("stage", |it| it.open_stage(6)),
    ("medal", |it| {
        it.open_stage(7);
        it.solve(&Stage::all()[6]);
        (0..4).for_each(|_| it.frame(500));
    }),
    ("prize", |it| {
        it.open_stage(1);
        it.solve(&Stage::all()[0]);
        (0..4).for_each(|_| it.frame(500));
    }),
    ("puzzle", |it| {
        it.open_stage(27);
        it.tap(&[ArrowRight, KeyV]);
        (0..30).for_each(|_| it.frame(0));
    }),
    ("duel", |it| it.open_stage(58)),
    ("rivals", |it| {
        it.open_stage(58);
        it.play_the_solution(&Stage::all()[57], 90);
    }),
    ("mines", |it| {
        it.open_stage(59);
        it.tap(&[KeyT]);
        (0..58).for_each(|_| it.frame(300));
        it.tap(&[KeyT]);
    }),
    ("lost", |it| {
        it.open_stage(28);
        it.finish();
    }),
    ("daily", |it| {
        it.world().resource_mut::<Host>().unix_time += 24 * 86_400;
        it.go(&["Daily", "Play"]);
        it.steer_well(u32::MAX);
        it.finish();
        it.go(&["Menu", "Daily"]);
    }),
    ("statistics", |it| it.go(&["Records", "Statistics"])),
    ("ending", |it| open(it, Screen::Ending)),
    ("versus", |it| {
        it.go(&["Versus"]);
        it.tap(&[KeyW, ArrowLeft, KeyK]);
    }),
    ("countdown", start_a_match),
    ("scoreboard", |it| {
        start_a_match(it);
        (0..30).for_each(|_| it.frame(200));
        it.tap(&[Space]);
        it.finish();
    }),
    ("no-server", |it| it.go(&["Online"])),
    ("online", |it| {
        it.settings().server = "snake.example.org".parse().ok();
        it.go(&["Online"]);
    }),
    ("server", |it| it.go(&["Online", "Server"])),
    ("elsewhere", |it| {
        it.world().resource_mut::<Network>().page = Some("https://example.org/".into());
        it.paste("http://192.0.2.5:8080/?room=ABCDEF");
    }),
    ("room-full", fill_a_room),
    ("room-people", |it| {
        fill_a_room(it);
        it.go(&["People", "WWW"]);
    }),
    ("room-round", |it| {
        fill_a_room(it);
        it.choose("Start anyway");
        it.waits_for("Leave");
    }),
    ("room", |it| {
        it.settings().name = "W".repeat(16);
        it.go(&["Online", "Host"]);
        it.waits_for("Add a bot");
        it.choose("Add a bot");
        it.waits_for("Easy bot");
    }),
    ("records", |it| {
        [3, 1, 5].into_iter().for_each(|score| it.score(score));
        it.go(&["Menu", "Records", "Arcade"]);
    }),
    ("bests", |it| {
        sprint(it, 25);
        it.go(&["Menu", "Back"]);
        it.settings().game.twists[Twist::Bonus as usize] = true;
        it.score(11);
        it.go(&["Menu", "Records"]);
    }),
    ("sprint", |it| {
        sprint(it, 25);
        it.choose("Menu");
    }),
    ("sprinting", |it| {
        sprint(it, 25);
        it.tap(&[Space]);
        it.steer_well(6);
    }),
    ("sprinted", |it| {
        sprint(it, 25);
        it.tap(&[Space]);
        it.steer_well(25);
        (0..4).for_each(|_| it.frame(500));
    }),
    ("newcomer", |it| {
        it.score(11);
        (0..4).for_each(|_| it.frame(500));
    }),
    ("briefing", |it| {
        for twist in [Twist::Mines, Twist::Statue, Twist::Roam] {
            it.settings().game.twists[twist as usize] = true;
        }
        it.tap(&[Space]);
    }),
    ("pit", |it| {
        it.choose("The Pit");
        it.dwell(150);
    }),
    ("pit-start", |it| it.choose("The Pit")),
    ("pit-card", |it| {
        it.choose("The Pit");
        it.dwell(60);
        it.finish();
        it.frame(500);
    }),
    ("pit-replay", |it| {
        it.choose("The Pit");
        it.finish();
        it.choose("Replay");
    }),
    ("hard-puzzle", |it| it.open_stage(69)),
    ("new-puzzle", |it| {
        it.go(&["Create", "New puzzle", "Food"]);
        let pixel = it.pixel(6, 1);
        it.drag(&[pixel]);
        (0..30).for_each(|_| it.frame(0));
    }),
    ("saved", |it| {
        for steps in [40, 90] {
            for twist in [
                Twist::Zen,
                Twist::Bonus,
                Twist::Portals,
                Twist::Poison,
                Twist::Powers,
                Twist::Roam,
            ] {
                it.settings().game.twists[twist as usize] = steps == 90;
            }
            play(it, steps);
            it.tap(&[Escape]);
        }
        it.choose("Saved games");
    }),
    ("selecting", select_saved_games),
    ("question", |it| {
        select_saved_games(it);
        it.choose("Delete");
    }),
    ("received", |it| it.paste(&Link::to_replay(&Stage::all()[50].solution().unwrap()).at(None))),
    ("merge", |it| {
        it.open("backup.json", Ok(include_bytes!("../../files/backup-v1.json").into()));
        it.wait_for_the_merge();
    }),
    ("moving-in", |it| open(it, Screen::MovingIn)),
    ("quit", |it| {
        // Nothing can be written where a folder is in the way.
        it.world().resource::<Store>().stage("records", "");
        it.choose("Quit");
    }),
    ("trash", |it| it.go(&["Create", "WWW", "Copy", "Delete", "WWW", "Delete", "Trash"])),
    ("replay", |it| {
        it.open("game.json", Ok(std::fs::read("assets/campaign/14.json").unwrap()));
        it.click("Steps", 0.6);
    }),
    ("replay-of-bots", |it| {
        it.open("game.json", Ok(include_bytes!("../../files/replay-forfeit.json").into()));
    }),
    ("autopilot", |it| {
        it.go(&["Autopilot", "Path"]);
        (0..100).for_each(|_| it.frame(900));
    }),
    ("settings", |it| it.go(&["Settings"])),
    ("skins", |it| it.go(&["Records", "Skins"])),
    ("keys", |it| it.go(&["Settings", "Keys"])),
    ("files", |it| it.go(&["Files"])),
    ("mazes", |it| it.go(&["Create"])),
    ("maze", |it| it.go(&["Create", "WWW"])),
    ("name", |it| it.go(&["Create", "WWW", "Rename"])),
    ("editor", |it| it.go(&["Create", "Wormholes", "Edit", "Box"])),
    ("options", |it| it.go(&["Create", "Wormholes", "Edit", "Options"])),
];

pub fn player(app: App, (name, reach): Scene) -> Player {
    let is_late =
        ["puzzle", "duel", "rivals", "mines", "lost", "statistics", "ending", "hard-puzzle"]
            .contains(&name);
    let mut player = veteran(
        app,
        if is_late {
            58
        } else if ["prize", "newcomer"].contains(&name) {
            0
        } else {
            6
        },
    );
    reach(&mut player);
    player
}

fn open(player: &mut Player, screen: Screen) {
    screen.open(&mut player.world().commands());
    player.world().flush();
    player.frame(0);
}

/// What keeps a scene's room going.
#[derive(Resource)]
struct Company(
    #[expect(dead_code, reason = "they leave when they are dropped")] (Server, Vec<Raw>),
);

/// The player leads a room of twelve, with the longest names.
fn fill_a_room(player: &mut Player) {
    let room = RoomLimits { silence: Duration::from_hours(1), ..default() };
    let server = raw::server(Limits { room, ..default() });
    player.paste(&format!("http://{}/?room=ABCDEF", server.address));
    player.waits_for("Add a bot");
    let mut guests = Vec::new();
    for token in 0..11 {
        let mut guest = Raw::open(&server, "ABCDEF");
        guest.say(&ToServer::Hello(Hello::new(
            token,
            Profile { name: "W".repeat(16), ..default() },
        )));
        guests.push(guest);
    }
    player.waits_for("People: 12");
    player.world().insert_resource(Company((server, guests)));
}

fn select_saved_games(player: &mut Player) {
    for number in 0..11 {
        player.settings().game.mode = if number < 2 { Mode::Classic } else { Mode::Arcade };
        play(player, 3 + number);
        player.tap(&[Escape]);
    }
    player.go(&["Saved games", "Select", "Select all"]);
}

/// A player who has beaten so many stages, in the order of their numbers as earlier releases had them,
/// and has a maze with the widest name that there can be.
pub fn veteran(app: App, stages: usize) -> Player {
    let mut files = vec![(
        "mazes/wide.maze".into(),
        include_str!("../../files/maze-v1.maze").replace("Both sides", &"W".repeat(40)),
    )];
    for stage in &Stage::all()[..stages] {
        let mut replay: serde_json::Value =
            serde_json::from_str(&stage.solution().unwrap().to_json()).unwrap();
        replay["label"] = serde_json::json!({ "id": stage.number, "date": "2026-12-20", "event": format!("campaign {}", stage.number) });
        replay["result"]["steps"] = (stage.par() * [10, 10, 12, 20][stage.number % 4] / 10).into();
        files.push((format!("records/{}.json", stage.number), replay.to_string()));
    }
    let mut player = Player::in_app(
        app,
        &Vec::from_iter(
            files.iter().map(|(name, text): &(String, _)| (name.as_str(), text.as_bytes())),
        ),
    );
    player.world().insert_resource(ChosenSeed(Some(7)));
    player
}

/// Lets the autopilot make some steps, and takes the snake back.
fn play(player: &mut Player, steps: u64) {
    player.tap(&[Space, KeyT]);
    while player.steps() < steps && player.screen() == Screen::Play {
        player.frame(500);
    }
    player.tap(&[KeyT]);
}

/// Runs the shortest sprint among many foods, as far as this score.
pub fn sprint(player: &mut Player, score: u32) {
    player.go(&["Sprint", "Feast", "Play"]);
    player.steer_well(score);
    player.finish();
}

fn start_a_match(player: &mut Player) {
    player.settings().seats = [Seat::Letters, Seat::Arrows, Seat::Easy, Seat::Hard];
    player.go(&["Versus", "Start"]);
}

/// A width and a height in logical pixels, a pixel ratio, and whether it is a phone.
pub type Display = (u32, u32, f32, bool);

pub const DISPLAYS: [Display; 3] =
    [(1280, 720, 1.0, false), (390, 844, 3.0, true), (844, 390, 3.0, true)];

pub fn show_on(
    player: &mut Player,
    (width, height, ratio, is_a_phone): Display,
    language: Language,
) {
    // Turning a phone would pause the game.
    player.world().resource_mut::<Host>().is_handheld = false;
    player.resize((width as f32 * ratio) as u32, (height as f32 * ratio) as u32, ratio);
    player.world().resource_mut::<Host>().is_handheld = is_a_phone;
    player.world().insert_resource(if is_a_phone { Device::Touch } else { Device::Keyboard });
    player.settings().language = Some(language);
    (0..3).for_each(|_| player.frame(0));
}
