//! An action with a large count, done a slice at a time. It ends as it would have in one piece, and
//! a refusal on the way takes all of it back. Any other change stops it where it is, unless only cosmetic.

use super::Session;
use crate::{Input, Problem, Snapshot};

pub(super) struct Backlog {
    action: &'static str,
    left: usize,
    total: usize,
    slice: usize,
    before: Snapshot,
}

impl Backlog {
    pub fn progress(&self) -> f64 {
        1.0 - self.left as f64 / self.total as f64
    }
}

impl Session {
    /// Does an action, or only its first slice if there is room for a count that needs several.
    pub(super) fn begin(&mut self, action: &'static str, value: &str) -> Result<(), Problem> {
        match (self.figure.pace(action, &self.settings), Input(value).times()) {
            (Some(pace), Ok(total)) if pace.slice < total && total <= pace.room => {
                let before = self.snapshot();
                self.perform(action, None, &pace.slice.to_string())?;
                self.backlog =
                    Some(Backlog { action, left: total - pace.slice, total, slice: pace.slice, before });
                Ok(())
            }
            _ => self.perform(action, None, value),
        }
    }

    pub(super) fn carry_on(&mut self) {
        let Some(mut backlog) = self.backlog.take() else { return };
        let times = backlog.slice.min(backlog.left);
        backlog.left -= times;
        match self.perform(backlog.action, None, &times.to_string()) {
            Ok(()) => self.backlog = (backlog.left > 0).then_some(backlog),
            Err(problem) => {
                self.refusal = Some(problem.blaming(backlog.action, &backlog.total.to_string()));
                self.undo.pop();
                self.restore(backlog.before).expect("the figure was like this a moment ago");
            }
        }
    }

    pub fn has_backlog(&self) -> bool {
        self.backlog.is_some()
    }

    /// Once the session is no longer busy: the refusal, if any, that an action met after its first slice.
    pub fn confirm(&mut self) -> Result<(), Problem> {
        self.refusal.take().map_or(Ok(()), Err)
    }
}
