//! Setting a match up. Players join by pressing their keys, and their snake answers.

use bevy::prelude::*;

use crate::base::Phase;
use crate::data::kind::GameKind;
use crate::data::settings::{Action, Seat, Settings};
use crate::data::versus::Match;
use crate::play::{NewGame, PlayState};
use crate::rules::{Direction, Task};
use crate::ui::audio::Sound;
use crate::ui::input::{
    Device, PadNumber, Press, ReservedSeats, Source, seat_of, shares_keys_with_letters,
};
use crate::ui::screens::home::boards;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Ink, Picture};
use crate::ui::widgets::{
    Focus, Page, Widget, cycle, edit, grid, name, once, picture, reply, scroll, text, tile,
};

const BOTS: [Seat; 4] = [Seat::Nobody, Seat::Easy, Seat::Medium, Seat::Hard];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Answers>();
    app.add_systems(OnEnter(Screen::Versus), |mut answers: ResMut<Answers>| *answers = default());
    app.add_systems(Update, reserve_the_guests_keys.in_set(Phase::React));
    add_page(app, Screen::Versus, page);
}

/// For each seat whose player has pressed something here, the way that its snake faces.
#[derive(Resource, Default)]
struct Answers([Option<Direction>; 4]);

/// No key has two jobs on one screen: where a guest may press a key to steer, it does nothing else.
fn reserve_the_guests_keys(
    screen: Res<State<Screen>>,
    state: Res<State<PlayState>>,
    kind: Res<GameKind>,
    settings: Res<Settings>,
    mut reserved: ResMut<ReservedSeats>,
) {
    let seats = match kind.as_match() {
        Some(versus) if state.is_in_a_game() => {
            versus.seats.iter().map(|(seat, _)| *seat).collect()
        }
        _ if **screen == Screen::Versus => {
            let can_join = |seat: &Seat| {
                settings.seats.contains(seat) || !shares_keys_with_letters(*seat, &settings.keys)
            };
            [Seat::Ijkl, Seat::Numpad].into_iter().filter(can_join).collect()
        }
        _ => Vec::new(),
    };
    reserved.set_if_neq(ReservedSeats(seats));
}

fn count(seats: &[Seat], kind: Seat) -> usize {
    seats.iter().filter(|seat| **seat == kind).count()
}

/// The seat for somebody new: a person's that nobody has claimed, a lone bot's, an empty one, or the last bot's.
fn free_seat(seats: &[Seat; 4], answers: &Answers) -> Option<usize> {
    let find =
        |is_it: &dyn Fn(Seat) -> bool| Vec::from_iter((0..4).filter(|&index| is_it(seats[index])));
    match (&find(&Seat::is_a_person)[..], &find(&|seat| seat.strength().is_some())[..]) {
        (&[alone], _) if answers.0[alone].is_none() => Some(alone),
        (&[_], &[bot]) => Some(bot),
        (_, bots) => seats.iter().position(|seat| *seat == Seat::Nobody).or(bots.last().copied()),
    }
}

fn join(
    In(press): In<Press>,
    mut settings: ResMut<Settings>,
    mut answers: ResMut<Answers>,
    mut pads: Query<&mut PadNumber>,
    mut sounds: MessageWriter<Sound>,
) {
    let (kind, nth) = match press.source {
        Source::Key(key) => (seat_of(key, press.action), 0),
        Source::Gamepad(pad) => (Seat::Gamepad, pads.get(pad).map_or(0, |number| number.0)),
        Source::Swipe(half) => (Seat::Touch, half),
        Source::Pointer => (Seat::Touch, count(&settings.seats, Seat::Touch).min(1)),
    };
    let own = (0..4).filter(|&index| settings.seats[index] == kind).nth(nth);
    let Some(index) = own.or_else(|| free_seat(&settings.seats, &answers)) else { return };
    if own.is_none() {
        settings.seats[index] = kind;
        // Gamepads have their seats in the order of their numbers.
        let place = count(&settings.seats[..index], kind);
        for mut number in pads.iter_mut().filter(|_| kind == Seat::Gamepad) {
            number.0 = if number.0 == nth {
                place
            } else {
                number.0 + usize::from((place..nth).contains(&number.0))
            };
        }
    }
    answers.0[index] = Some(match press.action {
        Action::Steer(way) | Action::Guest(way) => way,
        _ => Direction::Up,
    });
    sounds.write(if own.is_some() { Sound::Move } else { Sound::Food });
}

/// Why the match cannot start.
fn obstacle(ui: &Ui, gamepads: usize) -> Option<&'static str> {
    let (seats, versus) = (ui.settings.seats, Match::of(&ui.settings));
    let has_no_keys = ui.host.is_handheld && *ui.hints.device == Device::Touch;
    let is_shared = |seat: &Seat| shares_keys_with_letters(*seat, &ui.settings.keys);
    match versus.seats.len() {
        0 | 1 => Some("too-few-seats"),
        taken if taken > ui.settings.game.options(0).most_snakes().into() => Some("too-few-starts"),
        // A lone person can steer with anything.
        _ if versus.people().len() < 2 => None,
        _ if count(&seats, Seat::Gamepad) > gamepads => Some("too-few-gamepads"),
        _ if seats.contains(&Seat::Letters) && seats.iter().any(is_shared) => Some("keys-shared"),
        _ if has_no_keys && seats.iter().any(|seat| seat.is_keys()) => Some("no-keyboard"),
        _ => None,
    }
}

