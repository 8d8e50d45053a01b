//! How much each past reward, and the starting value, counts in each estimate.

use super::model::{sample_weight, stepped_weight};
use bandit_kit::view::{Axis, Chart, Ink, Margin, Mark, round_up};
use bandit_kit::{Context, say};

/// Each bar lies under its reward in the chart `above`, and the two charts share a scale.
pub fn charts(n: usize, above: &Chart, context: &Context) -> [Chart; 2] {
    let (text, alpha) = (context.text, context.settings.number("alpha"));
    let top = round_up(sample_weight(n, n).max(stepped_weight(n, n, alpha)).max(stepped_weight(0, n, alpha)));
    let chart = |id: &'static str, ink: Ink, weight: &dyn Fn(usize) -> f64| {
        let key = format!("estimate.weights.{id}{}", if context.is_narrow() { ".short" } else { "" });
        let title = say!(text, &key, start = text.percent(weight(0), 0));
        let mut chart =
            Chart::new(id, 4.7, Axis::bare(above.x.min, above.x.max), Axis::linear(0.0, top), title.clone());
        chart.margin = Margin { top: 1.7, bottom: 0.5, ..above.margin };
        chart.add(Mark::label([above.x.min, top], title, ink).right(0.0).up(1.05));
        let tip = |i: usize| match i {
            0 => say!(text, "estimate.weight.start", weight = text.significant(weight(0), 3)),
            _ => say!(
                text,
                "estimate.weight",
                i = text.short(i as f64),
                weight = text.significant(weight(i), 3)
            ),
        };
        let bar = |i: usize, half: f64, ink: Ink| {
            Mark::rect([i as f64 - half, 0.0], [i as f64 + half, weight(i)], ink).size(0.1)
        };
        if n <= 100 {
            (1..=n).for_each(|i| chart.add(bar(i, 0.4, ink).key("bar", i).tip(tip(i))));
        } else {
            // Closer together toward the present, where the weight is.
            let along = (0..=100)
                .rev()
                .map(|back| n - ((n - 1) as f64 * f64::from(back * back * back) / 1e6) as usize);
            let outline: Vec<_> = along.map(|i| [i as f64, weight(i)]).collect();
            // After thousands of rewards the area alone is too thin to see.
            chart.add(Mark::line(outline.clone(), ink).thin());
            chart.add(Mark::under(outline, ink).opacity(0.85).tip(tip(n)));
        }
        chart.add(bar(0, (above.x.max / 250.0).max(0.4), Ink::Orange).key("bar", 0).tip(tip(0)));
        chart
    };
    [
        chart("sample", Ink::Blue, &|i| sample_weight(i, n)),
        chart("stepped", Ink::Purple, &|i| stepped_weight(i, n, alpha)),
    ]
}
