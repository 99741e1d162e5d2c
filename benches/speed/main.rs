//! Each figure beside its baseline, in one run. `docs/speed.md` gives the method.
//! An argument chooses the groups whose name holds it.

mod bots;
mod frames;
mod growth;
mod headless;
mod memory;
#[path = "../report.rs"]
mod report;
mod steps;
mod window;

use report::report;

/// Memory is first, or it would hide growth in what the others have freed.
const GROUPS: [(&str, fn()); 6] = [
    ("memory", memory::all),
    ("steps", steps::all),
    ("growth", growth::all),
    ("bots", bots::all),
    ("frames", frames::all),
    ("window", window::all),
];

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|each| each != "--bench").collect();
    if let [scene, redraw, seconds] = &arguments[..] {
        return window::run(scene, redraw, seconds.parse().unwrap());
    }
    for (name, measure) in GROUPS {
        if arguments.first().is_none_or(|wanted| name.contains(wanted)) {
            measure();
        }
    }
}

/// The median of each of two measurements, taken in turns so that both meet the same noise.
fn medians(
    rounds: usize,
    mut first: impl FnMut() -> f64,
    mut second: impl FnMut() -> f64,
) -> [f64; 2] {
    let (firsts, seconds): (Vec<_>, Vec<_>) = (0..rounds).map(|_| (first(), second())).unzip();
    [firsts, seconds].map(|all| quantile(all, 0.5))
}

fn quantile(mut all: Vec<f64>, share: f64) -> f64 {
    all.sort_by(f64::total_cmp);
    all[((all.len() - 1) as f64 * share).round() as usize]
}