/// Directions move the focus only once it has left Start.
fn is_joining(focus: &Focus) -> bool {
    focus.id.as_deref() == Some("start")
}

fn page(ui: Ui, answers: Res<Answers>, pads: Query<(Entity, &PadNumber), With<Gamepad>>) -> Page {
    let (options, device, obstacle) =
        (ui.settings.game.options(0), *ui.hints.device, obstacle(&ui, pads.count()));
    let advice = match obstacle {
        Some(id) => text(ui.say(id), Ink::Danger),
        None if device == Device::Touch => text(
            ui.say(if count(&ui.settings.seats, Seat::Touch) > 1 {
                "halves"
            } else {
                "join-touch"
            }),
            Ink::Bright,
        ),
        None => text(
            say!(
                ui.locale,
                if is_joining(&ui.focus) { "join" } else { "seat-help" },
                keys = ui.hints.seat(Seat::Letters)
            ),
            Ink::Bright,
        ),
    };
    let seats = grid(ui.either(4, 2), (0..4).map(|index| seat(&ui, index, answers.0[index])));
    let rules = widgets![
        ui.setting("wins"),
        boards::chooser(&ui),
        ui.button("twists", Screen::Setup.visit())
    ];
    let goal = text(
        say!(ui.locale, "versus-goal", goal = Task::of(&options, 2).score().unwrap_or_default()),
        Ink::Dim,
    );
    let twists = names::twist_names(&ui.locale, &options);
    let twists = (!twists.is_empty()).then(|| name(twists.join(" · "), Ink::Accent));
    let start = move |commands: &mut Commands| match obstacle {
        Some(id) => reply(phrase!(id))(commands),
        None => commands.trigger(NewGame::Match),
    };
    let other = match device {
        Device::Touch => ui.button("add-a-friend", once(add_a_friend)),
        _ => {
            ui.button("change", edit(|focus: &mut Focus| focus.move_to("seat-0"))).key(Action::View)
        }
    };
    let content = widgets![
        scroll(down![advice, seats.fill(), grid(ui.either(3, 1), rules), twists, goal].fill()),
        ui.footer(vec![other], ui.button("start", start)),
    ];
    let seated = count(&ui.settings.seats, Seat::Gamepad);
    let newcomers: Vec<_> = pads
        .iter()
        .filter(|(_, number)| number.0 >= seated)
        .map(|(pad, _)| Source::Gamepad(pad))
        .collect();
    ui.sheet(ui.say("versus"), None, content).claiming(move |commands, press, focus| {
        let is_a_direction = matches!(press.action, Action::Steer(_) | Action::Guest(_))
            && !matches!(press.source, Source::Swipe(_));
        let joins = is_joining(focus)
            && (is_a_direction
                || (press.action == Action::Confirm && newcomers.contains(&press.source)));
        if joins && !press.is_repeat {
            commands.run_system_cached_with(join, press);
        }
        joins
    })
}

/// Two people on one screen. Each press claims a seat for one of them.
fn add_a_friend(mut commands: Commands) {
    for _ in 0..2 {
        commands.run_system_cached_with(join, Press::new(Action::Start, Source::Pointer));
    }
}

fn seat(ui: &Ui, index: usize, answer: Option<Direction>) -> Widget {
    let seats = ui.settings.seats;
    let (seat, id) = (seats[index], index - count(&seats[..index], Seat::Nobody));
    let is_alone =
        seat.is_a_person() && Match::of(&ui.settings).people().len() == 1 && answer.is_none();
    let who = if is_alone { ui.say("you") } else { ui.hints.seat(seat) };
    let (label, content) = match seat {
        Seat::Nobody => (
            ui.say("empty-seat"),
            down![picture(Picture::icon("plus")).at_least(36), text(ui.say("add-a-bot"), Ink::Dim)],
        ),
        _ => {
            let label = say!(ui.locale, "player", number = id + 1);
            let snake =
                picture(Picture::Snake(id, answer.unwrap_or(Direction::Right))).at_least(36);
            let caption = if answer.is_some() {
                down![text(&who, Ink::Ground)].on(Ink::of_snake(id))
            } else {
                down![text(&who, Ink::Bright)]
            };
            (label.clone(), down![text(label, Ink::of_snake(id)), snake, caption])
        }
    };
    let next = if seat.is_a_person() { Seat::Nobody } else { cycle(&BOTS, &seat, 1) };
    let change = move |commands: &mut Commands| {
        edit(move |settings: &mut Settings| settings.seats[index] = next)(commands);
        edit(move |answers: &mut Answers| answers.0[index] = None)(commands);
    };
    tile(label, change, content.gap(2)).id(format!("seat-{index}")).value(who)
}
