//! What can be pressed.

use bevy::prelude::*;

use super::effect::{Act, Effect, Gesture};
use super::widget::{Look, Widget, Words, bar, block, name, panel, picture, spacer, text};
use crate::data::settings::Action;
use crate::ui::view::{Art, GAP, Ink, Picture};

#[derive(Clone)]
pub struct Control {
    /// What the focus knows it by. It is the label, unless that can change or repeat.
    pub id: String,
    pub label: String,
    pub value: String,
    pub help: String,
    pub role: Role,
    /// A key that presses it, wherever the focus is.
    pub key: Option<Action>,
    pub(super) is_primary: bool,
    pub(super) effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Button,
    /// With whether it is the chosen one of its group.
    Tab(bool),
    Switch(bool),
    /// Left and right change its value.
    Stepper,
    /// The same, and it can be dragged.
    Slider,
    /// It acts as it goes down, like a key.
    Key,
}

fn face(children: Vec<Widget>) -> Widget {
    Widget::row(children).looking(Look::Button(Ink::Faint)).centred().styled(|node| {
        (node.padding, node.border) = (UiRect::horizontal(px(GAP)), UiRect::bottom(px(2)));
    })
}

pub fn button(label: impl ToString, act: impl Act) -> Widget {
    let label = label.to_string();
    face(vec![text(&label, Ink::Bright)]).pressed(label, Role::Button, Effect::of(act))
}

/// A button that shows the glyph with this name in place of its label.
pub fn icon_button(glyph: &str, label: String, act: impl Act) -> Widget {
    let glyph = picture(Picture::Glyph(Art::named(glyph), Ink::Bright)).width(14).height(14);
    face(vec![glyph]).pressed(label, Role::Button, Effect::of(act))
}

pub fn tab(label: impl ToString, is_chosen: bool, act: impl Act) -> Widget {
    button(label, act).chosen(is_chosen)
}

/// A large button with a picture or more on it.
pub fn tile(label: impl ToString, act: impl Act, content: Widget) -> Widget {
    panel(content).padded(4).pressed(label.to_string(), Role::Button, Effect::of(act))
}

pub fn switch(label: String, value: String, is_on: bool, act: impl Act) -> Widget {
    let knob = block(if is_on { Ink::Ground } else { Ink::Dim }).width(8).height(8);
    let track = across![is_on.then(spacer), knob]
        .on(if is_on { Ink::Good } else { Ink::Ground })
        .gap(0)
        .padded(2)
        .width(24);
    let row = widgets![text(&label, Ink::Bright).left().fill(), text(&value, Ink::Dim), track];
    face(row).pressed(label, Role::Switch(is_on), Effect::of(act)).value(value)
}

/// `change` is told which way: -1 or 1.
pub fn stepper<A: Act>(
    label: String,
    value: String,
    change: impl Fn(i32) -> A + Send + Sync + 'static,
) -> Widget {
    let caption = (!label.is_empty()).then(|| text(&label, Ink::Dim));
    let words = across![caption, name(&value, Ink::Bright)]
        .centred()
        .grow()
        .styled(|node| node.min_width = px(0));
    let effect = Effect::new(move |commands, gesture| match gesture {
        Gesture::Nudge(by) => change(by)(commands),
        Gesture::At(share) if share < 0.35 => change(-1)(commands),
        _ => change(1)(commands),
    });
    face(widgets![text("◀", Ink::Bright), words, text("▶", Ink::Bright)])
        .pressed(label, Role::Stepper, effect)
        .value(value)
}

/// A value from 0 to `most`. All of its width is the track, so that a press lands where it looks.
pub fn slider<A: Act>(
    label: String,
    value: u64,
    most: u64,
    set: impl Fn(u64) -> A + Send + Sync + 'static,
) -> Widget {
    let words = across![
        text(&label, Ink::Bright).left().fill(),
        text(format!("{value} / {most}"), Ink::Dim)
    ];
    let track = bar(value as f32 / most.max(1) as f32, Ink::Good).on(Ink::Ground);
    let effect = Effect::new(move |commands, gesture| match gesture {
        Gesture::Nudge(by) => set(value.saturating_add_signed(by.into()).min(most))(commands),
        Gesture::At(share) => set((f64::from(share) * most as f64).round() as u64)(commands),
        Gesture::Choose => {}
    });
    let content = down![words, track].gap(0).grow().styled(|node| node.padding.bottom = px(2));
    face(vec![content]).pressed(label, Role::Slider, effect).value(value.to_string())
}

impl Widget {
    fn pressed(self, label: String, role: Role, effect: Effect) -> Self {
        let control = Control {
            id: label.clone(),
            label,
            value: default(),
            help: default(),
            role,
            key: None,
            is_primary: false,
            effect,
        };
        Self { control: Some(control), ..self }
    }

    /// In reading order.
    pub fn controls(&self) -> Vec<&Control> {
        fn gather<'a>(widget: &'a Widget, found: &mut Vec<&'a Control>) {
            found.extend(&widget.control);
            widget.children.iter().for_each(|child| gather(child, found));
        }
        let mut found = Vec::new();
        gather(self, &mut found);
        found
    }

    fn controlled(mut self, change: impl FnOnce(&mut Control)) -> Self {
        self.control.as_mut().map(change);
        self
    }

    /// Shows `content` in place of its label.
    pub fn showing(self, content: Self) -> Self {
        Self { children: vec![content.grow().styled(|node| node.min_width = px(0))], ..self }
    }

    pub fn id(self, id: impl ToString) -> Self {
        self.controlled(|control| control.id = id.to_string())
    }

    /// What a screen reader calls it.
    pub fn label(self, label: String) -> Self {
        self.controlled(|control| control.label = label)
    }

    pub fn value(self, value: String) -> Self {
        self.controlled(|control| control.value = value)
    }

    pub fn help(self, help: String) -> Self {
        self.controlled(|control| control.help = help)
    }

    pub fn role(self, role: Role) -> Self {
        self.controlled(|control| control.role = role)
    }

    /// Gives it a key, and shows which.
    pub fn key(self, action: Action) -> Self {
        self.hinted(Some(action)).unhinted_key(action)
    }

    pub fn unhinted_key(self, action: Action) -> Self {
        self.controlled(|control| control.key = Some(action))
    }

    fn hinted(mut self, action: Option<Action>) -> Self {
        self.children.push(Self::default().looking(Look::Hint(action, Ink::Dim)));
        self
    }

    /// The one yellow button, which has the focus at first.
    pub fn primary(self) -> Self {
        let has_a_hint = self.children.iter().any(|child| matches!(child.look, Look::Hint(..)));
        let hinted = if has_a_hint { self } else { self.hinted(None) };
        hinted.lit(Ink::Accent).controlled(|control| control.is_primary = true)
    }

    /// Makes a button one of a group, lit while it is the chosen one.
    pub fn chosen(self, is_chosen: bool) -> Self {
        if is_chosen { self.lit(Ink::Bright) } else { self }.role(Role::Tab(is_chosen))
    }

    fn lit(mut self, ground: Ink) -> Self {
        for child in &mut self.children {
            match &mut child.look {
                Look::Text(Words { ink, .. }) | Look::Picture(Picture::Glyph(_, ink)) => {
                    *ink = Ink::Ground
                }
                Look::Hint(_, ink) => *ink = Ink::Panel,
                _ => {}
            }
        }
        self.looking(Look::Button(ground))
    }
}
