//! A careless player uses the whole game at random, and after each action we check what must
//! always hold.
//!
//! `CARELESS_SEEDS=100..200 ./dev test careless` tries other seeds, and `CARELESS_ACTIONS` sets
//! the number of actions for each.

mod actions;
mod disk;
mod household;
mod kept;
mod shown;

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use actions::Action;
use household::Household;

const ACTIONS_A_SEED: usize = 400;
/// How often a failure is played again in search of a shorter one.
const SHRINKING_RUNS: usize = 80;

/// Something that must always hold, and did not.
#[derive(Clone, Debug)]
struct Fault {
    rule: &'static str,
    detail: String,
}

#[test]
fn a_careless_player_loses_nothing_and_is_told_nothing_untrue() {
    try_every_second_seed(0);
}

/// A test of its own, so that the two halves run side by side.
#[test]
fn nor_does_another_careless_player() {
    try_every_second_seed(1);
}

fn try_every_second_seed(first: usize) {
    let count = match std::env::var("CARELESS_ACTIONS") {
        Ok(count) => count.parse().expect("CARELESS_ACTIONS is a number"),
        Err(_) => ACTIONS_A_SEED,
    };
    let mut reports = BTreeMap::new();
    for seed in seeds().skip(first).step_by(2) {
        let actions = actions::random(seed, count);
        for (last, fault) in play(&actions) {
            if !reports.contains_key(fault.rule) {
                // Shrinking takes minutes, so the fault is named first.
                eprintln!("Seed {seed}, action {last}, {:?}: {fault:?}", actions[last]);
                let report = report(seed, &actions[..=last], fault.clone());
                eprintln!("{report}");
                reports.insert(fault.rule, report);
            }
        }
    }
    assert!(reports.is_empty(), "these rules were broken: {:?}", reports.keys());
}

fn seeds() -> Range<u64> {
    let text = std::env::var("CARELESS_SEEDS").unwrap_or("0..6".into());
    let (start, end) = text.split_once("..").expect("CARELESS_SEEDS is a range, such as 8..100");
    start.parse().unwrap()..end.parse().unwrap()
}

/// Plays `actions` in a new household. Returns each fault with the index of the action that showed it.
fn play(actions: &[Action]) -> Vec<(usize, Fault)> {
    let mut household = Household::new();
    let mut faults = Vec::new();
    for (index, action) in actions.iter().enumerate() {
        let outcome = catch_unwind(AssertUnwindSafe(|| action.perform(&mut household)));
        faults.extend(household.faults.drain(..).map(|fault| (index, fault)));
        if outcome.is_err() {
            faults.push((index, Fault { rule: "nothing panics", detail: String::new() }));
            break;
        }
    }
    faults
}

fn report(seed: u64, actions: &[Action], fault: Fault) -> String {
    let (actions, fault) = shrink(actions.to_vec(), fault);
    format!("Seed {seed} breaks the rule \"{}\": {}\n    {actions:?}\n", fault.rule, fault.detail)
}

/// Leaves out ever smaller runs of actions, for as long as the same rule still breaks.
fn shrink(mut actions: Vec<Action>, mut fault: Fault) -> (Vec<Action>, Fault) {
    let mut length = actions.len().div_ceil(2);
    let mut start = 0;
    for _ in 0..SHRINKING_RUNS {
        let mut fewer = actions.clone();
        fewer.drain(start..(start + length).min(actions.len()));
        match play(&fewer).into_iter().find(|(_, other)| other.rule == fault.rule) {
            Some((last, same)) => {
                fewer.truncate(last + 1);
                actions = fewer;
                fault = same;
            }
            None => start += length,
        }
        if start >= actions.len() {
            if length == 1 {
                break;
            }
            length = length.min(actions.len()).div_ceil(2);
            start = 0;
        }
    }
    (actions, fault)
}
