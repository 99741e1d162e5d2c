//! The tree that a page is made of, and the constructors of widgets that cannot be pressed.

use bevy::prelude::*;

use super::effect::Effect;
use crate::data::settings::Action;
use crate::ui::view::{GAP, Ink, Layout, Picture};

/// A `Vec` of widgets, from widgets, options of them and lists of them.
macro_rules! widgets {
    ($($part:expr),* $(,)?) => {
        std::iter::empty::<$crate::ui::widgets::Widget>()$(.chain($part))*.collect::<Vec<_>>()
    };
}

/// Widgets side by side.
macro_rules! across {
    ($($parts:tt)*) => { $crate::ui::widgets::Widget::row(widgets![$($parts)*]) };
}

/// Widgets one under another.
macro_rules! down {
    ($($parts:tt)*) => { $crate::ui::widgets::Widget::column(widgets![$($parts)*]) };
}

/// One node of a page. Sizes are in pixels of the font.
#[derive(Clone, Default)]
pub struct Widget {
    pub(super) node: Node,
    pub(super) look: Look,
    pub(super) control: Option<Control>,
    pub(super) children: Vec<Widget>,
    /// What a screen reader says in place of its text.
    pub(super) spoken: Option<Vec<String>>,
}

/// The part of a widget that takes input.
#[derive(Clone)]
pub struct Control {
    /// Identifies the control to the focus. It is the label, unless that can change or repeat.
    pub id: String,
    pub label: String,
    pub value: String,
    pub help: String,
    pub role: Role,
    /// A key that presses the control, wherever the focus is.
    pub key: Option<Action>,
    pub(super) is_primary: bool,
    /// Whether the second half of a double tap on it is ignored.
    pub(super) takes_one_tap: bool,
    pub(super) effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Button,
    /// Holds whether the tab is the chosen one of its group.
    Tab(bool),
    Switch(bool),
    /// Left and right change its value.
    Stepper,
    /// Left and right change its value, and it can be dragged.
    Slider,
    /// Acts when the pointer goes down, as a key does, and not on release.
    Key,
    /// Takes text.
    Field,
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Look {
    #[default]
    Plain,
    Fill(Ink),
    Panel,
    /// A panel over the board.
    Card,
    /// Words above the board, which the layout makes room for.
    Message,
    Button(Ink),
    Text(Words),
    /// The key for an action. With none it is the key that chooses, while its control has the focus.
    Hint(Option<Action>, Ink),
    Picture(Picture),
    Field,
    Scroll,
    Thumb,
}

#[derive(Clone, PartialEq)]
pub(super) struct Words {
    pub text: String,
    pub ink: Ink,
    pub size: i32,
    pub justify: Justify,
    pub breaks: LineBreak,
}

impl IntoIterator for Widget {
    type Item = Self;
    type IntoIter = std::iter::Once<Self>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::once(self)
    }
}

pub fn text(text: impl ToString, ink: Ink) -> Widget {
    let words = Words {
        text: text.to_string(),
        ink,
        size: 1,
        justify: Justify::Center,
        breaks: LineBreak::WordBoundary,
    };
    Widget::default().looking(Look::Text(words))
}

/// Text of a player's own, which may be one long word.
pub fn name(name: impl ToString, ink: Ink) -> Widget {
    text(name, ink).edit_words(|words| words.breaks = LineBreak::WordOrCharacter)
}

/// A picture that takes the room that is left.
pub fn picture(picture: Picture) -> Widget {
    spacer().looking(Look::Picture(picture))
}

pub fn spacer() -> Widget {
    Widget::default().grow()
}

pub fn block(ink: Ink) -> Widget {
    Widget::default().looking(Look::Fill(ink))
}

/// A bar that is filled to this share.
pub fn bar(share: f32, ink: Ink) -> Widget {
    let filled = block(ink).styled(|node| node.width = percent(100.0 * share.clamp(0.0, 1.0)));
    Widget { children: vec![filled], ..block(Ink::Faint).height(4) }
}

/// A row of `all` small squares, of which the first `lit` are lit.
pub fn pips(lit: u32, all: u32, ink: Ink) -> Widget {
    let pip = |index| {
        block(if index < lit { ink } else { Ink::Faint })
            .height(8)
            .grow()
            .styled(|node| node.min_width = px(2))
    };
    across![(0..all).map(pip)].gap(2)
}

/// Three stars, of which the first `earned` are lit.
pub fn stars(earned: usize, size: i32) -> Widget {
    let star = |index| {
        if index < earned { text("★", Ink::Accent) } else { text("☆", Ink::Faint) }.size(size)
    };
    across![(0..3).map(star)].gap(0).centred().unspoken()
}

pub fn panel(content: Widget) -> Widget {
    content.looking(Look::Panel).padded(GAP).styled(|node| node.border = UiRect::all(px(1)))
}

pub fn card(content: Widget) -> Widget {
    panel(content).looking(Look::Card).padded(GAP + 2)
}

pub fn message(content: Widget) -> Widget {
    down![content].looking(Look::Message).padded(2).styled(|node| node.flex_shrink = 0.0)
}

/// Equal columns, and rows that share the height.
pub fn grid(columns: u16, children: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::row(children.into_iter().collect()).styled(|node| {
        node.display = Display::Grid;
        node.align_items = AlignItems::Stretch;
        node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
    })
}

