//! The Settings panel: in groups, and with only the controls that apply.

use bandit_kit::view::Control;
use bandit_kit::{Context, tell_fault, world};
use bandit_sim::Fault;

pub fn arrange(controls: &mut Vec<Control>, fault: Option<&Fault>, context: &Context) {
    let settings = context.settings;
    let means = settings.numbers("means");
    controls.retain_mut(|control| {
        let action = control.action.clone();
        let (name, part) = action.split_once('.').unwrap_or((&action, ""));
        if let ("means", Ok(arm)) = (name, part.parse::<usize>()) {
            let range = world::mean_range(world::distribution(settings));
            control.widget = context.slider_widget(range, means[arm - 1]);
        }
        if let ("formula", Some(fault)) = (part, fault) {
            control.help = Some(tell_fault(fault, context.text));
        }
        let (group, applies) = match name {
            "methods" => ("methods", true),
            "arms" => ("arms", means.is_empty()),
            "speed" => ("show", settings.text("show") == "runs"),
            "values" => ("show", settings.text("sweep") != "none"),
            "metric" => ("show", settings.text("show") == "mean"),
            "show" | "theory" | "sweep" => ("show", true),
            "preset" | "mistake" => ("presets", true),
            "horizon" | "runs" | "seed" => ("runs", true),
            _ => ("arms", true),
        };
        control.group = Some(context.label(&format!("group.{group}")));
        applies
    });
}
