//! Each setting as a name and a text, for the file, the page's address and the menus.

use std::fmt::Display;
use std::sync::LazyLock;

use super::bindings::{key_from_name, key_name};
use super::skin::Skin;
use super::{Bindings, LOUDEST, Seat, Settings, Theme};
use crate::base::words::{number, switch};
use crate::base::{Language, NotAllowed};
use crate::rules::{Mode, Options, Pace, Place, Twist};

const AUTO: &str = "auto";

pub struct Field {
    pub name: String,
    pub kind: FieldKind,
    pub get: Box<dyn Fn(&Settings) -> String + Send + Sync>,
    pub set: Box<dyn Fn(&mut Settings, &str) -> Result<(), NotAllowed> + Send + Sync>,
}

/// What a setting's values are like, which decides its control and how it is written.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldKind {
    Switch,
    /// A number from 0 to [`LOUDEST`].
    Volume,
    /// One of the listed texts, which are in the order that a menu shows them.
    Choice(Vec<String>),
    Text,
    /// The key for a job. The job that had that key takes this one's old key.
    Key,
    /// Another way to give several settings, which is read and never written.
    Shorthand,
}

/// Builds a [`Field`] from its name, its path within [`Settings`], its kind, a function that parses
/// its text and, if `to_string` will not do, a function that writes it.
macro_rules! field {
    ($name:expr, $($part:ident).+ $([$index:expr])?, $kind:expr, $read:expr) => {
        field!($name, $($part).+ $([$index])?, $kind, $read, ToString::to_string)
    };
    ($name:expr, $($part:ident).+ $([$index:expr])?, $kind:expr, $read:expr, $write:expr) => {
        Field {
            name: $name.into(),
            kind: $kind,
            get: Box::new(move |settings| $write(&settings.$($part).+ $([$index])?)),
            set: Box::new(move |settings, text| {
                settings.$($part).+ $([$index])? = $read(text)?;
                Ok(())
            }),
        }
    };
}

static FIELDS: LazyLock<Vec<Field>> = LazyLock::new(|| {
    use FieldKind::{Choice, Switch, Text, Volume};
    let volume = |text: &str| number(text, 0..=LOUDEST);
    let level = |text: &str| number(text, Options::LEVELS);
    let foods = |text: &str| number(text, Options::FOODS);
    let goal = parse_or_auto(|text| number(text, Options::GOALS));
    let goals = Choice(texts([AUTO, "10", "25", "50", "100", "200"]));
    let any_text = |text: &str| Ok::<_, NotAllowed>(text.to_owned());
    let auto_switch = || Choice(texts([AUTO, "false", "true"]));
    let languages = Choice([texts([AUTO]), texts(Language::all())].concat());
    let places = Choice([texts([AUTO]), texts(Place::ALL)].concat());
    let mut fields = vec![
        field!("mode", game.mode, Choice(texts(Mode::ORIGINALS)), Mode::original),
        every_board(),
        field!("pace", game.pace, Choice(texts(Pace::ALL)), str::parse),
        field!("level", game.level, Choice(texts(Options::LEVELS)), level),
        field!("wrap", game.wrap, Switch, switch),
        field!("foods", game.foods, Choice(texts(Options::FOODS)), foods),
        field!("goal", game.goal, goals, goal, text_or_auto),
        field!("steady", game.steady, Switch, switch),
        field!("wins", game.wins, Choice(texts(1..=9)), |text| number(text, 1..=9)),
        field!("lang", language, languages, parse_or_auto(Language::from_tag), text_or_auto),
        field!("theme", theme, Choice(texts(Theme::ALL)), str::parse),
        field!("place", place, places, parse_or_auto(str::parse), text_or_auto),
        field!("music", music, Volume, volume),
        field!("effects", effects, Volume, volume),
        field!("muted", muted, Switch, switch),
        field!("skin", skin, Choice(texts(Skin::ALL)), str::parse),
        field!("smooth", smooth, auto_switch(), parse_or_auto(switch), text_or_auto),
        field!(
            "reduced-motion",
            reduced_motion,
            auto_switch(),
            parse_or_auto(switch),
            text_or_auto
        ),
        field!("pad", pad, Switch, switch),
        field!("name", name, Text, any_text),
        field!("window", window, Text, any_text),
        field!("link-base", link_base, Text, any_text),
        field!("server", server, Text, parse_or_auto(str::parse), text_or_auto),
    ];
    for (index, mode) in Mode::ORIGINALS.iter().enumerate() {
        let name = format!("{mode}-board");
        fields.push(field!(
            name,
            game.boards[index],
            Text,
            parse_or_auto(str::parse),
            text_or_auto
        ));
    }
    for (index, twist) in Twist::ALL.iter().enumerate() {
        fields.push(field!(twist.word(), game.twists[index], Switch, switch));
    }
    for index in 0..4 {
        let name = format!("player-{}", index + 1);
        fields.push(field!(name, seats[index], Choice(texts(Seat::ALL)), str::parse));
    }
    fields.extend((0..Bindings::JOBS.len()).map(key_of_job));
    fields
});

fn every_board() -> Field {
    Field {
        name: "board".into(),
        kind: FieldKind::Shorthand,
        get: Box::new(|settings| text_or_auto(&settings.game.board())),
        set: Box::new(|settings, text| {
            settings.game.boards.fill(parse_or_auto(str::parse)(text)?);
            Ok(())
        }),
    }
}

fn key_of_job(job: usize) -> Field {
    let (name, ..) = Bindings::JOBS[job];
    Field {
        name: format!("key-{name}"),
        kind: FieldKind::Key,
        get: Box::new(move |settings| key_name(&settings.keys.keys[job])),
        set: Box::new(move |settings, text| {
            settings.keys.bind(job, key_from_name(text)?);
            Ok(())
        }),
    }
}

impl Field {
    pub fn all() -> &'static [Self] {
        &FIELDS
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        FIELDS.iter().find(|field| field.name == name)
    }

    /// The fields that have other values in `one` than in `other`.
    pub fn differing(one: &Settings, other: &Settings) -> impl Iterator<Item = &'static Self> {
        let fields = FIELDS.iter().filter(|field| field.kind != FieldKind::Shorthand);
        fields.filter(|field| (field.get)(one) != (field.get)(other))
    }
}

impl Settings {
    /// Makes here the changes that lead from `before` to `after`. No key ends up with two jobs.
    pub fn apply_changes(&mut self, before: &Self, after: &Self) {
        for field in Field::differing(before, after) {
            // Parsing cannot fail, since the same field has just written the text.
            _ = (field.set)(self, &(field.get)(after));
        }
    }
}

fn texts(values: impl IntoIterator<Item: Display>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn text_or_auto(value: &Option<impl Display>) -> String {
    value.as_ref().map_or(AUTO.into(), ToString::to_string)
}

/// Extends the parser `read` to accept `auto`, which becomes `None`.
fn parse_or_auto<T>(
    read: fn(&str) -> Result<T, NotAllowed>,
) -> impl Fn(&str) -> Result<Option<T>, NotAllowed> {
    move |text| {
        if text.trim().eq_ignore_ascii_case(AUTO) {
            return Ok(None);
        }
        match read(text) {
            Ok(value) => Ok(Some(value)),
            Err(error) => Err(NotAllowed::new(format!("{}, {AUTO}", error.allowed))),
        }
    }
}
