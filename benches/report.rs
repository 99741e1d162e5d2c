//! How every benchmark prints a figure.

pub fn report(what: &str, [figure, baseline]: [f64; 2], unit: &str, target: &str) {
    let ratio = figure / baseline;
    println!("{what}: {figure:.2} against {baseline:.2} {unit}, ratio {ratio:.3} ({target})");
}
