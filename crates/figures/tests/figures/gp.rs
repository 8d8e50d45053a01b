use crate::snapshots::assert_snapshot;
use crate::support::*;
use bandit_kit::{Play, Snapshot};

#[test]
fn the_models_sliders_change_the_posterior_but_not_the_function_or_its_samples() {
    let mut session = open("gp", &[]);
    act(&mut session, &["sample 0.2", "step 5", "reveal"]);
    let world = |session: &_| {
        format!("{:?}", ["truth", "samples", "average"].map(|name| column(session, "points", name)))
    };
    let before = world(&session);
    for change in ["lengthscale 0.3", "noise 0.7", "beta 1"] {
        let index = column(&session, "points", "index");
        act(&mut session, &[change]);
        assert_eq!(world(&session), before);
        assert_ne!(column(&session, "points", "index"), index);
    }
}

#[test]
fn thirty_samples_find_the_peak_unless_beta_is_zero() {
    let found = |beta: &str| {
        let finds = |seed: &u32| {
            let mut session = open("gp", &[("beta", beta), ("seed", &seed.to_string())]);
            act(&mut session, &["step 30", "reveal"]);
            let truth = column(&session, "points", "truth");
            let at = |name: &str| truth[(100.0 * number(&session, name)).round() as usize];
            at("best") - at("favourite") < 0.1
        };
        (0..200).filter(finds).count()
    };
    let (exploring, greedy) = (found("4"), found("0"));
    assert!(exploring >= 180 && greedy <= 120, "{exploring} and {greedy} of 200");
}

#[test]
fn thousands_of_samples_of_one_point_shrink_its_sigma_as_theory_says() {
    let play = Play { moves: vec![37; 9999], numbers: Vec::new() };
    let code = Snapshot { play, ..open("gp", &[("noise", "0.01")]).snapshot() }.to_code();
    let mut session = open("gp", &[("replay", &code)]);
    act(&mut session, &["sample 0.37", "reveal"]);
    let at = |name: &str| column(&session, "points", name)[37];
    assert_near(&[at("sd")], &[(1.0f64 + 1e4 / 1e-4).powf(-0.5)], 1e-9);
    assert_near(&[at("mean")], &[at("truth")], 4.0 * 0.1 / 100.0);
    assert_eq!(session.act("step", "").unwrap_err().key(), "problem.full");
}

#[test]
fn going_back_and_stepping_again_keeps_what_lay_ahead() {
    let mut session = open("gp", &[]);
    act(&mut session, &["step 300"]);
    let end = session.state();
    act(&mut session, &["seek 7", "step 3", "seek 300"]);
    assert_eq!(session.state(), end);
}

#[test]
fn before_any_sample_the_picture_tells_nothing_of_the_function() {
    let drawn = |smoothness| {
        let session = open("gp", &[("smoothness", smoothness)]);
        format!(
            "{:?} {:?} {:?}",
            session.view(&TEXT, 48.0, false).blocks,
            session.state(),
            session.sheet().all_rows()
        )
    };
    assert_eq!(drawn("0.01"), drawn("5"));
}

#[test]
fn places_off_the_grid_and_damaged_plays_are_refused() {
    let mut session = open("gp", &[]);
    assert!(session.act("sample", "0.333").unwrap_err().tell(&TEXT).contains("multiple of 0.01"));
    assert!(refusal("gp", &[("at", "0.333")]).starts_with("at="));
    for (moves, numbers) in [(vec![101], vec![]), (vec![1], vec![2.0]), (vec![0; 10_001], vec![])] {
        let code = Snapshot { play: Play { moves, numbers }, ..session.snapshot() }.to_code();
        assert!(refusal("gp", &[("replay", &code)]).contains("damaged"));
    }
}

#[test]
fn it_looks_as_it_did() {
    assert_snapshot("gp", "gp", &[], &["step 5", "reveal"]);
}
