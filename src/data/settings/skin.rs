//! What the player's snake looks like. Its pattern is `skin-NAME` in `assets/blocks.txt`.

words!(
    #[derive(Default)]
    pub enum Skin {
        #[default]
        Grass = "grass",
        Racer = "racer",
        Ladybird = "ladybird",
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

/// For each skin, the stars that unlock it, its colour and its pattern's colour.
const SKINS: [(usize, u32, u32); Skin::ALL.len()] = [
    (0, 0x2fcf6a, 0x0f7d46),
    (0, 0x4fa8ff, 0xf2f5ff),
    (0, 0xff6f7d, 0x2a1420),
    (3, 0xffd23f, 0x33270a),
    (6, 0xfff0f6, 0xdc2a74),
    (12, 0xb4c0d6, 0x2b8cff),
    (21, 0xff9a36, 0x3a1c08),
    (36, 0xf2f5ff, 0x4a5272),
    (55, 0xc85a32, 0xffe3c9),
    (80, 0x2fd6c8, 0x0f5f86),
    (115, 0x9466ea, 0xfff27a),
    (160, 0xffc24a, 0xd8452e),
];

impl Skin {
    pub fn stars(self) -> usize {
        let (stars, _, _) = SKINS[self as usize];
        stars
    }

    pub fn colors(self) -> [u32; 2] {
        let (_, main, pattern) = SKINS[self as usize];
        [main, pattern]
    }
}
