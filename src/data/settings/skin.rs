//! What the player's snake looks like. Its pattern is `skin-NAME` in `assets/snakes.txt`.

words!(
    #[derive(Default)]
    pub enum Skin {
        #[default]
        Grass = "grass",
        Racer = "racer",
        Ladybird = "ladybird",
        Melon = "melon",
        Frost = "frost",
        Royal = "royal",
        Comet = "comet",
        Lava = "lava",
        Pirate = "pirate",
        Champion = "champion",
        Bee = "bee",
        Candy = "candy",
        Robot = "robot",
        Tiger = "tiger",
        Chess = "chess",
        Brick = "brick",
        Wave = "wave",
        Viper = "viper",
        Dragon = "dragon",
    }
);

impl Skin {
    /// Its colour, and its pattern's.
    pub fn colors(self) -> [u32; 2] {
        match self {
            Self::Grass => [0x2fcf6a, 0x0f7d46],
            Self::Racer => [0x4fa8ff, 0xf2f5ff],
            Self::Ladybird => [0xff6f7d, 0x2a1420],
            Self::Melon => [0xffb38a, 0x1f7a4a],
            Self::Frost => [0xcdf3ff, 0x3f86d8],
            Self::Royal => [0x7b3fd4, 0xffd23f],
            Self::Comet => [0x3550c8, 0xffb13d],
            Self::Lava => [0x57302c, 0xe03a14],
            Self::Pirate => [0x3a3f55, 0xf2f5ff],
            Self::Champion => [0xffe066, 0xb86e00],
            Self::Bee => [0xffd23f, 0x33270a],
            Self::Candy => [0xfff0f6, 0xdc2a74],
            Self::Robot => [0xb4c0d6, 0x2b8cff],
            Self::Tiger => [0xff9a36, 0x3a1c08],
            Self::Chess => [0xf2f5ff, 0x4a5272],
            Self::Brick => [0xc85a32, 0xffe3c9],
            Self::Wave => [0x2fd6c8, 0x0f5f86],
            Self::Viper => [0x9466ea, 0xfff27a],
            Self::Dragon => [0xffc24a, 0xd8452e],
        }
    }
}
