//! Comparisons against NumPy's (reference/make.py), theory, and themselves however they are computed.

mod common;
use bandit_sim::*;
use common::*;

#[test]
fn regret_matches_the_reference() {
    let reference: serde_json::Value = serde_json::from_str(include_str!("reference/regret.json")).unwrap();
    for row in ["lesson", "more", "rare"].iter().flat_map(|table| reference[table].as_array().unwrap()) {
        let (arms, methods) =
            (Arms::bernoulli(&numbers(&row["means"])), vec![method(row["method"].as_str().unwrap())]);
        let comparison = finished(Spec { arms, methods, runs: 4000, ..Spec::default() });
        let curve = &comparison.curves()[0];
        for (t, want) in row["regret"].as_object().unwrap() {
            let at = comparison.times().binary_search(&t.parse().unwrap()).unwrap();
            let [mean, se] = ["mean", "se"].map(|key| want[key].as_f64().unwrap());
            near(curve.regret[at], mean, 4.0 * se.hypot(curve.regret_se[at]) + 5e-5);
            let se = se * (row["runs"].as_f64().unwrap() / 4000.0).sqrt();
            near(curve.regret_se[at], se, 0.5 * se + 5e-5);
        }
    }
}

#[test]
fn every_method_has_a_curve_within_a_tenth_of_the_work() {
    let methods = ["greedy", "ucb1", "thompson"].map(method).to_vec();
    let mut comparison = Comparison::new(Spec { methods, ..Spec::default() });
    comparison.advance(3 * 100 * 5000 / 10);
    assert!(comparison.curves().iter().all(|curve| curve.runs > 1));
}

#[test]
fn late_slopes_match_theory() {
    // Greedy locks onto the worse arm with probability 3/11; ε-greedy pays (ε/K)·ΣΔ a pull.
    let cases: [(&str, &[f64], f64); 3] = [
        ("greedy", &[0.3, 0.8], 0.5 * 3.0 / 11.0),
        ("epsilon-greedy(0.1)", &[0.2, 0.5, 0.7], 0.07 / 3.0),
        ("epsilon-greedy(0.2)", &[0.4, 0.6], 0.02),
    ];
    for (spelling, means, slope) in cases {
        let spec = Spec {
            arms: Arms::bernoulli(means),
            methods: vec![method(spelling)],
            runs: 4000,
            horizon: 10_000,
            ..Spec::default()
        };
        let comparison = finished(spec);
        let (curve, half) = (&comparison.curves()[0], comparison.times().binary_search(&5000).unwrap());
        let gain = curve.regret.last().unwrap() - curve.regret[half];
        near(gain, slope * 5000.0, 4.0 * curve.regret_se[half]);
    }
}

#[test]
fn slicing_and_other_methods_move_nothing() {
    let spec = Spec { methods: all_methods(), horizon: 300, runs: 150, ..Spec::default() };
    let whole = finished(spec.clone()).curves();
    for slice in [1, 77, 20_000] {
        let mut comparison = Comparison::new(spec.clone());
        assert!(comparison.curves().iter().all(|curve| *curve == Curve::default()));
        while !comparison.is_done() {
            let (before, runs): (_, Vec<_>) =
                (comparison.progress(), comparison.curves().iter().map(|c| c.runs).collect());
            assert!(runs[0] - runs[runs.len() - 1] <= 96);
            comparison.advance(slice);
            assert!(comparison.progress() > before);
        }
        assert_eq!(comparison.curves(), whole);
    }
    for (method, curve) in all_methods().into_iter().zip(whole) {
        assert_eq!(finished(Spec { methods: vec![method], ..spec.clone() }).curves(), [curve]);
    }
}

#[test]
fn parts_played_elsewhere_move_nothing() {
    let spec = Spec { methods: all_methods(), horizon: 300, runs: 150, ..Spec::default() };
    let (mut comparison, elsewhere) = (Comparison::new(spec.clone()), Comparison::new(spec.clone()));
    while !comparison.is_done() {
        let mut part = elsewhere.part(comparison.parts().start);
        comparison.take_part(&std::iter::repeat_with(|| part.advance(999)).flatten().next().unwrap());
        // Some parts are played here, and some are begun here and then taken from elsewhere.
        comparison.advance(10_000);
    }
    assert!(comparison.parts().is_empty());
    assert_eq!(comparison.curves(), finished(spec).curves());
}

#[test]
fn a_game_is_run_zero() {
    for method in all_methods() {
        let spec = Spec { methods: vec![method.clone()], runs: 1, ..Spec::default() };
        let mut game = Game::new(&spec.arms, &method, spec.seed, &[]);
        for _ in 0..spec.horizon {
            game.pull(game.choose());
        }
        let curve = &finished(spec).curves()[0];
        assert_eq!(curve.regret.last(), Some(&game.regret()));
        assert!(curve.regret_se.iter().all(|se| se.is_nan()));
    }
}

#[test]
fn equal_means_have_no_regret() {
    for (means, horizon) in [(vec![0.0; 100], 7), (vec![1.0; 2], 1), (vec![0.3; 3], 500)] {
        let spec =
            Spec { arms: Arms::bernoulli(&means), horizon, runs: 5, methods: all_methods(), seed: seed(0) };
        for curve in finished(spec).curves() {
            assert!(
                curve.runs == 5 && curve.regret.iter().chain(&curve.regret_se).all(|&value| value == 0.0)
            );
        }
    }
}

#[test]
fn times_suit_both_axes() {
    for horizon in (1..1200).chain([5000, 99_999, 123_457, 1_000_000]) {
        let times = Comparison::new(Spec { horizon, ..Spec::default() }).times().to_vec();
        assert!(times.len() < 400 && times.last() == Some(&horizon));
        assert!((0..=horizon.ilog10()).all(|power| times.contains(&10_u32.pow(power))));
        assert!(
            times.windows(2).all(|t| (1..=(t[0] / 10).min(horizon / 100).max(1)).contains(&(t[1] - t[0])))
        );
    }
}