/// Like [`grid`], for tiles of different heights in a list. A grid is measured as if no text in it
/// wrapped, so a list could not scroll to the end of it.
pub fn rows_of(columns: u16, children: Vec<Widget>) -> Widget {
    let mut children = children.into_iter().peekable();
    let mut rows = Vec::new();
    while children.peek().is_some() {
        let cell = |child: Option<Widget>| {
            down![child.map(Widget::fill)].grow().styled(|node| node.min_width = px(0))
        };
        rows.push(Widget::row((0..columns).map(|_| cell(children.next())).collect()).stretched());
    }
    down![rows]
}

/// A list that takes the room that is left, and scrolls if `content` needs more.
pub fn scroll(content: Widget) -> Widget {
    // The margin is room for the ring round the focus.
    let content = content.padded(2).styled(|node| node.flex_shrink = 0.0);
    let window = down![content].looking(Look::Scroll).grow().styled(|node| {
        node.overflow = Overflow::scroll_y();
        node.min_height = px(0);
    });
    let thumb = Widget::default().looking(Look::Thumb);
    down![window, thumb].gap(0).grow().styled(|node| {
        node.min_height = px(0);
        node.margin = UiRect::all(px(-2));
    })
}

/// A list that takes only the height of `content`, and scrolls if there is less room than that.
pub fn snug_scroll(content: Widget) -> Widget {
    let mut list = scroll(content);
    list.node.flex_basis = Val::Auto;
    list.children[0].node.flex_basis = Val::Auto;
    list
}

impl Widget {
    pub fn row(children: Vec<Self>) -> Self {
        let node = Node { align_items: AlignItems::Center, ..default() };
        Self { node, children, ..default() }.gap(GAP)
    }

    pub fn column(children: Vec<Self>) -> Self {
        let node = Node { flex_direction: FlexDirection::Column, ..default() };
        Self { node, children, ..default() }.gap(GAP)
    }

    pub fn styled(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub(super) fn looking(self, look: Look) -> Self {
        Self { look, ..self }
    }

    fn edit_words(mut self, change: impl FnOnce(&mut Words)) -> Self {
        if let Look::Text(words) = &mut self.look {
            change(words);
        }
        self
    }

    /// Scales the text to this multiple of the font's own size.
    pub fn size(self, size: i32) -> Self {
        self.edit_words(|words| words.size = size)
    }

    /// About how many lines its text takes at this width. A page cannot wait for the real layout.
    pub fn lines_at(&self, width: i32) -> i32 {
        let Look::Text(Words { text, size, .. }) = &self.look else {
            return self.children.iter().map(|child| child.lines_at(width)).sum();
        };
        let needed: i32 = text.chars().map(|letter| if letter < '\u{2000}' { 8 } else { 13 }).sum();
        size * ((size * needed + width - 1) / width.max(1))
    }

    pub fn left(self) -> Self {
        self.edit_words(|words| words.justify = Justify::Left)
    }

    pub fn on_one_line(self) -> Self {
        self.left().edit_words(|words| words.breaks = LineBreak::NoWrap)
    }

    pub fn gap(self, gap: i32) -> Self {
        self.styled(|node| {
            node.row_gap = px(gap);
            node.column_gap = px(gap);
        })
    }

    pub fn padded(self, padding: i32) -> Self {
        self.styled(|node| node.padding = UiRect::all(px(padding)))
    }

    pub fn width(self, width: i32) -> Self {
        self.styled(|node| {
            node.width = px(width);
            node.flex_grow = 0.0;
            node.flex_shrink = 0.0;
            node.flex_basis = Val::Auto;
        })
    }

    pub fn height(self, height: i32) -> Self {
        self.styled(|node| node.height = px(height))
    }

    pub fn at_least(self, height: i32) -> Self {
        self.styled(|node| node.min_height = px(height))
    }

    /// Takes an equal share of the room that is left.
    pub fn grow(self) -> Self {
        self.share(1.0)
    }

    pub fn share(self, share: f32) -> Self {
        self.styled(|node| {
            node.flex_grow = share;
            node.flex_basis = px(0);
        })
    }

    /// Takes what it needs, and then any room that is left.
    pub fn fill(self) -> Self {
        self.styled(|node| node.flex_grow = 1.0)
    }

    pub fn centred(self) -> Self {
        self.styled(|node| node.justify_content = JustifyContent::Center)
    }

    /// Makes the children of a row equally tall.
    pub fn stretched(self) -> Self {
        self.styled(|node| node.align_items = AlignItems::Stretch)
    }

    pub fn on(self, ground: Ink) -> Self {
        self.looking(Look::Fill(ground))
    }

    /// Puts the widget over these physical pixels of the window.
    pub fn over(self, rect: IRect, layout: &Layout) -> Self {
        let Node { position_type, left, top, width, height, .. } = layout.node(rect);
        Self { node: Node { position_type, left, top, width, height, ..self.node }, ..self }
    }

    /// Leaves the widget out of what a screen reader says of the page.
    pub fn unspoken(self) -> Self {
        self.spoken_as([])
    }

    pub fn spoken_as(self, words: impl IntoIterator<Item = String>) -> Self {
        Self { spoken: Some(words.into_iter().collect()), ..self }
    }
}
