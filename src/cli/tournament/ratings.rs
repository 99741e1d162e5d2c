//! Ratings on Elo's scale: the Bradley-Terry strengths that best explain who beat whom.

use std::f64::consts::LN_10;

const MEAN: f64 = 1500.0;
/// A lead of 400 is ten wins to one.
const POINTS_PER_LOGIT: f64 = 400.0 / LN_10;
/// How far ratings are taken to spread before any game, in logits. It keeps a perfect record's rating finite.
const PRIOR_SPREAD: f64 = 3.0;
const MOST_ROUNDS: usize = 100;

#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub value: f64,
    /// Half the width of its 95 % interval.
    pub error: f64,
}

/// `points[a][b]` is what `a` took from `b`: one for a win, and a half for a draw.
pub fn rate(points: &[Vec<f64>]) -> Vec<Rating> {
    let count = points.len();
    let mut strengths = vec![0.0; count];
    let mut covariance = Vec::new();
    // Newton's method, whose last matrix also gives the errors.
    for _ in 0..MOST_ROUNDS {
        let (gradient, information) = slopes(points, &strengths);
        covariance = inverse(information);
        let mut largest_step: f64 = 0.0;
        for (strength, row) in strengths.iter_mut().zip(&covariance) {
            let step: f64 = row.iter().zip(&gradient).map(|(weight, slope)| weight * slope).sum();
            *strength += step.clamp(-1.0, 1.0);
            largest_step = largest_step.max(step.abs());
        }
        if largest_step < 1e-6 {
            break;
        }
    }
    // No game says anything of the mean of all ratings, so that part of the variance is left out.
    let of_the_mean = PRIOR_SPREAD.powi(2) / count as f64;
    let rating = |index: usize| Rating {
        value: MEAN + POINTS_PER_LOGIT * strengths[index],
        error: 1.96 * POINTS_PER_LOGIT * (covariance[index][index] - of_the_mean).max(0.0).sqrt(),
    };
    (0..count).map(rating).collect()
}

/// The gradient of the log posterior, and its Hessian with the sign changed.
fn slopes(points: &[Vec<f64>], strengths: &[f64]) -> (Vec<f64>, Vec<Vec<f64>>) {
    let count = points.len();
    let prior = PRIOR_SPREAD.powi(-2);
    let mut gradient: Vec<_> = strengths.iter().map(|strength| -prior * strength).collect();
    let mut information = vec![vec![0.0; count]; count];
    for one in 0..count {
        information[one][one] = prior;
        for other in (0..count).filter(|&other| other != one) {
            let games = points[one][other] + points[other][one];
            let chance = 1.0 / (1.0 + (strengths[other] - strengths[one]).exp());
            gradient[one] += points[one][other] - games * chance;
            let weight = games * chance * (1.0 - chance);
            information[one][one] += weight;
            information[one][other] = -weight;
        }
    }
    (gradient, information)
}

/// Gauss-Jordan elimination in place. The matrix is positive definite, so no rows need swapping.
fn inverse(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for index in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[index]);
        let pivot = std::mem::replace(&mut pivot_row[index], 1.0);
        for entry in &mut pivot_row {
            *entry /= pivot;
        }
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[index]);
            for (entry, pivot_entry) in row.iter_mut().zip(&pivot_row) {
                *entry -= factor * pivot_entry;
            }
        }
        matrix[index] = pivot_row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_wins_to_one_is_a_lead_of_400_and_the_error_is_the_binomial_one() {
        let [strong, weak] = rate(&[vec![0.0, 10_000.0], vec![1000.0, 0.0]])[..] else { panic!() };
        assert!((strong.value - 1700.0).abs() < 0.1 && (weak.value - 1300.0).abs() < 0.1);
        let error_of_the_lead =
            1.96 * POINTS_PER_LOGIT * (1.0 / 10_000.0 + 1.0 / 1000.0_f64).sqrt();
        assert!((strong.error - error_of_the_lead / 2.0).abs() < 0.01, "{strong:?}");
    }

    #[test]
    fn a_perfect_record_and_no_record_are_both_finite() {
        let ratings = rate(&[vec![0.0, 500.0, 500.0], vec![0.0, 0.0, 500.0], vec![0.0; 3]]);
        assert!(
            ratings[0].value > ratings[1].value + 400.0 && ratings[0].value < 4000.0,
            "{ratings:?}"
        );
        assert!((ratings[1].value - MEAN).abs() < 0.1);
        assert_eq!(rate(&[vec![0.0; 2], vec![0.0; 2]])[0].value, MEAN);
    }
}
