//! `<bandit-regret>`: regret is gap times pulls, and grows in one of three shapes.

mod rectangles;
mod shapes;

use bandit_kit::view::{Block, Control};
use bandit_kit::{
    Context, Definition, Figure, Input, Kind, Outcome, Param, Place, Play, Problem, Range, Settings, Sheet,
    Value, object,
};
use rectangles::Rectangles;
use shapes::Shapes;

pub static FIGURE: Definition = Definition {
    name: "regret",
    params: &[
        Param::new("mode", Kind::Choice(&["rectangles", "shapes"]), "rectangles").at(Place::View),
        Param::new("means", Kind::Numbers(Range::PROBABILITY.sliding(0.0, 1.0), 2, 10), "0.2 0.5 0.7"),
        Param::new(
            "pulls",
            Kind::Numbers(Range::whole(0.0, Range::MOST).sliding(0.0, 100.0), 2, 10),
            "10 20 70",
        ),
        Param::new("gap", Kind::Number(Range::real(0.01, 1.0).sliding(0.05, 1.0)), "0.2").at(Place::View),
        Param::new("horizon", Kind::Number(Range::whole(1.0, Range::MOST).sliding(10.0, 1e5)), "1000")
            .at(Place::View),
    ],
    actions: &["drag", "reset"],
    uses_luck: false,
    text: include_str!("en.txt"),
    create: |settings, _| {
        Ok(Box::new(Model { rectangles: Rectangles::read(settings)?, shapes: Shapes::read(settings) }))
    },
};

struct Model {
    rectangles: Rectangles,
    shapes: Shapes,
}

impl Figure for Model {
    fn act(&mut self, action: &str, input: Input, _: &Settings) -> Result<Outcome, Problem> {
        if action == "drag" {
            self.rectangles.drag(input)
        } else {
            Ok(Outcome::Restart(&["means", "pulls", "gap", "horizon"]))
        }
    }

    fn play(&self) -> Play {
        Play::default()
    }

    fn state(&self, settings: &Settings) -> Value {
        let ([stuck, random, logarithmic], [beats_stuck, beats_random]) =
            (self.shapes.at(self.shapes.horizon), self.shapes.crossings());
        object! {
            mode: settings.text("mode"),
            regret: self.rectangles.total(),
            arms: Value::List(self.rectangles.records()),
            gap: self.shapes.gap,
            horizon: self.shapes.horizon,
            stuck: stuck,
            random: random,
            logarithmic: logarithmic,
            beatsStuck: beats_stuck,
            beatsRandom: beats_random,
        }
    }

    fn sheet(&self, settings: &Settings) -> Sheet<'_> {
        Sheet::from_records(if settings.text("mode") == "shapes" {
            self.shapes.records()
        } else {
            self.rectangles.records()
        })
    }

    fn view(&self, context: &Context) -> Vec<Block> {
        let height = context.height(0.46, 17.0, 23.0);
        let mut controls = vec![context.control("mode")];
        let (chart, sentence) = if context.settings.text("mode") == "shapes" {
            controls.extend([context.control("horizon"), context.control("gap")]);
            (self.shapes.chart(height, context), self.shapes.tell(context.text))
        } else {
            controls.extend([context.undo_button().apart(), context.button("reset")]);
            (self.rectangles.chart(height, context), self.rectangles.tell(context))
        };
        vec![chart.into(), Block::Sentence(sentence), Block::Controls(controls)]
    }

    fn arrange_settings(&self, controls: &mut Vec<Control>, context: &Context) {
        controls.retain(|_| context.settings.text("mode") == "rectangles");
    }
}
