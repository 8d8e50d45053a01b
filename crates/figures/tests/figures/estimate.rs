use crate::snapshots::assert_snapshot;
use crate::support::*;

fn sheet_column(session: &bandit_kit::Session, name: &str) -> Vec<f64> {
    let sheet = session.sheet();
    let at = sheet.columns.iter().position(|column| column == name).unwrap();
    sheet.all_rows().iter().map(|row| row[at].number().unwrap_or(f64::NAN)).collect()
}

#[test]
fn a_mean_of_four_rewards_then_a_one_is_the_course_example() {
    let mut session = open("estimate", &[("rewards", "0.5 0.7 0.4 0.8 1")]);
    assert!(sentence(&session).contains("0.600 + (1 − 0.600) / 5 = 0.680"));
    act(&mut session, &["seek 4"]);
    assert_near(&[number(&session, "sampleMean")], &[0.6], 1e-12);
}

#[test]
fn the_weights_shown_sum_to_one_and_rebuild_each_estimate() {
    let mut session = open("estimate", &[("start", "5"), ("alpha", "0.15"), ("motion", "drifts")]);
    act(&mut session, &["step 17"]);
    let mut values = sheet_column(&session, "reward");
    values[0] = 5.0;
    for (weights, estimate) in [("sampleWeight", "sampleMean"), ("steppedWeight", "stepped")] {
        let weights = sheet_column(&session, weights);
        let rebuilt = weights.iter().zip(&values).map(|(weight, value)| weight * value).sum();
        assert_near(&[weights.iter().sum(), rebuilt], &[1.0, number(&session, estimate)], 1e-12);
    }
}

#[test]
fn the_sample_mean_wins_on_a_fixed_mean_and_the_constant_step_after_a_jump() {
    let errors = |motion: &str| {
        let mut totals = [0.0; 2];
        for seed in 0..200 {
            let mut session = open("estimate", &[("motion", motion), ("seed", &seed.to_string())]);
            act(&mut session, &["step 200"]);
            for (total, estimate) in totals.iter_mut().zip(["sampleMean", "stepped"]) {
                *total += (number(&session, estimate) - number(&session, "trueMean")).powi(2) / 200.0;
            }
        }
        totals
    };
    // Rewards have variance 3/16 before and after the jump. A constant step keeps α / (2 − α) of it, the
    // sample mean 1 / n, and after the jump the sample mean is also off by ¼.
    let (sample, stepped) = (0.1875 / 200.0, 0.1875 * 0.1 / 1.9);
    let ratios = [
        errors("fixed")[0] / sample,
        errors("fixed")[1] / stepped,
        errors("jumps")[0] / (sample + 0.0625),
        errors("jumps")[1] / stepped,
    ];
    assert_near(&ratios, &[1.0; 4], 0.4);
}

#[test]
fn it_looks_as_it_did() {
    assert_snapshot("estimate", "estimate", &[], &["step 12"]);
}
