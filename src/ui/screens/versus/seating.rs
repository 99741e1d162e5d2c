//! Setting a match up. Players join by pressing their keys, and their snake turns to show it.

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
use crate::ui::view::{Coat, Ink, Picture};
use crate::ui::widgets::{
    Focus, Page, Widget, cycle, edit, grid, name, once, picture, reply, scroll, text, tile,
};

const BOTS: [Seat; 5] = [Seat::Nobody, Seat::Easy, Seat::Medium, Seat::Hard, Seat::Expert];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Headings>();
    app.add_systems(OnEnter(Screen::Versus), |mut headings: ResMut<Headings>| {
        *headings = default()
    });
    app.add_systems(Update, reserve_the_guests_keys.in_set(Phase::React));
    add_page(app, Screen::Versus, page);
}

/// For each seat whose player has pressed something here, the way that its snake faces.
#[derive(Resource, Default)]
struct Headings([Option<Direction>; 4]);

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

/// The seat for a new player. In order of preference, it is that of a lone person who has pressed
/// nothing yet, that of a lone person's only bot, an empty one, or that of the last bot.
fn free_seat(seats: &[Seat; 4], headings: &Headings) -> Option<usize> {
    let people: Vec<_> = (0..4).filter(|&index| seats[index].is_a_person()).collect();
    let bots: Vec<_> = (0..4).filter(|&index| seats[index].is_a_bot()).collect();
    if let [person] = people[..] {
        if headings.0[person].is_none() {
            return Some(person);
        }
        if let [bot] = bots[..] {
            return Some(bot);
        }
    }
    let empty = seats.iter().position(|seat| *seat == Seat::Nobody);
    empty.or(bots.last().copied())
}

/// A gamepad's new number, when the gamepad numbered `from` moves down to `to`.
fn renumbered(number: usize, from: usize, to: usize) -> usize {
    if number == from {
        to
    } else if (to..from).contains(&number) {
        number + 1
    } else {
        number
    }
}

fn join(
    In(press): In<Press>,
    mut settings: ResMut<Settings>,
    mut headings: ResMut<Headings>,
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
    let Some(index) = own.or_else(|| free_seat(&settings.seats, &headings)) else { return };
    if own.is_none() {
        settings.seats[index] = kind;
        if kind == Seat::Gamepad {
            // Gamepads have their seats in the order of their numbers.
            let place = count(&settings.seats[..index], kind);
            for mut number in &mut pads {
                number.0 = renumbered(number.0, nth, place);
            }
        }
    }
    headings.0[index] = Some(match press.action {
        Action::Steer(way) | Action::Guest(way) => way,
        _ => Direction::Up,
    });
    sounds.write(if own.is_some() { Sound::Move } else { Sound::Food });
}

/// The id of the message that says why the match cannot start, if it cannot.
fn obstacle(ui: &Ui, gamepads: usize) -> Option<&'static str> {
    let seats = ui.settings.seats;
    let versus = Match::of(&ui.settings);
    let has_no_keys = ui.host.is_handheld && *ui.hints.device == Device::Touch;
    let is_shared = |seat: &Seat| shares_keys_with_letters(*seat, &ui.settings.keys);
    if versus.seats.len() < 2 {
        Some("too-few-seats")
    } else if versus.seats.len() > ui.settings.game.options(0).most_snakes().into() {
        Some("too-few-starts")
    } else if count(&seats, Seat::Program) > usize::from(ui.own_bot.is_some()) {
        Some("program-missing")
    } else if versus.people().len() < 2 {
        // A lone person can steer with anything.
        None
    } else if count(&seats, Seat::Gamepad) > gamepads {
        Some("too-few-gamepads")
    } else if seats.contains(&Seat::Letters) && seats.iter().any(is_shared) {
        Some("keys-shared")
    } else if has_no_keys && seats.iter().any(|seat| seat.is_keys()) {
        Some("no-keyboard")
    } else {
        None
    }
}

/// While the focus is on Start, a direction joins the match instead of moving the focus.
fn is_joining(focus: &Focus) -> bool {
    focus.id.as_deref() == Some("start")
}

