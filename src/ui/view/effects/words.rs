//! Points and news that rise from where they were earned.

use bevy::prelude::*;

use super::Life;
use crate::base::Locale;
use crate::play::{BeatTheBest, WonAMedal};
use crate::rules::{Cell, FoodEaten, FoodKind, Game, LevelUp, bonus_worth};
use crate::ui::view::layout::Layout;
use crate::ui::view::text::{LINE, label};
use crate::ui::view::theme::{Ink, Palette};

/// How far they rise, in pixels of the font.
const RISE: f32 = 18.0;

#[derive(Component)]
pub(super) struct Rising(Cell);

pub(super) fn answer(
    mut eaten: MessageReader<FoodEaten>,
    mut levels: MessageReader<LevelUp>,
    mut bests: MessageReader<BeatTheBest>,
    mut medals: MessageReader<WonAMedal>,
    game: Res<Game>,
    locale: Res<Locale>,
    palette: Res<Palette>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let level = levels.read().last().map(|up| say!(locale, "level-up", level = up.level));
    let level = level.filter(|_| !game.options.steady);
    let medal = medals.read().last().map(|WonAMedal(medal)| say!(locale, medal.word()));
    let best = bests.read().last().map(|_| say!(locale, "new-best"));
    let mut news = medal.or(best).or(level);
    // In the Pit food comes too fast for a word for each.
    for food in eaten.read().filter(|_| !game.options.is_a_pit()) {
        let (text, ink, milliseconds) = match (news.take(), food.kind) {
            (Some(news), _) => (news, Ink::Accent, 1300),
            (_, FoodKind::Poison) => (say!(locale, "shorter"), Ink::Poison, 900),
            (_, FoodKind::Bonus { until }) => (
                format!("+{}", bonus_worth(until, game.step, game.options.board)),
                Ink::Accent,
                900,
            ),
            (_, FoodKind::Power(power)) => {
                (say!(locale, format!("power-{power}")), Ink::Third, 1100)
            }
            _ => ("+1".into(), Ink::Bright, 600),
        };
        commands.spawn((
            Rising(food.cell),
            Life::of(milliseconds),
            GlobalZIndex(-1),
            children![(
                label(&text, 1, palette.color(ink), layout.zoom),
                BackgroundColor(palette.color(Ink::Ground).with_alpha(0.85))
            )],
        ));
    }
}

pub(super) fn rise(
    words: Query<(Entity, &Rising, &Life)>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    for (entity, Rising(cell), life) in &words {
        let lift = layout.cell
            + (EaseFunction::CubicOut.sample_clamped(life.age) * RISE) as i32 * layout.zoom;
        let room =
            layout.room_for(IVec2::new(96, LINE), layout.rect(*cell).center() - IVec2::Y * lift);
        commands.entity(entity).insert(layout.node(room));
    }
}
