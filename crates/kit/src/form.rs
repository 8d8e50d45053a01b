//! Controls made from declarations: for one action, for one parameter, and the whole Settings panel.

use crate::settings::last_formula;
use crate::view::{Block, Control, Widget};
use crate::{Context, Kind, Place, Range, Track, read, say};
use crate::{method_label, method_name};
use bandit_sim::{KINDS, Method, STEP};

/// Lists up to this long get a slider for each number.
const MOST_SLIDERS: usize = 10;
/// A longer choice under Settings folds into a list.
const MOST_BUTTONS: usize = 3;

impl Context<'_> {
    pub fn button(&self, action: &str) -> Control {
        Control::button(action, self.label(action))
    }

    /// Play, or Pause while playing.
    pub fn play_button(&self) -> Control {
        let action = if self.playing { "pause" } else { "play" };
        self.button(action).primary().icon(action).id("play")
    }

    /// Reveal, or Hide once the truth is shown.
    pub fn reveal_button(&self, revealed: bool) -> Control {
        let hide = || Control::button("reveal", self.label("conceal")).value(false);
        if revealed { hide() } else { self.button("reveal") }.id("reveal")
    }

    pub fn undo_button(&self) -> Control {
        self.button("undo").key("Control+Z").enabled(self.can_undo)
    }

    /// A slider over the steps made so far, for the action `seek`. It is even, however many they are.
    pub fn timeline(&self, first: usize, now: usize, last: usize) -> Control {
        let [min, number, max] = [first, now, last].map(|step| step as f64);
        let widget = Widget::Slider { min, max, step: 1.0, stops: None, number, text: now.to_string() };
        Control::new("seek", self.label("seek"), widget)
    }

    /// The two rows of controls of a game that is played to the end of its track, and hides a truth.
    pub fn transport(&self, track: &Track) -> [Block; 2] {
        let left = track.left();
        let finish = Control::button("step", self.label("finish")).value(left).id("finish");
        let play = vec![
            self.button("step").enabled(left > 0),
            self.play_button().enabled(left > 0),
            finish.enabled(left > 0),
            self.reveal_button(track.revealed).apart(),
            self.button("reset"),
            self.button("new"),
        ];
        let back = vec![self.timeline(0, track.now, track.furthest()), self.undo_button()];
        [Block::Controls(play), Block::Controls(back)]
    }

    /// The control that suits a parameter, showing its value.
    pub fn control(&self, name: &str) -> Control {
        let param = self.settings.entry(name).0;
        let value = if param.secret { String::new() } else { self.settings.spelt(name) };
        let widget = match param.kind {
            Kind::Number(range) if !value.is_empty() => self.slider_widget(range, self.settings.number(name)),
            Kind::Choice(names) => {
                let option = |&option: &&str| (option.into(), self.label(&format!("{name}.{option}")));
                let options = names.iter().map(option).collect();
                if param.place == Place::Settings && names.len() > MOST_BUTTONS {
                    Widget::Select { options, selected: value }
                } else {
                    Widget::Choice { options, selected: value }
                }
            }
            Kind::Numbers(..) if !param.secret => {
                Widget::Field { text: self.text.typed_list(&value), placeholder: None }
            }
            Kind::Flag => Widget::Switch { on: self.settings.flag(name) },
            _ => Widget::Field { text: value, placeholder: param.secret.then(|| self.label("secret")) },
        };
        Control::new(name, self.label(name), widget)
    }

    pub fn slider(&self, action: &str, label: String, range: Range, value: f64) -> Control {
        Control::new(action, label, self.slider_widget(range, value))
    }

    /// A slider across more than two decades is logarithmic, and stops at round numbers.
    pub fn slider_widget(&self, range: Range, value: f64) -> Widget {
        const ROUND: [f64; 19] =
            [10., 11., 12., 14., 15., 16., 18., 20., 22., 25., 30., 35., 40., 45., 50., 60., 70., 80., 90.];
        let (min, max) = range.slider.unwrap_or((range.min, range.max));
        let step =
            if range.whole { 1.0 } else { power_of_ten(libm::log10((max - min) / 50.0).floor() as i32, 1.0) };
        let stops = (min > 0.0 && max / min > 100.0).then(|| {
            let round = (-7..7).flat_map(|power| ROUND.map(|digits| power_of_ten(power, digits)));
            round.filter(|stop| (min..=max).contains(stop) && (!range.whole || stop.fract() == 0.0)).collect()
        });
        Widget::Slider {
            min,
            max,
            step,
            stops,
            number: value,
            text: value.to_string().replace('.', &self.text.decimal),
        }
    }

    pub(crate) fn form(&self) -> Vec<Control> {
        let mut controls = Vec::new();
        for param in self.settings.definition.all_params().filter(|param| param.place == Place::Settings) {
            let name = param.name;
            if let Kind::Choices(names) = param.kind {
                controls.extend(names.iter().map(|choice| {
                    let (action, on) = (format!("{name}.{choice}"), self.settings.includes(name, choice));
                    Control::new(&action, self.label(&action), Widget::Switch { on })
                }));
                continue;
            }
            if let Kind::Methods(most) = param.kind {
                controls.extend(self.method_list(name, most));
                continue;
            }
            controls.push(self.control(name).help(self.label(&format!("{name}.help"))));
            let numbers = self.settings.numbers(name);
            if let Kind::Numbers(range @ Range { slider: Some(_), .. }, ..) = param.kind
                && !param.secret
                && numbers.len() <= MOST_SLIDERS
            {
                for (at, &number) in (1..).zip(numbers) {
                    let label = say!(
                        self.text,
                        "common.of-arm",
                        name = self.label(&format!("{name}.each")),
                        arm = at
                    );
                    controls.push(self.slider(&format!("{name}.{at}"), label, range, number));
                }
            }
            for (at, method) in (1..).zip(self.settings.methods(name)) {
                controls.extend(self.method_sliders(&format!("{name}.{at}"), method));
            }
        }
        controls
    }

    /// A button that removes each method, their sliders, a list to add from, a formula, and the whole as text.
    fn method_list(&self, name: &str, most: usize) -> Vec<Control> {
        let (text, methods) = (self.text, self.settings.methods(name));
        let mut controls = Vec::new();
        for (at, method) in (1..).zip(methods) {
            let label = method_label(method, methods, text);
            let help = say!(text, "form.remove", method = label);
            let remove = Control::button(&format!("{name}.remove"), label).value(at).icon("cross");
            controls.push(remove.help(help).enabled(methods.len() > 1));
        }
        let kinds = KINDS.iter().filter(|kind| kind.name != "formula");
        let options = kinds.map(|kind| (kind.name.into(), text.get(&format!("method.{}", kind.name))));
        let list = Widget::Select { options: options.collect(), selected: String::new() };
        controls.push(
            Control::new(&format!("{name}.add"), text.get("form.add"), list).enabled(methods.len() < most),
        );
        for (at, method) in (1..).zip(methods) {
            controls.extend(self.method_sliders(&format!("{name}.{at}"), method));
        }
        let formula = Widget::Field {
            text: last_formula(methods).map_or(String::new(), |formula| formula.1),
            placeholder: Some("mean + sqrt(2*ln(t)/n)".into()),
        };
        controls.push(
            Control::new(&format!("{name}.formula"), text.get("form.formula"), formula)
                .help(text.get("form.formula.help")),
        );
        controls.push(self.control(name).help(self.label(&format!("{name}.help"))));
        controls
    }

    fn method_sliders(&self, action: &str, method: &Method) -> Vec<Control> {
        let arguments = (1..).zip(method.kind().params.iter().zip(method.args()));
        let slider = |(at, (param, &value)): (usize, (&bandit_sim::Param, &f64))| {
            let symbol = self.text.get(&format!("method.{}.{}", method.kind().name, param.name));
            let label = format!("{}: {symbol}", method_name(method, self.text));
            let mut range = read::range_of(param);
            if param.max > 100.0 && param.default > param.min {
                // Wide ranges are for typing; the slider stays within two decades of the default.
                range =
                    range.sliding(param.min.max(param.default / 100.0), param.max.min(param.default * 100.0));
            }
            self.slider(&format!("{action}.{at}"), label, range, value)
        };
        let step = method.step().map(|step| {
            let label = say!(self.text, "form.step", method = method_name(method, self.text));
            self.slider(&format!("{action}.step"), label, read::range_of(&STEP), step)
        });
        arguments.map(slider).chain(step).collect()
    }
}

/// Divides for negative powers, which gives the double nearest to the decimal.
fn power_of_ten(power: i32, digits: f64) -> f64 {
    let scale = 10u64.pow(power.unsigned_abs()) as f64;
    if power < 0 { digits / scale } else { digits * scale }
}