fn instructions(ui: &Ui) -> String {
    if *ui.hints.device == Device::Touch {
        let is_screen_shared = count(&ui.settings.seats, Seat::Touch) > 1;
        ui.say(if is_screen_shared { "halves" } else { "join-touch" })
    } else {
        let id = if is_joining(&ui.focus) { "join" } else { "seat-help" };
        say!(ui.locale, id, keys = ui.hints.seat(Seat::Letters))
    }
}

fn page(ui: Ui, headings: Res<Headings>, pads: Query<(Entity, &PadNumber), With<Gamepad>>) -> Page {
    let options = ui.settings.game.options(0);
    let device = *ui.hints.device;
    let obstacle = obstacle(&ui, pads.count());
    let advice = match obstacle {
        Some(id) => text(ui.say(id), Ink::Danger),
        None => text(instructions(&ui), Ink::Bright),
    };
    let seats = grid(ui.either(4, 2), (0..4).map(|index| seat(&ui, index, headings.0[index])));
    let rules = widgets![
        ui.setting("wins"),
        boards::chooser(&ui),
        ui.button("twists", Screen::Setup.visit())
    ];
    let goal = Task::of(&options, 2).score().unwrap_or_default();
    let goal = text(say!(ui.locale, "versus-goal", goal = goal), Ink::Dim);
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
        let is_a_new_gamepad = press.action == Action::Confirm && newcomers.contains(&press.source);
        let joins = is_joining(focus) && (is_a_direction || is_a_new_gamepad);
        if joins && !press.is_repeat {
            commands.run_system_cached_with(join, press);
        }
        joins
    })
}

/// Seats two people at one touch screen, by joining once for each of them.
fn add_a_friend(mut commands: Commands) {
    for _ in 0..2 {
        commands.run_system_cached_with(join, Press::new(Action::Start, Source::Pointer));
    }
}

fn seat(ui: &Ui, index: usize, heading: Option<Direction>) -> Widget {
    let seats = ui.settings.seats;
    let seat = seats[index];
    // Empty seats have no snake, so they are skipped when snakes are numbered.
    let id = index - count(&seats[..index], Seat::Nobody);
    let coat = Coat::of_seat(id);
    let is_alone =
        seat.is_a_person() && Match::of(&ui.settings).people().len() == 1 && heading.is_none();
    let who = if is_alone { ui.say("you") } else { ui.controls_of(&seats, index) };
    let (label, content) = match seat {
        Seat::Nobody => (
            ui.say("empty-seat"),
            down![picture(Picture::icon("plus")).at_least(36), text(ui.say("add-a-bot"), Ink::Dim)],
        ),
        _ => {
            let label = say!(ui.locale, "player", number = id + 1);
            let snake =
                picture(Picture::Snake(coat, heading.unwrap_or(Direction::Right))).at_least(36);
            let caption = if heading.is_some() {
                down![text(&who, Ink::Ground)].on(Ink::Coat(coat))
            } else {
                down![text(&who, Ink::Bright)]
            };
            (label.clone(), down![text(label, Ink::Coat(coat)), snake, caption])
        }
    };
    // A tap on their own seat must not remove the only person. With keys that is a deliberate choice.
    let is_the_only_finger = seat.is_a_person()
        && Match::of(&ui.settings).people().len() == 1
        && *ui.hints.device == Device::Touch;
    let next = if is_the_only_finger {
        seat
    } else if seat.is_a_person() {
        Seat::Nobody
    } else if seat == Seat::Program {
        Seat::Easy
    } else if seat == Seat::Nobody && ui.own_bot.is_some() && !seats.contains(&Seat::Program) {
        Seat::Program
    } else {
        cycle(&BOTS, &seat, 1)
    };
    let change = move |commands: &mut Commands| {
        edit(move |settings: &mut Settings| settings.seats[index] = next)(commands);
        edit(move |headings: &mut Headings| headings.0[index] = None)(commands);
    };
    tile(label, change, content.gap(2)).id(format!("seat-{index}")).value(who)
}
