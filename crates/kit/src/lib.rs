//! What a figure is made of. A figure declares [`Param`]s and actions, and answers with a [`view::View`],
//! which is plain data; a [`Session`] does everything that all figures share. Nothing here knows a browser.

mod catalog;
mod explain;
mod figure;
mod form;
mod format;
mod hand_in;
pub mod hidden;
mod param;
mod problem;
pub mod read;
mod replay;
mod session;
mod settings;
mod sheet;
mod text;
mod track;
mod undo;
mod value;
pub mod view;
pub mod world;

pub use catalog::catalog;
pub use explain::{
    arithmetic, check_methods, fault_problem, method_inks, method_label, method_name, reason, tell_fault,
};
pub use figure::{Context, Definition, Divisible, Figure, Input, Outcome, Pace, Play};
pub use hand_in::HandIn;
pub use param::{Kind, Param, Place, Preset, Range};
pub use problem::Problem;
pub use replay::Snapshot;
pub use session::Session;
pub use settings::{Settings, Values};
pub use sheet::Sheet;
pub use text::{BOLD, Saying, Text};
pub use track::{Track, hundredths};
pub use value::{Record, Value};
