//! The race: one luck for all, and no way back until the end.

use crate::support::*;
use bandit_kit::{Session, Value};

const MEANS: (&str, &str) = ("means", "0.2 0.5 0.7");

pub fn pull(session: &mut Session, arms: impl IntoIterator<Item = usize>) {
    arms.into_iter().for_each(|arm| act(session, &[&format!("pull {arm}")]));
}

#[test]
fn regret_is_the_sum_of_gaps() {
    let mut race = open("race", &[MEANS, ("budget", "100")]);
    pull(&mut race, [[1].repeat(10), [2].repeat(20), [3].repeat(70)].concat());
    assert_near(&[number(&race, "regret")], &[9.0], 1e-9);
    assert!(race.act("pull", "1").is_err());
    for method in race.state()["methods"].items() {
        let pulls: Vec<f64> = method["pulls"].items().iter().filter_map(Value::number).collect();
        assert_eq!(pulls.iter().sum::<f64>(), 100.0);
        assert_near(&[method["regret"].number().unwrap()], &[0.5 * pulls[0] + 0.2 * pulls[1]], 1e-9);
    }
}

#[test]
fn everyone_meets_the_same_rewards() {
    let mut race = open("race", &[("methods", "greedy, random")]);
    pull(&mut race, (0..50).map(|t| t % 4 + 1));
    act(&mut race, &["takeover 12"]);
    let rows = race.sheet().all_rows();
    assert_eq!(rows.len(), 50 * 9);
    let mut known = std::collections::HashMap::new();
    for game in rows.chunks(50) {
        let mut pulls = [0; 5];
        for row in game {
            let arm = row[2].number().unwrap() as usize;
            pulls[arm] += 1;
            assert_eq!(*known.entry((arm, pulls[arm])).or_insert(&row[3]), &row[3]);
        }
    }
}

#[test]
fn a_takeover_is_what_the_method_does_after_those_pulls() {
    let mut race = open("race", &[]);
    pull(&mut race, [2; 50]);
    act(&mut race, &["takeover 12"]);
    for (method, regret) in ["ucb1", "thompson"].into_iter().zip(column(&race, "methods", "takeoverRegret")) {
        let mut arms = open("arms", &[("method", method)]);
        pull(&mut arms, [2; 12]);
        act(&mut arms, &["step 38", "reveal"]);
        assert_eq!(number(&arms, "regret"), regret);
    }
}

#[test]
fn the_many_runs_agree_with_the_binomial() {
    // Random play has regret Binomial(10, ½) here: mean 5, and above 5 with probability 386/1024.
    let mut race = open("race", &[("means", "0 1"), ("budget", "10"), ("methods", "random")]);
    pull(&mut race, [1, 2].repeat(5));
    assert_near(&column(&race, "methods", "meanRegret")[2..], &[5.0], 0.2);
    assert_near(&column(&race, "methods", "beaten")[2..], &[386.0 / 1024.0], 0.062);
}

#[test]
fn nothing_restarts_the_game_until_it_is_finished() {
    let actions = [
        "seek 0",
        "reveal ",
        "takeover 0",
        "reset ",
        "new ",
        "seed 2",
        "budget 9",
        "arms 3",
        "means 0 1",
        "assignment x",
    ];
    for (name, value) in actions.map(|action| action.split_once(' ').unwrap()) {
        let mut race = open("race", &[("budget", "3")]);
        pull(&mut race, [1, 2]);
        let before = race.snapshot();
        assert_eq!(race.act(name, value).unwrap_err().key(), "race.locked", "{name}");
        assert_eq!(race.snapshot(), before);
        assert!(
            race.view(&TEXT, 48.0, false).controls().iter().all(|one| one.action != name || one.disabled)
        );
        act(&mut race, &["methods greedy", "pull 1"]);
        race.act(name, value).unwrap();
    }
}

#[test]
fn until_the_end_two_sets_of_means_that_paid_alike_look_alike() {
    let [one, other] = ["1 0.3", "1 0.9"].map(|means| {
        let mut race = open("race", &[("means", means)]);
        pull(&mut race, [1; 49]);
        let views = [true, false].map(|still| race.view(&TEXT, 48.0, still));
        format!("{:?} {:?} {views:?}", race.state(), race.sheet().all_rows())
    });
    assert_eq!(one, other);
}

#[test]
fn the_code_for_a_whole_class_asks_each_student_for_their_own_name() {
    let mut session = open("race", &[("assignment", "Week 3")]);
    act(&mut session, &["student s001", "pull 1"]);
    let theirs = open("race", &[("replay", &session.unplayed().to_code())]);
    assert_eq!((theirs.settings().text("assignment"), theirs.settings().text("student")), ("Week 3", ""));
}
