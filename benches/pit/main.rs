//! The Pit with no window: what it costs, and the figures that it is tuned by. `docs/speed.md` gives
//! the method. An argument chooses `bots`, `hours` or `tuning`.

mod cost;
#[path = "../report.rs"]
mod report;
mod tuning;

const GROUPS: [(&str, fn()); 3] =
    [("hours", cost::hours), ("bots", cost::bots), ("tuning", tuning::all)];

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| argument != "--bench");
    for (name, measure) in GROUPS {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            measure();
        }
    }
}

fn median(mut all: Vec<f64>) -> f64 {
    all.sort_by(f64::total_cmp);
    all.get(all.len() / 2).copied().unwrap_or(f64::NAN)
}
