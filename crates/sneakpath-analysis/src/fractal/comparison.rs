//! One style against another over many worlds, with the one-tailed binomial test.

use super::experiment::PathStyle;

/// How G of one style against another came out over an experiment's worlds.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The style that is expected to have the higher dimension.
    pub path: PathStyle,
    /// The one that it is measured against.
    pub reference: PathStyle,
    /// Worlds in which G is above 0.
    pub successes: usize,
    /// All the others, ties included, as Coleman counts them.
    pub failures: usize,
    /// The failures in which G is exactly 0, as when both paths are the same.
    pub ties: usize,
    /// The chance of at least this many successes if each world were the toss of a coin.
    pub p: f64,
    /// The same with the ties left out, as in the usual sign test.
    pub p_without_ties: f64,
    /// The mean of G.
    pub mean: f64,
    /// Its sample standard deviation, or 0 for one world.
    pub deviation: f64,
}

impl Comparison {
    /// `values` holds G for each world, and is not empty.
    pub(super) fn new(path: PathStyle, reference: PathStyle, values: &[f64]) -> Self {
        let successes = values.iter().filter(|&&value| value > 0.0).count();
        let ties = values.iter().filter(|&&value| value == 0.0).count();
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
        Self {
            path,
            reference,
            successes,
            failures: values.len() - successes,
            ties,
            p: at_least(successes, values.len()),
            p_without_ties: at_least(successes, values.len() - ties),
            mean,
            deviation: (squares / (values.len() - 1).max(1) as f64).sqrt(),
        }
    }
}

/// The chance of `heads` or more in `tosses` of a fair coin. Below about 1e-308 it is 0.
fn at_least(heads: usize, tosses: usize) -> f64 {
    if heads == 0 {
        return 1.0;
    }
    // In logarithms, since both the number of ways and 2 to the power of `tosses` overflow.
    let factorial = |count: usize| libm::lgamma(count as f64 + 1.0);
    let common = factorial(tosses) - tosses as f64 * std::f64::consts::LN_2;
    let exactly = |heads: usize| libm::exp(common - factorial(heads) - factorial(tosses - heads));
    (heads..=tosses).rev().map(exactly).sum::<f64>().min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_close(found: f64, expected: f64) {
        assert!((found / expected - 1.0).abs() < 1e-9, "{found} is not {expected}");
    }

    #[test]
    fn the_tail_is_that_of_pascals_triangle() {
        let mut row = vec![1u128];
        for tosses in 0..=100 {
            for heads in 0..=tosses {
                let ways: u128 = row[heads..].iter().sum();
                assert_close(at_least(heads, tosses), ways as f64 / (1u128 << tosses) as f64);
            }
            row = [0].iter().chain(&row).zip(row.iter().chain(&[0])).map(|(a, b)| a + b).collect();
        }
        // By symmetry, with far too many ways to count.
        assert_close(at_least(5000, 9999), 0.5);
    }

    #[test]
    fn a_tie_is_a_failure() {
        let found = Comparison::new(PathStyle::Aesthetic, PathStyle::Standard, &[3.0, 2.0, 1.0, 0.0, -1.0]);
        assert_eq!((found.successes, found.failures, found.ties, found.mean), (3, 2, 1, 1.0));
        assert_close(found.p, (10.0 + 5.0 + 1.0) / 32.0);
        assert_close(found.p_without_ties, (4.0 + 1.0) / 16.0);
        assert_close(found.deviation, 2.5f64.sqrt());
    }
}
