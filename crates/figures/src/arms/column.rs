//! One arm's column in the main picture: what the method sees in it.

use super::model::Model;
use super::{feedback, posterior};
use bandit_kit::view::{Chart, Control, Glyph, Ink, Look, Mark, Shape};
use bandit_kit::{Context, arithmetic, say};
use bandit_sim::{Decision, Method, Score};

pub struct Column<'a> {
    pub model: &'a Model,
    pub decision: &'a Decision,
    pub context: &'a Context<'a>,
    pub arm: usize,
    /// In em.
    pub width: f64,
    /// Whether the method pulls this arm next.
    pub is_next: bool,
}

impl Column<'_> {
    fn x(&self) -> f64 {
        self.arm as f64 + 1.0
    }

    fn score(&self) -> &Score {
        &self.decision.arms[self.arm]
    }

    fn method(&self) -> &Method {
        &self.context.settings.methods("method")[0]
    }

    /// The name of the method's estimate.
    fn estimate_key(&self) -> &'static str {
        match self.method().kind().name {
            _ if self.model.is_quiet => "mark.mean",
            "optimistic" => "mark.stepped",
            "sliding-window-ucb" | "discounted-ucb" | "discounted-thompson" => "mark.recent",
            "explore-then-commit" if self.score().pulls > self.method().args()[0] => "mark.kept",
            _ if self.method().step().is_some() => "mark.stepped",
            _ => "mark.mean",
        }
    }

    /// An untried arm has one only from an optimistic start.
    pub fn estimate(&self) -> Option<f64> {
        let Score { estimate, pulls, .. } = *self.score();
        (pulls > 0.0 || estimate != 0.0).then_some(estimate)
    }

    /// The sample mean, where the method goes by something else.
    fn other_mean(&self) -> Option<f64> {
        let tally = self.model.game.tallies()[self.arm];
        (tally.pulls > 0 && self.estimate_key() != "mark.mean").then(|| tally.wins / f64::from(tally.pulls))
    }

    fn truth(&self) -> Option<f64> {
        self.model.track.revealed.then(|| self.model.game.means()[self.arm])
    }

    /// The nearest height on the axis.
    fn within(&self, y: f64) -> f64 {
        y.clamp(self.model.floor, self.model.ceiling)
    }

    /// The ends of the yellow bar: from the estimate to the index, or a confidence interval.
    fn bar(&self) -> Option<[f64; 2]> {
        let Score { estimate, index, theta, radius, .. } = *self.score();
        let to_index = index.filter(|index| !index.is_nan()).or(theta.filter(|theta| theta.is_infinite()));
        radius
            .map(|radius| [estimate - radius, estimate + radius])
            .or(to_index.map(|index| [estimate, index]))
    }

    /// Half the length of the dashes, in arms.
    pub fn reach(&self) -> f64 {
        (1.9 / self.width).min(0.4)
    }

    pub fn draw(&self, chart: &mut Chart) {
        let (x, arm, score, text) = (self.x(), self.arm, self.score(), self.context.text);
        let (floor, top) = (self.model.floor, self.model.ceiling);
        if let Some(belief) = score.posterior {
            chart.add(posterior::violin(belief, x, self.reach(), [floor, top]).key("posterior", arm));
        }
        if let Some([from, to]) = self.bar() {
            let opacity = if self.is_next { 1.0 } else { 0.45 } * if to.is_finite() { 1.0 } else { 0.6 };
            let (ink, slim) = (
                if score.eliminated { Ink::Grey } else { Ink::Yellow },
                score.posterior.is_some() || score.radius.is_some(),
            );
            let width = (self.width * 0.3).min(if slim { 0.45 } else { 1.15 });
            chart.add(
                Mark::bar(x, self.within(from), self.within(to), width, ink)
                    .opacity(opacity)
                    .key("bonus", arm),
            );
            if to == f64::INFINITY && score.radius.is_none() {
                let arrow = Mark::glyphs(Glyph::Arrow, vec![[x, top]], Ink::Yellow);
                chart.add(arrow.size((self.width * 0.27).min(0.95)).opacity(0.8));
            }
        }
        if let Some(truth) = self.truth() {
            let dashes = Mark::line(vec![[x - self.reach(), truth], [x + self.reach(), truth]], Ink::Aqua);
            chart.add(dashes.dashed().key("truth", arm));
            if self.width > 7.0 {
                let value = Mark::label([x + self.reach(), truth], text.fixed(truth, 2), Ink::Aqua);
                chart.add(value.right(0.55).dodging().key("true value", arm));
            }
        }
        if let Some(theta) = score.theta.filter(|theta| theta.is_finite()) {
            let stem = Mark::line(vec![[x, self.estimate().unwrap_or(theta)], [x, theta]], Ink::Yellow);
            chart.add(stem.thin().opacity(0.6).key("stem", arm));
            let diamond = Mark::glyphs(Glyph::Diamond, vec![[x, theta]], Ink::Yellow);
            chart.add(diamond.size(if self.is_next { 0.9 } else { 0.78 }).key("theta", arm));
        }
        let size = (self.width * 0.16).min(0.47);
        if let Some(mean) = self.other_mean() {
            chart
                .add(Mark::glyphs(Glyph::Ring, vec![[x, mean]], Ink::Blue).size(size * 0.8).key("ring", arm));
        }
        if let Some(estimate) = self.estimate() {
            let ink = if score.eliminated { Ink::Grey } else { Ink::Blue };
            chart.add(Mark::dot([x, estimate], ink).size(size).key("mean", arm));
        }
        let value = self.value_label().bold(self.is_next).dodging().key("value", arm);
        let rise = if let Shape::Label(label) = &value.shape { label.offset[1] } else { 0.0 };
        let em = (top - floor) / (chart.height - chart.margin.top - chart.margin.bottom);
        let is_struck =
            self.truth().is_some_and(|truth| ((truth - value.points[0][1]) / em - rise).abs() < 0.6);
        chart.add(if is_struck { value.backed() } else { value });
        chart.add(Mark::region([x - 0.48, floor], [x + 0.48, top]).tip(self.describe().join("\n")));
    }

    /// The number that the method goes by, beside its mark.
    fn value_label(&self) -> Mark {
        let (score, text, Model { floor, ceiling, .. }) = (self.score(), self.context.text, self.model);
        let value = score.index.or(score.theta).or(self.estimate().map(|mean| score.radius.unwrap_or(mean)));
        let mut label = match value {
            _ if score.eliminated && self.width > 4.0 => self.context.label("mark.dropped"),
            _ if score.eliminated => "×".into(),
            None => "?".into(),
            Some(value) if value.is_nan() => self.context.label("mark.nan"),
            Some(value) if self.width < 2.2 && !self.is_next && value.is_finite() => String::new(),
            Some(value) if score.radius.is_some() => format!("±{}", text.fixed(value, 2)),
            Some(value) if value.abs() >= 1e3 && value.is_finite() => text.fixed(value, 0),
            Some(value) => text.fixed(value, if self.width < 3.0 { 2 } else { 3 }),
        };
        if self.is_next && self.width > 5.5 && self.model.game.t() > 0 {
            label = say!(text, "arms.next", value = label);
        }
        let bar_end = self.bar().map(|bar| bar[1]);
        let height = self.within(bar_end.or(value.filter(|value| !value.is_nan())).unwrap_or(score.estimate));
        let ring_above =
            self.other_mean().filter(|ring| (0.0..0.2 * (ceiling - floor)).contains(&(ring - height)));
        let height = ring_above.filter(|_| height >= score.estimate).unwrap_or(height);
        let label = Mark::label([self.x(), height], label, if self.is_next { Ink::Text } else { Ink::Muted });
        // A value below the estimate is labelled on its own side of the dot.
        match self.estimate() {
            Some(mean) if height < mean - 1e-6 && height > floor + 0.12 * (ceiling - floor) => {
                label.up(-1.45)
            }
            Some(mean) if height < mean - 1e-6 => label.left(1.0).up(0.3),
            mean if bar_end.is_some_and(f64::is_finite)
                && height - mean.unwrap_or(0.0) > 0.05 * (ceiling - floor) =>
            {
                label.up(0.8)
            }
            _ => label.up(1.4),
        }
    }

    /// One column names the marks for all.
    pub fn name_marks(&self, chart: &mut Chart) {
        let (x, score, span) = (self.x(), self.score(), self.model.ceiling - self.model.floor);
        let name = |key: &'static str, y, ink| {
            Mark::label([x, y], self.context.label(key), ink).dodging().key(key, 0)
        };
        let beside = if self.model.track.revealed { self.reach() * self.width + 0.3 } else { 0.85 };
        let gap = |y: f64| {
            if self.truth().is_some_and(|truth| (truth - y).abs() < 0.05 * span) { beside } else { 0.85 }
        };
        if let Some(estimate) = self.estimate() {
            chart.add(name(self.estimate_key(), estimate, Ink::Blue).left(gap(estimate)));
        }
        if let Some(mean) = self.other_mean() {
            chart.add(name("mark.mean", mean, Ink::Blue).right(gap(mean)));
        }
        if let Some([_, to]) = self.bar().filter(|_| score.bonus.or(score.radius).is_some()) {
            let key = if score.radius.is_some() { "mark.interval" } else { "mark.bonus" };
            chart.add(name(key, (score.estimate + 2.0 * self.within(to)) / 3.0, Ink::Text).right(0.95));
        } else if let Some(index) = score.index.filter(|index| index.is_finite()) {
            chart.add(name("mark.index", index - 0.03 * span, Ink::Text).right(0.95));
        }
        if let Some(theta) = score.theta.filter(|theta| theta.is_finite()) {
            chart.add(name("mark.theta", theta, Ink::Text).right(0.95));
        }
        if let Some(truth) = self.truth() {
            chart.add(name("mark.truth", truth, Ink::Aqua).left(beside));
        }
    }

    /// The text keys of each kind of mark and of its meaning, where the column has that mark.
    pub fn key(&self) -> [Option<[&'static str; 2]>; 6] {
        let score = self.score();
        let bar = match score {
            Score { radius: Some(_), .. } => "mark.interval",
            Score { bonus: Some(_), .. } => "mark.bonus",
            _ => "mark.index",
        };
        [
            self.estimate().map(|_| ["key.dot", self.estimate_key()]),
            self.other_mean().map(|_| ["key.ring", "mark.mean"]),
            self.bar().map(|_| ["key.bar", bar]),
            score.theta.filter(|theta| theta.is_finite()).map(|_| ["key.diamond", "mark.theta"]),
            score.posterior.map(|_| ["key.shape", "key.posterior"]),
            self.truth().map(|_| ["key.dashes", "key.truth"]),
        ]
    }

    pub fn describe(&self) -> Vec<String> {
        let (text, score) = (self.context.text, self.score());
        let numbers = [
            (self.estimate_key(), self.estimate()),
            ("mark.mean", self.other_mean()),
            ("mark.bonus", score.bonus),
            ("mark.index", score.index),
            ("mark.chance", score.chance),
            ("mark.truth", self.truth()),
        ];
        let record = feedback::record(self.model, self.arm, false, self.context);
        let mut lines = vec![say!(text, "arms.tip", arm = self.arm + 1, record = record)];
        for (key, number) in numbers {
            lines.extend(
                number.map(|number| format!("{} {}", self.context.label(key), text.fixed(number, 3))),
            );
        }
        if score.index.or(score.theta).or(score.preference).or(score.radius).is_some() {
            lines.push(arithmetic(self.method(), self.decision, self.arm, text));
        }
        lines
    }

    pub fn pad(&self) -> Control {
        let (text, number) = (self.context.text, self.arm + 1);
        let note = feedback::record(self.model, self.arm, self.width < 7.0, self.context);
        let look = if self.model.last() == Some(self.arm) { Look::Marked } else { Look::Plain };
        let pad =
            Control::button("pull", say!(text, "arms.pull", arm = number)).value(number).key(number % 10);
        pad.note(note).look(look).enabled(self.model.has_room(1))
    }
}
