//! `<bandit-arms>` with Gaussian rewards, moving means, batches, and means changed in mid-play.

use crate::support::*;
use bandit_kit::{Session, Value};

fn seen(session: &Session) -> String {
    format!("{:?}", (session.state(), session.sheet().all_rows(), session.view(&TEXT, 48.0, false)))
}

#[test]
fn a_changed_mean_leaves_the_past_alone_and_is_part_of_the_play() {
    let mut session = open("arms", &[("means", "0 0.5")]);
    act(&mut session, &["reveal", "pull 1", "pull 1"]);
    act(&mut session, &["change 1 0.3", "change.1 100%"]);
    assert_eq!((number(&session, "regret"), column(&session, "arms", "wins")[0]), (1.0, 0.0));
    act(&mut session, &["pull 1", "pull 2", "drag 2 0.751 2", "pull 2"]);
    assert_eq!((number(&session, "regret"), column(&session, "arms", "wins")[0]), (1.75, 1.0));
    let now = session.state();
    act(&mut session, &["seek 1"]);
    assert_eq!(column(&session, "arms", "trueMean"), [0.0, 0.5]);

    let mut session = open("arms", &[("replay", &session.snapshot().to_code())]);
    act(&mut session, &["method greedy", "seek 5", "method ucb1"]);
    assert_eq!(session.state(), now);
    act(&mut session, &["seek 1", "pull 2", "pull 2", "pull 2"]);
    assert_eq!(column(&session, "arms", "trueMean"), [0.0, 0.5], "other play forgets the changes ahead");
    act(&mut session, &["change 2 1", "reset", "change 1 0.25", "pull 1", "seek 0", "reveal"]);
    assert_eq!(column(&session, "arms", "trueMean"), [0.25, 0.5]);
}

#[test]
fn seeking_in_a_long_game_that_has_branched_gives_what_a_full_replay_gives() {
    let mut session = open("arms", &[("drift", "0.001"), ("batch", "7")]);
    act(&mut session, &["reveal", "step 70000", "seek 32768", "change 1 0.99", "step 40000"]);
    for seek in ["seek 66000", "seek 32768", "seek 72768", "seek 32767"] {
        act(&mut session, &[seek]);
        assert_eq!(session.state(), open("arms", &[("replay", &session.snapshot().to_code())]).state());
    }
}

#[test]
fn random_means_are_those_of_a_comparisons_first_run() {
    let world = [("means", "random"), ("arms", "7"), ("distribution", "gaussian"), ("swap", "50")];
    let mut game = open("arms", &world);
    act(&mut game, &["step 99", "reveal"]);
    let run = [("methods", "ucb1"), ("runs", "1"), ("horizon", "99"), ("autorun", "")];
    assert_eq!(
        column(&open("compare", &[world, run].concat()), "methods", "final"),
        [number(&game, "regret")]
    );
}

#[test]
fn bad_changes_and_damaged_ones_are_refused() {
    let mut session = open("arms", &[]);
    act(&mut session, &["step 3", "change 2 0.5"]);
    let good = session.snapshot();
    for value in ["", "2", "5 0.5", "2 1.1", "2 NaN", "1 2 3"] {
        assert!(session.act("change", value).is_err(), "{value}");
        assert_eq!(session.snapshot(), good);
    }
    for (place, number) in [(3, 2.0), (4, 4.0), (5, 4.0), (6, 1.5), (6, f64::NAN)] {
        let mut damaged = good.clone();
        damaged.play.numbers[place] = number;
        assert!(refusal("arms", &[("replay", &damaged.to_code())]).contains("damaged"));
    }
    assert!(refusal("arms", &[("history", "1/9 1/9"), ("swap", "18")]).contains("already has 18 pulls"));
    assert!(refusal("arms", &[("means", "-1 1")]).contains("gaussian"));
    for history in ["6/5 1/2", "-1/2 1/2"] {
        assert!(refusal("arms", &[("history", history)]).contains("from 0 to its pulls"));
    }
    let gaussian = open("arms", &[("history", "6/5 -1/2"), ("distribution", "gaussian")]);
    assert_eq!(column(&gaussian, "arms", "mean"), [1.2, -0.5]);
}

#[test]
fn hidden_and_changed_means_give_nothing_away_on_the_gaussian_axis() {
    let after = |means: &str, actions: &[&str]| {
        let mut session = open("arms", &[("distribution", "gaussian"), ("drift", "0.1"), ("means", means)]);
        act(&mut session, actions);
        seen(&session)
    };
    for actions in [&["pull 1", "pull 1"][..], &["reveal", "pull 1", "reveal false"]] {
        assert_eq!(after("0.5 -2.4", actions), after("0.5 40", actions));
    }
    assert_eq!(after("0 1", &["pull 1"]), after("0 1", &["pull 1", "change 2 -9"]));
    let mut session = open("arms", &[("distribution", "gaussian"), ("means", "0.5 2.75")]);
    assert!(!session.act("distribution", "bernoulli").unwrap_err().tell(&TEXT).contains("2.75"));
}

#[test]
fn rewards_stay_unseen_until_their_batch_is_in() {
    let mut sessions = ["0 0", "1 1"].map(|means| open("arms", &[("means", means), ("batch", "3")]));
    sessions.iter_mut().for_each(|session| act(session, &["pull 1", "pull 2"]));
    assert_eq!(seen(&sessions[0]), seen(&sessions[1]));
    let session = &mut sessions[1];
    assert_eq!(
        (&session.state()["reward"], column(session, "arms", "pending")),
        (&Value::Null, vec![1.0; 2])
    );
    assert!(sentence(session).contains("feedback comes in 1 pull."));
    act(session, &["pull 2"]);
    assert_eq!(column(session, "arms", "wins"), [1.0, 2.0]);
    act(session, &["pull 2"]);
    assert!(sentence(session).contains("√(2 ln 3 / 1)"), "{}", sentence(session));
}
