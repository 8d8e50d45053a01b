//! A record of moves that a reader can go back through, and the hundredths that fit a move into bytes.

use crate::{Input, Outcome, Play, Problem, Range, problem};

/// A play's first two numbers are its place in the record, and whether the truth is revealed.
#[derive(Clone)]
pub struct Track {
    /// The moves that `seek` has gone back over are included.
    bytes: Vec<u8>,
    /// The bytes in a move.
    width: usize,
    most: usize,
    pub now: usize,
    pub revealed: bool,
}

impl Track {
    /// At most `most` moves, each with one byte below each of `bounds`.
    pub fn read(play: &Play, bounds: &[usize], most: usize) -> Result<Self, Problem> {
        let (width, made) = (bounds.len(), play.moves.len() / bounds.len());
        let fits = |field: usize| {
            play.moves.iter().skip(field).step_by(width).all(|&byte| usize::from(byte) < bounds[field])
        };
        if made > most || made * width != play.moves.len() || !(0..width).all(fits) {
            return Err(Play::damaged());
        }
        let (now, revealed) = (play.count(0, made)?.unwrap_or(made), play.count(1, 1)? == Some(1));
        Ok(Self { bytes: play.moves.clone(), width, most, now, revealed })
    }

    pub fn play(&self, further_numbers: &[f64]) -> Play {
        Play {
            moves: self.bytes.clone(),
            numbers: [&[self.now as f64, self.revealed.into()], further_numbers].concat(),
        }
    }

    /// Every move, end to end.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn furthest(&self) -> usize {
        self.bytes.len() / self.width
    }

    /// The moves from the present to the limit.
    pub fn left(&self) -> usize {
        self.most - self.now
    }

    pub fn get(&self, at: usize) -> Option<&[u8]> {
        self.bytes.get(at * self.width..(at + 1) * self.width)
    }

    /// Refuses moves past the limit.
    pub fn admit(&self, moves: usize) -> Result<(), Problem> {
        if self.now + moves > self.most {
            return Err(problem!("problem.full", most = self.most, made = self.now));
        }
        Ok(())
    }

    /// What lay ahead is kept for as long as the same moves are made.
    pub fn record(&mut self, made: &[u8]) {
        if self.get(self.now) != Some(made) {
            self.forget_ahead();
            self.bytes.extend_from_slice(made);
        }
        self.now += 1;
    }

    pub fn forget_ahead(&mut self) {
        self.bytes.truncate(self.now * self.width);
    }

    /// Does `seek`, `reveal`, `new` or `reset`. After a seek the figure has to catch up.
    pub fn act(&mut self, action: &str, input: Input) -> Result<Outcome, Problem> {
        match action {
            "seek" => self.now = input.number(Range::whole(0.0, self.furthest() as f64))? as usize,
            "reveal" => self.revealed = input.flag()?,
            "new" => return Ok(Outcome::Reseed(&[])),
            _ => return Ok(Outcome::Restart(&[])),
        }
        Ok(Outcome::Done)
    }
}

/// A number as a count of hundredths, refused if it lies between two.
pub fn hundredths(number: f64) -> Result<f64, Problem> {
    let count = (100.0 * number).round();
    if (100.0 * number - count).abs() > 1e-6 {
        return Err(problem!("read.hundredths", item = number));
    }
    Ok(count)
}
