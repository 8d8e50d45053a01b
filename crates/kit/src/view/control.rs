//! Controls. Using one calls `act` with its action and a value.

use super::boxed::boxed;
use serde::Serialize;

boxed!(
    #[derive(Serialize)]
    #[serde(transparent)]
    Control(ControlData)
);

#[derive(Clone, Debug, Serialize)]
pub struct ControlData {
    /// Tells controls apart between views, so that focus survives a change of label or action.
    pub id: String,
    pub action: String,
    pub label: String,
    pub help: Option<String>,
    pub disabled: bool,
    /// It starts a group at the far end of its row.
    pub apart: bool,
    /// Under Settings, the title of the group that it folds away with.
    pub group: Option<String>,
    pub widget: Widget,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Widget {
    Button {
        value: String,
        look: Look,
        /// A second, smaller line.
        note: Option<String>,
        /// `play`, `pause`, `plus`, `minus` or `cross`.
        icon: Option<&'static str>,
        /// The key that presses it while the figure has focus.
        key: Option<String>,
    },
    /// Options are pairs of value and label.
    Choice {
        options: Vec<(String, String)>,
        selected: String,
    },
    /// A choice that folds into a list. With nothing selected, it shows its label.
    Select {
        options: Vec<(String, String)>,
        selected: String,
    },
    /// With `stops`, it moves through those rather than in even steps.
    Slider {
        min: f64,
        max: f64,
        step: f64,
        stops: Option<Vec<f64>>,
        number: f64,
        text: String,
    },
    Field {
        text: String,
        placeholder: Option<String>,
    },
    Switch {
        on: bool,
    },
    /// A text to take away, with a button that copies it.
    Copy {
        text: String,
    },
    /// Only its label: a remark among the controls.
    Note,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    Plain,
    Primary,
    /// Outlined in orange: the arm pulled last.
    Marked,
    /// Shows its icon alone; the label is for screen readers.
    Compact,
}

impl Control {
    pub fn new(action: &str, label: String, widget: Widget) -> Self {
        Self(Box::new(ControlData {
            id: action.into(),
            action: action.into(),
            label,
            help: None,
            disabled: false,
            apart: false,
            group: None,
            widget,
        }))
    }

    pub fn button(action: &str, label: String) -> Self {
        let widget =
            Widget::Button { value: String::new(), look: Look::Plain, note: None, icon: None, key: None };
        Self::new(action, label, widget)
    }

    /// `action` is the control that it explains, and is hidden with; it may be empty.
    pub fn remark(action: &str, label: String) -> Self {
        Self::new(action, label, Widget::Note).id(&format!("{action} remark"))
    }

    pub fn id(mut self, id: &str) -> Self {
        self.id = id.into();
        self
    }

    pub fn help(mut self, help: String) -> Self {
        self.help = Some(help);
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.disabled = !enabled;
        self
    }

    pub fn apart(mut self) -> Self {
        self.apart = true;
        self
    }

    pub fn primary(self) -> Self {
        self.look(Look::Primary)
    }

    pub fn value(mut self, new: impl ToString) -> Self {
        let ControlData { id, action, widget, .. } = &mut *self;
        if let Widget::Button { value, .. } = widget {
            *value = new.to_string();
            *id = format!("{action} {value}");
        }
        self
    }

    pub fn look(mut self, new: Look) -> Self {
        if let Widget::Button { look, .. } = &mut self.widget {
            *look = new;
        }
        self
    }

    pub fn note(mut self, new: String) -> Self {
        if let Widget::Button { note, .. } = &mut self.widget {
            *note = Some(new);
        }
        self
    }

    pub fn icon(mut self, new: &'static str) -> Self {
        if let Widget::Button { icon, .. } = &mut self.widget {
            *icon = Some(new);
        }
        self
    }

    pub fn key(mut self, new: impl ToString) -> Self {
        if let Widget::Button { key, .. } = &mut self.widget {
            *key = Some(new.to_string());
        }
        self
    }
}
