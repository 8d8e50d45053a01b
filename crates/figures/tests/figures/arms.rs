use crate::support::*;
use bandit_kit::Value;

#[test]
fn the_course_examples_of_ucb1_can_be_set_up() {
    let mut session = open("arms", &[("history", "21/30 9/15 0/5")]);
    assert_near(&column(&session, "arms", "index"), &[1.211, 1.322, 1.251], 5e-4);
    assert!(sentence(&session).contains("arm 2 next: 0.600 + √(2 ln 50 / 15) = 1.322"));
    act(&mut session, &["step"]);
    assert_eq!((number(&session, "t"), number(&session, "last")), (51.0, 2.0));
    assert_near(
        &column(&open("arms", &[("history", "20/40 4.5/10")]), "arms", "index"),
        &[0.942, 1.335],
        5e-4,
    );
    assert_near(&column(&open("arms", &[("history", "4/8 46/92")]), "arms", "index")[..1], &[1.573], 5e-4);
}

#[test]
fn the_course_examples_of_regret_and_the_running_mean_can_be_set_up() {
    for (means, history, regret) in
        [("0.2 0.5 0.7", "0/10 0/20 0/70", 9.0), ("0.5 0.7 0.8", "5/5 0/20 9/75", 3.5)]
    {
        let mut session = open("arms", &[("means", means), ("history", history)]);
        act(&mut session, &["reveal"]);
        assert_near(&[number(&session, "regret")], &[regret], 1e-9);
    }
    let mut session = open("arms", &[("means", "1 0"), ("history", "2.4/4 0/0")]);
    act(&mut session, &["pull 1"]);
    assert_near(&column(&session, "arms", "mean")[..1], &[0.68], 1e-9);
}

#[test]
fn nothing_gives_the_means_away_before_reveal() {
    // Arm 2 is never pulled, so two games that differ only in its mean must look the very same.
    let seen = |means: &str, actions: &[&str]| {
        let mut session = open("arms", &[("means", means)]);
        act(&mut session, actions);
        format!(
            "{:?}",
            (
                session.state(),
                session.sheet().all_rows(),
                session.view(&TEXT, 48.0, false),
                session.view(&TEXT, 48.0, true)
            )
        )
    };
    for actions in [&["pull 1", "pull 1", "guess 2"][..], &["reveal", "reset"], &["reveal", "reveal false"]] {
        assert_eq!(seen("0.5 0.123", actions), seen("0.5 0.987", actions));
    }
    assert_ne!(seen("0.5 0.123", &["reveal"]), seen("0.5 0.987", &["reveal"]));
}

#[test]
fn twenty_pulls_are_a_fair_but_losable_game() {
    let (games, mut wins, mut best_at) = (1000, 0.0, [0; 4]);
    for seed in 0..games {
        let mut session = open("arms", &[("seed", &seed.to_string())]);
        (0..20).for_each(|pull| session.act("pull", &(pull % 4 + 1).to_string()).unwrap());
        act(&mut session, &["reveal"]);
        let (seen, truth) = (column(&session, "arms", "mean"), column(&session, "arms", "trueMean"));
        let best = (0..4).max_by(|&a, &b| truth[a].total_cmp(&truth[b])).unwrap();
        best_at[best] += 1;
        if seen.iter().all(|&mean| mean <= seen[best]) {
            wins += 1.0 / seen.iter().filter(|&&mean| mean == seen[best]).count() as f64;
        }
    }
    assert!((0.55..0.85).contains(&(wins / f64::from(games))), "won {wins} of {games}");
    // 250 each, with a standard deviation of 13.7.
    assert!(best_at.iter().all(|count| (195..=305).contains(count)), "{best_at:?}");
}

#[test]
fn step_makes_the_decision_that_is_shown() {
    for (method, field) in [("ucb1", "index"), ("thompson", "theta")] {
        let mut session = open("arms", &[("method", method)]);
        for _ in 0..200 {
            let shown = column(&session, "arms", field);
            act(&mut session, &["step"]);
            let pulled = number(&session, "last") as usize - 1;
            assert!(
                shown.iter().all(|&score| score <= shown[pulled]),
                "{method} pulled {pulled} at {shown:?}"
            );
        }
    }
}

#[test]
fn an_unpulled_arm_has_no_mean_and_an_infinite_index() {
    let state = open("arms", &[]).state();
    let arm = &state["arms"].items()[0];
    assert_eq!((&arm["mean"], &arm["theta"], &arm["trueMean"]), (&Value::Null, &Value::Null, &Value::Null));
    assert_eq!(arm["index"], Value::Number(f64::INFINITY));
}

#[test]
fn reset_keeps_the_arms_and_their_luck_and_new_draws_others() {
    let mut session = open("arms", &[]);
    act(&mut session, &["step 60", "reveal"]);
    let (first, means) = (session.state(), column(&session, "arms", "trueMean"));
    act(&mut session, &["reset"]);
    assert_eq!((number(&session, "t"), &session.state()["regret"]), (0.0, &Value::Null));
    act(&mut session, &["step 60", "reveal"]);
    assert_eq!(session.state(), first);
    act(&mut session, &["new", "reveal"]);
    assert_eq!(number(&session, "t"), 0.0);
    assert_ne!(column(&session, "arms", "trueMean"), means);
}

#[test]
fn seek_goes_back_as_far_as_the_history_and_forward_until_play_differs() {
    let mut session = open("arms", &[("history", "1/2 1/3")]);
    act(&mut session, &["pull 1", "pull 2"]);
    let then = session.state();
    act(&mut session, &["pull 2", "pull 1"]);
    let now = session.state();
    act(&mut session, &["seek 7"]);
    assert_eq!(session.state(), then);
    assert!(session.act("seek", "4").is_err());
    act(&mut session, &["seek 9"]);
    assert_eq!(session.state(), now);
    act(&mut session, &["seek 7", "pull 1"]);
    assert!(session.act("seek", "9").is_err());
}

#[test]
fn playing_follows_the_clock_at_the_set_speed() {
    let mut session = open("arms", &[("speed", "8")]);
    act(&mut session, &["play"]);
    (0..32).for_each(|_| _ = session.tick(1.0 / 16.0));
    assert_eq!(number(&session, "t"), 17.0, "one step at once, then 8 a second");
    act(&mut session, &["pause"]);
    assert!(!session.tick(1.0));
}
