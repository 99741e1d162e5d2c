//! Whether a game or a snake goes on.

words!(
    /// Whether a game or a snake goes on, and if not, why.
    #[non_exhaustive]
    pub enum Status {
        /// It goes on.
        Playing = "playing",
        /// The goal was reached.
        Won = "won",
        /// The head ran into a wall.
        HitWall = "hit_wall",
        /// The head ran into the snake's own body.
        HitSelf = "hit_self",
        /// The head ran into another snake, or met its head.
        HitSnake = "hit_snake",
        /// It was alive at the end, and another snake did better.
        Lost = "lost",
        /// It shared the lead at the end.
        Draw = "draw",
        /// The head ran into a stone, or a crate that could not move.
        HitObstacle = "hit_obstacle",
        /// The head ran into a mine, or was near one as it went off.
        Blasted = "blasted",
    }
);

impl Status {
    /// Whether a snake has run into something.
    pub fn is_a_crash(self) -> bool {
        matches!(
            self,
            Self::HitWall | Self::HitSelf | Self::HitSnake | Self::HitObstacle | Self::Blasted
        )
    }

    /// A snake that is still playing when its round is stopped has drawn.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn once_over(self) -> Self {
        if self == Self::Playing { Self::Draw } else { self }
    }
}
