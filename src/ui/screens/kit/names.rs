//! What games, boards and rules are called.

use bevy::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use crate::base::Locale;
use crate::base::script::{file_name, script_in};
use crate::data::campaign::Stage;
use crate::data::daily;
use crate::data::kind::GameKind;
use crate::data::replay::Replay;
use crate::data::settings::Seat;
use crate::data::sprint::{Distance, Sprint};
use crate::data::versus::Match;
use crate::net::names::{clean, is_too_long};
use crate::net::protocol::Player;
use crate::rules::{Board, Options, Pace, STEPS_FOR_A_FOOD, Task};

/// Hebrew, Arabic and the scripts between them.
const RIGHT_TO_LEFT: std::ops::RangeInclusive<char> = '\u{590}'..='\u{8ff}';

/// A longer list would stretch its row. The rest are counted.
const MOST_TWISTS_NAMED: usize = 3;

pub fn event_name(locale: &Locale, kind: &GameKind) -> Option<String> {
    if let Some(stage) = Stage::of(kind) {
        return Some(stage_name(locale, stage));
    }
    match *kind {
        GameKind::Daily(date) => Some(format!("{} {}", say!(locale, "daily"), daily::name(date))),
        GameKind::Pit => Some(say!(locale, "pit")),
        GameKind::Sprint(sprint) => {
            Some(format!("{} · {}", say!(locale, "sprint"), sprint_name(locale, sprint)))
        }
        _ => None,
    }
}

pub fn stage_name(locale: &Locale, stage: &Stage) -> String {
    format!("{} {}", stage.label(), stage.maze.title(locale))
}

pub fn distance_name(locale: &Locale, distance: Distance) -> String {
    match distance {
        Distance::FullBoard => say!(locale, "full-board"),
        foods => say!(locale, "foods-of", count = foods.word()),
    }
}

pub fn sprint_name(locale: &Locale, Sprint { course, distance }: Sprint) -> String {
    format!("{} · {}", say!(locale, format!("course-{course}")), distance_name(locale, distance))
}

pub fn twist_names(locale: &Locale, options: &Options) -> Vec<String> {
    let wrap = options.wrap.then(|| say!(locale, "wrap"));
    let foods =
        (options.foods > 1).then(|| format!("{} ×{}", say!(locale, "foods"), options.foods));
    let twists = options.twists.iter().map(|twist| say!(locale, twist.word()));
    wrap.into_iter().chain(foods).chain(twists).collect()
}

/// The board, and whatever else is not the usual.
pub fn choices(locale: &Locale, options: &Options) -> String {
    let mut parts = vec![ground_name(locale, options)];
    if options.snakes > 1 {
        parts.push(format!("{} ×{}", say!(locale, "versus"), options.snakes));
    }
    if options.pace != Pace::Normal {
        parts.push(say!(locale, options.pace.word()));
    }
    if options.level > 1 {
        parts.push(format!("{} {}", say!(locale, "level"), options.level));
    }
    if let Some(goal) = options.goal {
        parts.push(format!("{} {goal}", say!(locale, "goal")));
    }
    if options.steady {
        parts.push(say!(locale, "steady"));
    }
    let mut twists = twist_names(locale, options);
    if twists.len() > MOST_TWISTS_NAMED {
        let more = twists.split_off(MOST_TWISTS_NAMED - 1).len();
        twists.push(format!("+{more}"));
    }
    parts.extend(twists);
    parts.join(" · ")
}

pub fn mode_name(locale: &Locale, options: &Options) -> String {
    say!(locale, if options.is_a_puzzle() { "puzzle" } else { options.mode.word() })
}

pub fn rules_name(locale: &Locale, options: &Options) -> String {
    format!("{} · {}", mode_name(locale, options), choices(locale, options))
}

pub fn board_name(board: Board) -> String {
    format!("{} × {}", board.width(), board.height())
}

/// The maze's name, or the board's size.
pub fn ground_name(locale: &Locale, options: &Options) -> String {
    options.maze.as_ref().map_or_else(|| board_name(options.board), |maze| maze.title(locale))
}

