//! Where a game is drawn. It changes nothing in the play.

words!(
    /// The floor and the walls that a board is drawn with.
    #[non_exhaustive]
    pub enum Place {
        /// Character cells on black, as in the two originals.
        Console = "console",
        /// Grass and hedges.
        Meadow = "meadow",
        /// Sand and water.
        Harbour = "harbour",
        /// Boards and brick.
        Warehouse = "warehouse",
        /// Moss and old stone.
        Ruins = "ruins",
        /// Soot and steel.
        Foundry = "foundry",
        /// Traces and chips.
        Circuit = "circuit",
    }
);
