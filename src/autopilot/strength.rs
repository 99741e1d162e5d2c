//! The levels of skill that a bot can have.

words!(
    /// How well the computer plays among rivals.
    #[non_exhaustive]
    pub enum Strength {
        /// Heads for food as the crow flies, looks one step ahead, and often dawdles.
        Easy = "easy",
        /// Finds its way, keeps out of traps and away from heads, and sometimes dawdles.
        Medium = "medium",
        /// Also gives up food that a rival is nearer to, and waits in the middle for the next.
        Hard = "hard",
        /// Searches several steps ahead, through its nearest rival's best replies.
        Expert = "expert",
    }
);
