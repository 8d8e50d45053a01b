//! The mean and spread of a quantity over runs, at a series of times, in a form that merges.

use wide::{f64x4, u32x4};

use crate::lanes::LANES;

#[derive(Clone, Default)]
pub struct Moments {
    pub runs: u32,
    /// At each time, the mean and the sum of squared deviations from it.
    pub points: Vec<[f64; 2]>,
}

impl Moments {
    pub fn new(runs: u32, times: usize) -> Moments {
        Moments { runs, points: Vec::with_capacity(times) }
    }

    pub fn len(&self) -> usize {
        self.points.len()
    }

    /// Adds the next time, from each group's values. Lanes past the last run are left out.
    #[inline(always)]
    pub fn push<T>(&mut self, groups: &[T], values: impl Fn(&T) -> f64x4) {
        // Measuring from one of the values avoids cancellation, and gives equal values no spread at all.
        let origin = values(&groups[0]).as_array()[0];
        let (whole, rest) = groups.split_at(self.runs as usize / LANES);
        let (mut sums, mut squares) = (f64x4::ZERO, f64x4::ZERO);
        for group in whole {
            let deviations = values(group) - origin;
            sums += deviations;
            squares += deviations * deviations;
        }
        // `reduce_add` promises no order of addition.
        let [mut sum, mut squares] = [sums, squares].map(|lanes| lanes.to_array().iter().sum::<f64>());
        if let [last] = rest {
            for value in &values(last).as_array()[..self.runs as usize % LANES] {
                sum += value - origin;
                squares += (value - origin) * (value - origin);
            }
        }
        self.push_sums(origin, sum, squares);
    }

    /// The same for values that are 0 or 1, given as each group's mask.
    #[inline(always)]
    pub fn push_flags<T>(&mut self, groups: &[T], mask: impl Fn(&T) -> u32x4) {
        let (whole, rest) = groups.split_at(self.runs as usize / LANES);
        // A true mask is −1, so subtracting it counts.
        let ones = whole.iter().fold(u32x4::ZERO, |ones, group| ones - mask(group));
        let last =
            rest.first().map_or(0, |last| mask(last).to_bitmask() % (1 << (self.runs as usize % LANES)));
        let ones = f64::from(ones.to_array().iter().sum::<u32>() + last.count_ones());
        self.push_sums(0.0, ones, ones);
    }

    /// From the sum of the runs' distances from `origin`, and that of their squares.
    fn push_sums(&mut self, origin: f64, sum: f64, squares: f64) {
        let offset = sum / f64::from(self.runs);
        self.points.push([origin + offset, (squares - sum * offset).max(0.0)]);
    }

    /// Takes in other runs (Chan, Golub and LeVeque, 1979).
    pub fn merge(&mut self, other: &Moments) {
        let (own, share) = (f64::from(self.runs), f64::from(other.runs) / f64::from(self.runs + other.runs));
        self.points.resize(other.len(), [0.0; 2]);
        for ([mean, squares], [other_mean, other_squares]) in self.points.iter_mut().zip(&other.points) {
            let gap = other_mean - *mean;
            *mean += gap * share;
            *squares += other_squares + gap * gap * own * share;
        }
        self.runs += other.runs;
    }

    pub fn means(&self) -> Vec<f64> {
        self.points.iter().map(|point| point[0]).collect()
    }

    /// The standard errors of the means.
    pub fn errors(&self) -> Vec<f64> {
        let runs = f64::from(self.runs);
        let error =
            |squares: f64| if runs > 1.0 { (squares / (runs * (runs - 1.0))).sqrt() } else { f64::NAN };
        self.points.iter().map(|point| error(point[1])).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merged_blocks_give_the_textbook_mean_and_error() {
        let mut total = Moments::default();
        for block in [&[2.0, 4.0, 4.0][..], &[4.0], &[5.0, 5.0, 7.0, 9.0]] {
            let mut moments = Moments::new(block.len() as u32, 1);
            let groups: Vec<_> = block.chunks(LANES).collect();
            moments
                .push(&groups, |group| std::array::from_fn(|lane| *group.get(lane).unwrap_or(&99.0)).into());
            total.merge(&moments);
        }
        assert!((total.means()[0] - 5.0).abs() < 1e-14);
        assert!((total.errors()[0] - (32.0_f64 / 7.0 / 8.0).sqrt()).abs() < 1e-14);
    }
}
