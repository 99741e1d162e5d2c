//! What the Pit's bots are called.

/// For each seat. The campaign's rivals follow the first, in the order of `Rival::ALL`.
const NAMES: &str = "Fern Pip Magpie Echo Fang Coil Onyx Wisp Noodle Bramble Zigzag Pickle Rattle Nib Sprout \
    Gusto Marble Twine Doodle Flint Hiss Juniper Kink Lasso Mango Nettle Olive Pepper Quill Ribbon \
    Sable Tangle Umber Velvet Waffle Yarn Zest Acorn Biscuit Cinder Dart Ember Fizz Ginger Hoop Ivy \
    Jolt Kelp Loop Moss Nudge Orbit Pebble Quirk Rusty Swirl Thistle Vine Whisk Yoyo Zip Bolt Curl Dune";

pub fn name(seat: usize) -> &'static str {
    let count = NAMES.split(' ').count();
    NAMES.split(' ').nth(seat % count).unwrap_or_default()
}
