//! Many runs of several methods on the same luck, computed in slices.
//!
//! Runs are cut into blocks whose sizes depend on the arms, horizon and runs alone. Each method plays each
//! block apart from all else, and blocks are merged in order, so no result depends on the slicing,
//! or on which thread played what.

mod block;
mod moments;
mod part;
mod results;
mod times;

use crate::formula::Fault;
use crate::method::Method;
use crate::seed::Seed;
use crate::world::Arms;
use block::Block;
pub use part::Part;
pub use results::Curve;
use results::Results;
use std::ops::Range;

/// What to compare. The default is the classroom problem, with no methods.
#[derive(Clone, Debug, PartialEq)]
pub struct Spec {
    /// The arms; by default Bernoulli with means 0.2, 0.4, 0.6 and 0.8.
    pub arms: Arms,
    /// Pulls in a run; by default 5000.
    pub horizon: u32,
    /// Runs of each method; by default 100.
    pub runs: u32,
    /// The methods.
    pub methods: Vec<Method>,
    /// The source of all luck.
    pub seed: Seed,
}

impl Default for Spec {
    fn default() -> Spec {
        let arms = Arms::bernoulli(&[0.2, 0.4, 0.6, 0.8]);
        Spec { arms, horizon: 5000, runs: 100, methods: Vec::new(), seed: Seed::default() }
    }
}

/// A comparison under way.
#[derive(Clone)]
pub struct Comparison {
    spec: Spec,
    times: Vec<u32>,
    /// The first run of each block, and then the number of runs.
    bounds: Vec<u32>,
    /// Each method's finished runs.
    totals: Vec<Results>,
    /// The blocks merged so far, and the next one once begun. The methods take turns.
    merged: u32,
    block: Option<Block>,
    pulls_done: u64,
    fault: Option<Fault>,
}

impl Comparison {
    /// Sets a comparison up, and simulates nothing yet.
    pub fn new(spec: Spec) -> Comparison {
        let (times, totals) = (times::up_to(spec.horizon), vec![Results::default(); spec.methods.len()]);
        Comparison {
            bounds: block::bounds(&spec),
            spec,
            times,
            totals,
            merged: 0,
            block: None,
            pulls_done: 0,
            fault: None,
        }
    }

    /// What is being compared.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// Simulates `pulls` more pulls, rounded up to a whole step of a block (at most 96 pulls).
    pub fn advance(&mut self, pulls: u64) {
        let goal = self.pulls_done.saturating_add(pulls).min(self.pulls_in_all());
        while self.pulls_done < goal && self.fault.is_none() {
            let mut block = self.block.take().unwrap_or_else(|| self.begin(self.merged));
            self.pulls_done += block.advance(goal - self.pulls_done, &self.times);
            self.fault = block.take_fault();
            if block.results.len() == self.times.len() && self.fault.is_none() {
                self.merge(&block.results);
            } else {
                self.block = Some(block);
            }
        }
    }

    /// The numbers of the parts still to do. A part is one method's block of runs, and needs no other.
    pub fn parts(&self) -> Range<u32> {
        self.merged..((self.bounds.len() - 1) * self.totals.len()) as u32
    }

    /// One of the [`parts`](Self::parts), to be played elsewhere.
    pub fn part(&self, number: u32) -> Part {
        Part { block: self.begin(number), times: self.times.clone() }
    }

    /// Takes what the first of the [`parts`](Self::parts) came to, in place of playing it.
    ///
    /// # Panics
    /// If the numbers are too few to be that part's.
    pub fn take_part(&mut self, numbers: &[f64]) {
        let (_, runs) = self.runs_of(self.merged);
        self.merge(&Results::from_numbers(numbers, runs, self.times.len()));
    }

    /// The formula's value that was not a number, and that ended the comparison early.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Whether every run has finished, or a [`fault`](Self::fault) has ended them.
    pub fn is_done(&self) -> bool {
        self.pulls_done == self.pulls_in_all() || self.fault.is_some()
    }

    /// The share of all pulls that have been simulated.
    pub fn progress(&self) -> f64 {
        if self.is_done() { 1.0 } else { self.pulls_done as f64 / self.pulls_in_all() as f64 }
    }

    /// The pull counts at which curves are measured, rising from 1 to the horizon. They are dense on
    /// both a linear and a logarithmic axis, and include every power of ten.
    pub fn times(&self) -> &[u32] {
        &self.times
    }

    /// Each method's curve, from the runs finished so far.
    pub fn curves(&self) -> Vec<Curve> {
        self.totals.iter().map(Results::curve).collect()
    }

    fn turn(&self, part: u32) -> usize {
        part as usize % self.totals.len()
    }

    /// A part's first run, and how many it has.
    fn runs_of(&self, part: u32) -> (u32, u32) {
        let block = part as usize / self.totals.len();
        (self.bounds[block], self.bounds[block + 1] - self.bounds[block])
    }

    fn begin(&self, part: u32) -> Block {
        let (first_run, runs) = self.runs_of(part);
        Block::new(&self.spec, &self.spec.methods[self.turn(part)], first_run, runs, self.times.len())
    }

    fn merge(&mut self, results: &Results) {
        let turn = self.turn(self.merged);
        self.totals[turn].merge(results);
        let runs: u64 = self.totals.iter().map(|total| u64::from(total.runs())).sum();
        (self.merged, self.block) = (self.merged + 1, None);
        self.pulls_done = runs * u64::from(self.spec.horizon);
    }

    fn pulls_in_all(&self) -> u64 {
        (u64::from(self.spec.horizon) * u64::from(self.spec.runs)).saturating_mul(self.totals.len() as u64)
    }
}
