//! Each setting as a name and a text, for the file, the page's address and the menus.

use std::fmt::Display;
use std::sync::LazyLock;

use super::bindings::{key_from_name, key_name};
use super::skin::Skin;
use super::{Bindings, LOUDEST, Settings, Theme};
use crate::base::words::{number, switch};
use crate::base::{Language, NotAllowed};
use crate::rules::{Mode, Options, Pace, Twist};

const AUTO: &str = "auto";

pub struct Field {
    pub name: String,
    /// What a menu offers.
    pub choices: Vec<String>,
    pub get: Box<dyn Fn(&Settings) -> String + Send + Sync>,
    pub set: Box<dyn Fn(&mut Settings, &str) -> Result<(), NotAllowed> + Send + Sync>,
}

macro_rules! field {
    ($name:expr, $($part:ident).+ $([$index:expr])?, $choices:expr, $read:expr) => {
        field!($name, $($part).+ $([$index])?, $choices, $read, ToString::to_string)
    };
    ($name:expr, $($part:ident).+ $([$index:expr])?, $choices:expr, $read:expr, $write:expr) => {
        Field {
            name: $name.into(),
            choices: $choices,
            get: Box::new(move |settings| $write(&settings.$($part).+ $([$index])?)),
            set: Box::new(move |settings, text| {
                $read(text).map(|value| settings.$($part).+ $([$index])? = value)
            }),
        }
    };
}

static FIELDS: LazyLock<Vec<Field>> = LazyLock::new(|| {
    let switches = || texts([false, true]);
    let volume = |text: &str| number(text, 0..=LOUDEST);
    let with_auto = |choices| [vec![AUTO.into()], choices].concat();
    let mut fields = vec![
        field!("mode", mode, texts(Mode::ALL), str::parse),
        field!("board", board, vec![], or_auto(str::parse), auto_or),
        field!("pace", pace, texts(Pace::ALL), str::parse),
        field!("level", level, texts(Options::LEVELS), |text| number(text, Options::LEVELS)),
        field!("wrap", wrap, switches(), switch),
        field!("foods", foods, texts(Options::FOODS), |text| number(text, Options::FOODS)),
        field!("wins", wins, texts(1..=9), |text| number(text, 1..=9)),
        field!(
            "lang",
            language,
            with_auto(texts(Language::all())),
            or_auto(Language::from_tag),
            auto_or
        ),
        field!("theme", theme, texts(Theme::ALL), str::parse),
        field!("music", music, texts(0..=LOUDEST), volume),
        field!("effects", effects, texts(0..=LOUDEST), volume),
        field!("muted", muted, switches(), switch),
        field!("skin", skin, texts(Skin::ALL), str::parse),
        field!("smooth", smooth, with_auto(switches()), or_auto(switch), auto_or),
        field!("reduced-motion", reduced_motion, with_auto(switches()), or_auto(switch), auto_or),
        field!("pad", pad, switches(), switch),
        field!("name", name, vec![], |text: &str| Ok(text.into())),
        field!("link-base", link_base, vec![], |text: &str| Ok(text.into())),
    ];
    for (index, twist) in Twist::ALL.iter().enumerate() {
        fields.push(field!(twist.word(), twists[index], switches(), switch));
    }
    for index in 0..4 {
        fields.push(field!(format!("player-{}", index + 1), seats[index], vec![], str::parse));
    }
    for (index, (name, ..)) in Bindings::JOBS.iter().enumerate() {
        fields.push(field!(
            format!("key-{name}"),
            keys.keys[index],
            vec![],
            key_from_name,
            key_name
        ));
    }
    fields
});

impl Field {
    pub fn all() -> &'static [Self] {
        &FIELDS
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        FIELDS.iter().find(|field| field.name == name)
    }
}

fn texts(values: impl IntoIterator<Item: Display>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn auto_or(value: &Option<impl Display>) -> String {
    value.as_ref().map_or(AUTO.into(), ToString::to_string)
}

fn or_auto<T>(
    read: fn(&str) -> Result<T, NotAllowed>,
) -> impl Fn(&str) -> Result<Option<T>, NotAllowed> {
    move |text| match text.trim().eq_ignore_ascii_case(AUTO) {
        true => Ok(None),
        false => read(text)
            .map(Some)
            .map_err(|error| NotAllowed::new(format!("{}, {AUTO}", error.allowed))),
    }
}
