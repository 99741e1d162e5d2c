//! The widgets that can be pressed: buttons, tabs, switches, steppers and sliders.

use bevy::prelude::*;

use super::effect::{Act, Effect, Gesture};
use super::field::{FIELD, FIELD_TEXT_SIZE};
use super::widget::{
    Control, Look, Role, Widget, Words, bar, block, name, panel, picture, spacer, text,
};
use crate::data::settings::Action;
use crate::ui::view::{Art, GAP, Ink, LINE, Picture};

/// The body of a button, which most controls share.
fn face(children: Vec<Widget>) -> Widget {
    Widget::row(children).looking(Look::Button(Ink::Faint)).centred().styled(|node| {
        node.padding = UiRect::horizontal(px(GAP));
        node.border = UiRect::bottom(px(2));
    })
}

pub fn button(label: impl ToString, act: impl Act) -> Widget {
    let label = label.to_string();
    face(vec![text(&label, Ink::Bright)]).into_control(label, Role::Button, Effect::of(act))
}

/// A button that shows the glyph with this name in place of its label.
pub fn icon_button(glyph: &str, label: String, act: impl Act) -> Widget {
    let glyph = picture(Picture::Glyph(Art::named(glyph), Ink::Bright)).width(14).height(14);
    face(vec![glyph]).into_control(label, Role::Button, Effect::of(act))
}

pub fn tab(label: impl ToString, is_chosen: bool, act: impl Act) -> Widget {
    button(label, act).chosen(is_chosen)
}

/// A large button with a picture or more on it.
pub fn tile(label: impl ToString, act: impl Act, content: Widget) -> Widget {
    panel(content).padded(4).into_control(label.to_string(), Role::Button, Effect::of(act))
}

/// The page's one field, whose text is in [`TextField`](super::TextField). Enter in it does `submit`.
pub fn text_field(label: String, text: &str, submit: impl Act) -> Widget {
    let effect = Effect::new(move |commands, gesture| {
        if matches!(gesture, Gesture::Choose) {
            submit(commands);
        }
    });
    let field =
        panel(Widget::default()).looking(Look::Field).height(FIELD_TEXT_SIZE * LINE + 2 * GAP + 2);
    field.into_control(label, Role::Field, effect).id(FIELD).value(text.into())
}

pub fn switch(label: String, value: String, is_on: bool, act: impl Act) -> Widget {
    let knob = block(if is_on { Ink::Ground } else { Ink::Dim }).width(8).height(8);
    let track = across![is_on.then(spacer), knob]
        .on(if is_on { Ink::Good } else { Ink::Ground })
        .gap(0)
        .padded(2)
        .width(24);
    let row = widgets![text(&label, Ink::Bright).left().fill(), text(&value, Ink::Dim), track];
    face(row).into_control(label, Role::Switch(is_on), Effect::of(act)).value(value)
}

/// A value between two arrows. `change` is given the direction of a step: -1 or 1.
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
        .into_control(label, Role::Stepper, effect)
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
        Gesture::At(share) | Gesture::DraggedTo(share) => {
            set((f64::from(share) * most as f64).round() as u64)(commands)
        }
        Gesture::Choose => {}
    });
    let content = down![words, track].gap(0).grow().styled(|node| node.padding.bottom = px(2));
    face(vec![content]).into_control(label, Role::Slider, effect).value(value.to_string())
}

impl Widget {
    fn into_control(self, label: String, role: Role, effect: Effect) -> Self {
        let control = Control {
            id: label.clone(),
            label,
            value: default(),
            help: default(),
            role,
            key: None,
            is_primary: false,
            takes_one_tap: false,
            effect,
        };
        Self { control: Some(control), ..self }
    }

    /// Every control in this tree, in reading order.
    pub fn controls(&self) -> Vec<&Control> {
        fn gather<'a>(widget: &'a Widget, found: &mut Vec<&'a Control>) {
            if let Some(control) = &widget.control {
                found.push(control);
            }
            for child in &widget.children {
                gather(child, found);
            }
        }
        let mut found = Vec::new();
        gather(self, &mut found);
        found
    }

    fn edit_control(mut self, change: impl FnOnce(&mut Control)) -> Self {
        if let Some(control) = &mut self.control {
            change(control);
        }
        self
    }

    /// Shows `content` in place of its label.
    pub fn showing(self, content: Self) -> Self {
        Self { children: vec![content.grow().styled(|node| node.min_width = px(0))], ..self }
    }

    pub fn id(self, id: impl ToString) -> Self {
        self.edit_control(|control| control.id = id.to_string())
    }

    /// Sets what a screen reader calls the control.
    pub fn label(self, label: String) -> Self {
        self.edit_control(|control| control.label = label)
    }

    pub fn value(self, value: String) -> Self {
        self.edit_control(|control| control.value = value)
    }

    pub fn help(self, help: String) -> Self {
        self.edit_control(|control| control.help = help)
    }

    /// For a control whose second press would undo or confirm its first.
    pub fn taking_one_tap(self) -> Self {
        self.edit_control(|control| control.takes_one_tap = true)
    }

    pub fn role(self, role: Role) -> Self {
        self.edit_control(|control| control.role = role)
    }

    /// Gives the control a key, and shows that key on it.
    pub fn key(self, action: Action) -> Self {
        self.with_hint(Some(action)).unhinted_key(action)
    }

    pub fn unhinted_key(self, action: Action) -> Self {
        self.edit_control(|control| control.key = Some(action))
    }

    fn with_hint(mut self, action: Option<Action>) -> Self {
        self.children.push(Self::default().looking(Look::Hint(action, Ink::Dim)));
        self
    }

    /// Makes this the page's one yellow button, which has the focus at first.
    pub fn primary(self) -> Self {
        let has_a_hint = self.children.iter().any(|child| matches!(child.look, Look::Hint(..)));
        let hinted = if has_a_hint { self } else { self.with_hint(None) };
        hinted.lit(Ink::Accent).edit_control(|control| control.is_primary = true)
    }

    /// Makes a button one of a group, lit while it is the chosen one.
    pub fn chosen(self, is_chosen: bool) -> Self {
        let button = if is_chosen { self.lit(Ink::Bright) } else { self };
        button.role(Role::Tab(is_chosen))
    }

    /// Gives a button a bright face, and darkens what is on it.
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
