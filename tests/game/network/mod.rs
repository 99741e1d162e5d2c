//! Real rooms and real clients, over a simulated network that delays, cuts, freezes and restarts.
//!
//! `evening.rs` has what the people do, and `referee.rs` what must hold whatever they do. Everything
//! follows from a seed, so `NETWORK_SEEDS=7..8 ./dev test network` plays a failure again.

mod evening;
mod pit;
mod referee;
mod server;
mod wire;

use std::ops::Range;

use evening::Evening;
use referee::Tally;

const USUAL_SEEDS: Range<u64> = 0..48;

fn chosen_seeds() -> Option<Range<u64>> {
    let range = std::env::var("NETWORK_SEEDS").ok()?;
    let (first, end) = range.split_once("..").expect("NETWORK_SEEDS is a range, such as 0..100");
    Some(first.parse().unwrap()..end.parse().unwrap())
}

fn play(seeds: impl Iterator<Item = u64>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let evening = std::panic::catch_unwind(|| Evening::new(seed).play());
        let (counts, _) = evening.unwrap_or_else(|_| panic!("NETWORK_SEEDS={seed}..{}", seed + 1));
        tally.add(&counts);
    }
    tally
}

#[test]
fn thousands_of_matches_on_bad_lines_keep_every_promise() {
    let seeds = chosen_seeds().unwrap_or(USUAL_SEEDS);
    let tally = std::thread::scope(|scope| {
        let odd = scope.spawn(|| play(seeds.clone().skip(1).step_by(2)));
        let mut tally = play(seeds.clone().step_by(2));
        tally.add(&odd.join().unwrap());
        tally
    });
    println!("{tally:#?}");
    if chosen_seeds().is_none() {
        assert!(tally.of("matches") >= 2000 && tally.of("results seen") >= 2 * tally.of("rounds"));
        assert!(tally.of("rounds started single-handed") >= 100);
        for rare in ["told afresh", "told late", "replaced", "removed", "unearned", "snapshots"] {
            assert!(tally.of(rare) >= 5, "{rare} hardly happens");
        }
    }
}

#[test]
fn a_seed_gives_the_same_evening_message_for_message() {
    let [first, again, other] = [1, 1, 2].map(|seed| Evening::new(seed).play().1);
    assert_eq!(first, again);
    assert_ne!(first, other);
}
