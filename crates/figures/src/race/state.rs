//! The race as numbers. Nothing that rests on the means is here before they are revealed.

use super::marking::hand_in;
use super::model::{Model, Rival};
use super::record::Record;
use bandit_kit::{Settings, Sheet, Value, object};
use bandit_sim::{Curve, Method, Tally};

pub fn state(model: &Model, settings: &Settings) -> Value {
    let own = &model.own;
    let given = |name| settings.is_given(name).then(|| settings.text(name));
    let arm = |(arm, tally): (usize, &Tally)| {
        object! {
            arm: arm + 1,
            pulls: tally.pulls,
            wins: tally.wins,
            mean: tally.wins / f64::from(tally.pulls),
            trueMean: model.revealed.then(|| own.game.means()[arm]),
        }
    };
    let method = |((method, rival), curve): ((&Method, &Rival), Curve)| {
        object! {
            name: method.to_string(),
            pulls: Value::list(rival.alone.game.tallies().iter().map(|tally| tally.pulls)),
            regret: rival.alone.total_regret(),
            takeoverRegret: rival.relay.total_regret(),
            meanRegret: curve.regret.last().copied(),
            beaten: model.beaten(&curve.finals),
        }
    };
    object! {
        assignment: given("assignment"),
        student: given("student"),
        budget: model.setup.budget,
        t: own.moves.len(),
        last: own.last().map(|arm| arm + 1),
        reward: own.paid.last().map(|&paid| u32::from(paid)),
        finished: model.first.is_some(),
        revealed: model.revealed,
        done: model.has_result() && model.runs.is_done(),
        regret: model.revealed.then(|| own.total_regret()),
        takeover: model.takeover,
        handIn: hand_in(model, settings),
        arms: Value::list(own.game.tallies().iter().enumerate().map(arm)),
        methods: Value::list(model.methods.iter().zip(&model.rivals).zip(model.runs.curves()).map(method)),
    }
}

/// Every pull of every player on show.
pub fn sheet(model: &Model) -> Sheet<'_> {
    let mut rows = Vec::new();
    let mut add = |player: &str, record: &Record| {
        for (at, (&arm, &paid)) in record.moves.iter().zip(&record.paid).enumerate() {
            let [t, arm, reward] = [at + 1, usize::from(arm) + 1, paid.into()].map(Value::from);
            rows.push(vec![
                player.into(),
                t,
                arm,
                reward,
                model.revealed.then(|| record.regret[at + 1]).into(),
            ]);
        }
    };
    add("you", &model.own);
    for (method, rival) in model.methods.iter().zip(&model.rivals) {
        add(&method.to_string(), &rival.alone);
        if model.takeover > 0 {
            add(&format!("{method} after {}", model.takeover), &rival.relay);
        }
    }
    Sheet::from_rows(&["player", "t", "arm", "reward", "regret"], rows)
}
