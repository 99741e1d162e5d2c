//! Each figure beside its baseline, in one run. `docs/speed.md` gives the method.

mod steps;

fn main() {
    steps::long_snake();
    steps::last_food();
}

/// The median of each of two measurements, taken in turns so that both meet the same noise.
fn medians(
    rounds: usize,
    mut first: impl FnMut() -> f64,
    mut second: impl FnMut() -> f64,
) -> [f64; 2] {
    let (firsts, seconds): (Vec<_>, Vec<_>) = (0..rounds).map(|_| (first(), second())).unzip();
    [firsts, seconds].map(|mut all| {
        all.sort_by(f64::total_cmp);
        all[rounds / 2]
    })
}

fn report(what: &str, [figure, baseline]: [f64; 2], unit: &str, target: &str) {
    println!(
        "{what}: {figure:.2} against {baseline:.2} {unit}, ratio {:.3} ({target})",
        figure / baseline
    );
}
