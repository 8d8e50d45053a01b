//! `<bandit-arms>`: you only learn about the arm you pull.

mod chances;
mod changes;
mod column;
mod feedback;
mod history;
mod model;
mod posterior;
mod range;
mod scores;
mod sentence;
mod setup;
mod truth;
mod view;
mod working;

use bandit_kit::{Definition, Kind, Param, Place, Range, world};

const ARMS: Range = Range::whole(2.0, 10.0);

pub static FIGURE: Definition = Definition {
    name: "arms",
    params: &[
        Param::new("means", Kind::Numbers(world::MEAN, 2, 10), "")
            .or_word("random")
            .secret()
            .replacing(&["arms"]),
        Param::new("arms", Kind::Number(ARMS), "4").replacing(&["means", "history"]),
        Param::new("history", Kind::Tallies(2, 10), "").replacing(&["arms"]),
        Param::new("method", Kind::Method, "ucb1"),
        Param::new("speed", Kind::Number(Range::real(0.1, 10_000.0).sliding(1.0, 1000.0)), "5").cosmetic(),
        world::DISTRIBUTION,
        world::DRIFT,
        world::SWAP,
        world::BATCH,
        Param::new("working", Kind::Flag, "false").at(Place::View).cosmetic(),
        Param::new("predict", Kind::Flag, "false").at(Place::View),
        Param::new("quiet", Kind::Flag, "false").at(Place::View),
    ],
    actions: &["pull", "step", "play", "pause", "guess", "reveal", "reset", "new", "seek", "change", "drag"],
    uses_luck: true,
    text: include_str!("en.txt"),
    create: model::create,
};
