//! `<bandit-ucb>`: where the bonus comes from. It has no play: the settings are the whole figure.

mod bonus;
mod hoeffding;

use bandit_kit::view::{Block, Control};
use bandit_kit::{
    Context, Definition, Figure, Input, Kind, Outcome, Param, Place, Play, Problem, Range, Settings, Sheet,
    Value, object,
};
use bandit_sim::exact;

const COUNT: Range = Range::whole(1.0, Range::MOST);

pub static FIGURE: Definition = Definition {
    name: "ucb",
    params: &[
        Param::new("mode", Kind::Choice(&["bonus", "hoeffding"]), "bonus").at(Place::View),
        Param::new("n", Kind::Number(COUNT.sliding(1.0, 1000.0)), "20").at(Place::View),
        Param::new("t", Kind::Number(COUNT), "100").at(Place::View),
        Param::new("mean", Kind::Number(Range::PROBABILITY), "0.5"),
        Param::new("deviation", Kind::Number(Range::PROBABILITY.sliding(0.0, 0.5)), "0.2").at(Place::View),
    ],
    actions: &[],
    uses_luck: false,
    text: include_str!("en.txt"),
    create: |_, _| Ok(Box::new(Model)),
};

struct Model;

impl Figure for Model {
    fn act(&mut self, _: &str, _: Input, _: &Settings) -> Result<Outcome, Problem> {
        unreachable!("every action of this figure sets a parameter")
    }

    fn play(&self) -> Play {
        Play::default()
    }

    fn state(&self, settings: &Settings) -> Value {
        let [n, t, mean, deviation] = ["n", "t", "mean", "deviation"].map(|name| settings.number(name));
        let (bonus, tail) = (exact::ucb1_bonus(n, t), exact::fair_tail(n as u32, deviation));
        object! {
            mode: settings.text("mode"),
            n: n,
            t: t,
            mean: mean,
            bonus: bonus,
            index: mean + bonus,
            deviation: deviation,
            bound: tail.bound,
            exact: tail.exact,
        }
    }

    fn sheet(&self, settings: &Settings) -> Sheet<'_> {
        let is_bonus = settings.text("mode") == "bonus";
        Sheet::from_records(if is_bonus { bonus::records(settings) } else { hoeffding::records(settings) })
    }

    fn view(&self, context: &Context) -> Vec<Block> {
        let is_bonus = context.settings.text("mode") == "bonus";
        let mut blocks = if is_bonus { bonus::blocks(context) } else { hoeffding::blocks(context) };
        let (count, second) = if is_bonus { ("n", "t") } else { ("flips", "deviation") };
        let mut n = context.control("n");
        n.label = context.label(count);
        blocks.push(Block::Controls(vec![context.control("mode"), n, context.control(second)]));
        blocks
    }

    fn arrange_settings(&self, controls: &mut Vec<Control>, context: &Context) {
        controls.retain(|control| control.action != "mean" || context.settings.text("mode") == "bonus");
    }
}

/// The height of both modes' charts together.
fn height(context: &Context) -> f64 {
    context.height(0.52, 22.0, 26.0)
}

/// The end of an axis in n. It changes seldom, so that it is the point that moves.
fn last_n(n: f64) -> f64 {
    [1e2, 1e3, 1e4, 1e5].into_iter().find(|&last| last >= n).unwrap_or(1e6)
}

/// Up to 200 whole numbers from 1 to `last`, in order, with `n` among them.
fn counts_to(last: f64, n: f64) -> Vec<f64> {
    let steps = last.min(200.0);
    let mut counts: Vec<f64> =
        (0..=steps as u32).map(|step| (f64::from(step) * last / steps).max(1.0)).collect();
    counts.insert(counts.partition_point(|&count| count < n), n);
    counts.dedup();
    counts
}
