//! The true means that the reader has changed, in order. Those that `seek` has gone back over are included.

use bandit_kit::{Play, Problem, Range, problem, world};
use bandit_sim::Game;

/// Keeps the longest game's replay code within its limit.
const MOST_CHANGES: usize = 10_000;

/// An arm's new true mean, from when this many moves had been made.
#[derive(Clone)]
pub struct Change {
    pub at: usize,
    pub arm: usize,
    pub mean: f64,
}

#[derive(Clone)]
pub struct Changes(Vec<Change>);

impl Changes {
    /// From position `first`, the play's numbers are the count of changes, then each one's three fields.
    pub fn read(play: &Play, first: usize, start: &Game) -> Result<Self, Problem> {
        let (arms, mut changes) = (start.arms(), Vec::<Change>::new());
        let Range { min, max, .. } = world::mean_range(arms.distribution());
        for place in (first + 1..).step_by(3).take(play.count(first, MOST_CHANGES)?.unwrap_or(0)) {
            let earliest = changes.last().map_or(0, |change| change.at);
            let at = play.count(place, play.moves.len())?.filter(|&at| at >= earliest);
            let arm = play.count(place + 1, arms.len() - 1)?;
            let mean = play.numbers.get(place + 2).filter(|mean| (min..=max).contains(mean));
            let (Some(at), Some(arm), Some(&mean)) = (at, arm, mean) else { return Err(Play::damaged()) };
            changes.push(Change { at, arm, mean });
        }
        Ok(Self(changes))
    }

    /// Adds them to a play's numbers.
    pub fn write(&self, numbers: &mut Vec<f64>) {
        if !self.0.is_empty() {
            numbers.push(self.0.len() as f64);
        }
        for change in &self.0 {
            numbers.extend_from_slice(&[change.at as f64, change.arm as f64, change.mean]);
        }
    }

    /// Those made by the time of this many moves.
    pub fn made_by(&self, moves: usize) -> &[Change] {
        &self.0[..self.0.partition_point(|change| change.at <= moves)]
    }

    /// Makes those that belong right after this many moves.
    pub fn apply(&self, moves: usize, game: &mut Game) {
        for change in self.made_by(moves).iter().rev().take_while(|change| change.at == moves) {
            game.set_mean(change.arm, change.mean);
        }
    }

    /// Records a change, in place of any other to that arm since the last move, and of all that lay ahead.
    pub fn add(&mut self, change: Change) -> Result<(), Problem> {
        let past = self.made_by(change.at);
        let replaced = past.iter().rposition(|other| (other.at, other.arm) == (change.at, change.arm));
        if replaced.is_none() && past.len() == MOST_CHANGES {
            return Err(problem!("arms.change.full"));
        }
        self.forget_after(change.at);
        match replaced {
            Some(place) => self.0[place] = change,
            None => self.0.push(change),
        }
        Ok(())
    }

    pub fn forget_after(&mut self, moves: usize) {
        self.0.truncate(self.made_by(moves).len());
    }
}
