//! What kind of game and rival the expert has, as far as that changes what is worth having.

#[derive(Clone, Copy)]
pub struct Stakes {
    /// Whether it has stopped believing that the rival will take the food.
    pub is_stalled: bool,
    /// Whether it expects the rival to give way in this very step.
    pub is_bold: bool,
    /// Whether it plans as if the rival would give way in later steps. That leads to the meetings
    /// from which it learns.
    pub wins_ties: bool,
    pub are_crashes_fatal: bool,
    /// Whether the rival is the only one, so that its crash wins the round.
    pub is_a_duel: bool,
    /// Whether tails never move, so that whoever has the most room lives longest.
    pub is_all_about_room: bool,
}
