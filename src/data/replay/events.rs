//! Who played a replay's game, and what they did besides turning.

use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::autopilot::Strength;
use crate::data::settings::Skin;
use crate::rules::pit::Act;

/// Who had a seat. What is not known is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    /// A person's name, or a program's command. It is only ever shown, and never run.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Strength>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skin: Option<Skin>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// The step that it came just before.
    pub step: u64,
    pub seat: usize,
    #[serde(flatten)]
    pub kind: EventKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum EventKind {
    /// The snake began or stopped dashing.
    Dash { on: bool },
    /// A dead snake began another life, in the Pit.
    NewLife,
    /// A snake was taken out of the Pit.
    Quit,
    /// Somebody took the seat, or came back to it. With no `player`, it is the one who had it before.
    Join {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        player: Option<Player>,
    },
    /// Its player went away, and a bot steered from then on.
    Leave,
    /// Its player lost by a fault, whatever the snake went on to do.
    Forfeit { cause: String, detail: String },
}

impl EventKind {
    /// The act that the rules must be given again, if it is one.
    pub(super) fn act(&self) -> Option<Act> {
        match *self {
            Self::Dash { on } => Some(Act::Dash(on)),
            Self::NewLife => Some(Act::NewLife),
            Self::Quit => Some(Act::Quit),
            _ => None,
        }
    }
}

impl From<Act> for EventKind {
    fn from(act: Act) -> Self {
        match act {
            Act::Dash(on) => Self::Dash { on },
            Act::NewLife => Self::NewLife,
            Act::Quit => Self::Quit,
        }
    }
}