pub fn game_name(locale: &Locale, options: &Options, kind: &GameKind) -> String {
    event_name(locale, kind).unwrap_or_else(|| rules_name(locale, options))
}

/// The name of the person or bot who has the snake with this id in a local match.
pub fn player_name(locale: &Locale, versus: &Match, id: usize) -> String {
    if versus.people() == [id] {
        say!(locale, "you")
    } else if let Some((seat, _)) = versus.seats.get(id)
        && !seat.is_a_person()
    {
        // Bots of one strength are numbered among themselves.
        let alike = |seats: &[(Seat, u8)]| seats.iter().filter(|(other, _)| other == seat).count();
        let bot = say!(locale, seat.word());
        if alike(&versus.seats) > 1 {
            format!("{bot} {}", alike(&versus.seats[..=id]))
        } else {
            bot
        }
    } else {
        say!(locale, "player", number = id + 1)
    }
}

/// The name of a person or bot in a room.
pub fn member_name(locale: &Locale, player: &Player) -> String {
    if let Some(strength) = player.bot {
        return say!(locale, strength.word());
    }
    let name = player.profile.clone().cleaned().name;
    let name =
        if name.is_empty() { say!(locale, "player", number = player.id) } else { isolated(name) };
    // The word "Bot" comes first, so that it is still there when the name is cut short.
    let needs_a_mark = player.profile.is_program && !name.eq_ignore_ascii_case("bot");
    if needs_a_mark { say!(locale, "program-named", name = name) } else { name }
}

/// The marks keep a sentence that begins with `name` from running right to left.
fn isolated(name: String) -> String {
    if name.contains(|letter| RIGHT_TO_LEFT.contains(&letter)) {
        format!("\u{200e}{name}\u{200e}")
    } else {
        name
    }
}

/// Who had this seat in a replay. A long command is shown from its script on.
pub fn recorded_name(locale: &Locale, replay: &Replay, seat: usize) -> String {
    let player = replay.players.get(seat).cloned().unwrap_or_default();
    let script = script_in(&player.name).filter(|_| is_too_long(&player.name));
    let start = script.and_then(|script| player.name.find(file_name(script)));
    let name = clean(&player.name[start.unwrap_or(0)..]);
    if !name.is_empty() {
        isolated(name)
    } else if let Some(rival) =
        seat.checked_sub(1).and_then(|index| replay.options.rivals().get(index))
    {
        say!(locale, format!("rival-{rival}"))
    } else if let Some(strength) = player.bot {
        say!(locale, strength.word())
    } else {
        say!(locale, "player", number = seat + 1)
    }
}

/// `name`, cut to about the width of this many ordinary letters.
pub fn shortened(name: &str, width: usize) -> String {
    // In halves of a letter.
    let width_of = |character: &str| match character.chars().next().unwrap_or_default() {
        '\u{200e}' => 0,
        'M' | 'W' | 'm' | 'w' => 3,
        first if first >= '\u{2000}' => 4,
        _ => 2,
    };
    if name.graphemes(true).map(width_of).sum::<usize>() <= 2 * width + 2 {
        return name.into();
    }
    let mut used = 0;
    let kept = name.graphemes(true).take_while(|character| {
        used += width_of(character);
        used < 2 * width
    });
    format!("{}…", kept.collect::<String>().trim_end())
}

/// What wins, in a sentence.
pub fn task(locale: &Locale, options: &Options) -> String {
    match options.task() {
        Task::Score(goal) if options.snakes > 1 => say!(locale, "versus-goal", goal = goal),
        Task::Score(goal) => say!(locale, "task-score", goal = goal),
        Task::Exit(0) => say!(locale, "task-leave"),
        Task::Exit(goal) => say!(locale, "task-exit", goal = goal),
        Task::Survive(steps) => {
            say!(locale, "task-survive", steps = steps, each = STEPS_FOR_A_FOOD)
        }
        Task::Length(_) => say!(locale, "classic-help"),
        Task::Fill => say!(locale, "task-fill"),
    }
}
