//! An action with a large count comes in slices, and ends as it would have in one piece.

use crate::support::*;

/// A figure, an action that repeats, and a count that needs several slices while a tenth of it does not.
const LONG: [(&str, &str, usize); 4] =
    [("arms", "step", 40_000), ("beta", "sample", 90_000), ("gp", "step", 100), ("linucb", "step", 5000)];

#[test]
fn a_large_count_equals_many_small_ones_and_is_one_step_of_undo() {
    for (figure, action, count) in LONG {
        let (mut whole, mut parts) = (open(figure, &[]), open(figure, &[]));
        let start = whole.state();
        whole.act(action, &count.to_string()).unwrap();
        assert!(whole.is_busy(), "{figure}");
        finish(&mut whole);
        for _ in 0..10 {
            parts.act(action, &(count / 10).to_string()).unwrap();
            assert!(!parts.is_busy(), "{figure}");
        }
        assert_eq!((whole.state(), whole.snapshot()), (parts.state(), parts.snapshot()), "{figure}");
        act(&mut whole, &["undo"]);
        assert_eq!(whole.state(), start, "{figure}");
    }
}

#[test]
fn another_action_stops_it_but_a_refused_or_cosmetic_one_does_not() {
    let mut session = open("arms", &[("quiet", "")]);
    session.act("step", "40000").unwrap();
    assert!(session.act("pull", "99").is_err());
    session.act("working", "true").unwrap();
    finish(&mut session);
    assert_eq!(number(&session, "t"), 40_000.0);

    session.act("step", "900000").unwrap();
    let reached = number(&session, "t");
    act(&mut session, &["pull 1"]);
    assert_eq!(number(&session, "t"), reached + 1.0);
}

#[test]
fn a_count_past_the_limit_is_refused_before_any_step() {
    let mut session = open("arms", &[]);
    act(&mut session, &["pull 1"]);
    assert_eq!(session.act("step", "1000000").unwrap_err().key(), "arms.full");
    assert_eq!((session.is_busy(), number(&session, "t")), (false, 1.0));
}

#[test]
fn a_formula_that_fails_late_takes_every_step_back() {
    let mut session = open("arms", &[("method", "formula(mean + sqrt(20000 - t))")]);
    act(&mut session, &["step 5"]);
    let before = session.snapshot();
    act(&mut session, &["step 30000"]);
    let message = session.confirm().unwrap_err().tell(&TEXT);
    assert!(message.starts_with("step=\"30000\"") && message.contains("20001"), "{message}");
    assert_eq!(session.snapshot(), before);
    assert_eq!(session.confirm(), Ok(()));
    act(&mut session, &["undo"]);
    assert_eq!(number(&session, "t"), 0.0);
}
