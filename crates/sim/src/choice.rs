//! From scores to arms: the one argmax, with fair ties, and the one way to explore at random.

use wide::{f32x4, u32x4};

use crate::lanes::first;
use crate::luck::{Dice, below, happens, threshold};

/// Slots of a decision's dice that are rolled here. Policies count theirs up from 0.
const TIE: u32 = u32::MAX;
const RANDOM_ARM: u32 = u32::MAX - 1;

/// Sets each group's choice to the row with the top score, uniformly among equals if ties are `fair`, and
/// otherwise the first of them.
pub fn best(scores: &[f32x4], arms: usize, fair: bool, dice: &[Dice], choices: &mut [u32x4]) {
    // With the usual numbers of arms known to the compiler, the loops over them unroll.
    match arms {
        2 => best_among(scores, 2, fair, dice, choices),
        4 => best_among(scores, 4, fair, dice, choices),
        _ => best_among(scores, arms, fair, dice, choices),
    }
}

#[inline(always)]
fn best_among(scores: &[f32x4], arms: usize, fair: bool, dice: &[Dice], choices: &mut [u32x4]) {
    let mut row = u32x4::ZERO;
    for ((choice, dice), scores) in choices.iter_mut().zip(dice).zip(scores.chunks_exact(arms)) {
        let first_row = row;
        let (mut top, mut runner_up, mut top_row) = (scores[0], f32x4::NEG_INFINITY, row);
        for &score in &scores[1..] {
            row += u32x4::ONE;
            top_row = top_row.max(score.simd_gt(top).to_bits() & row);
            runner_up = runner_up.fast_max(top.fast_min(score));
            top = top.fast_max(score);
        }
        row += u32x4::ONE;
        *choice = if top.simd_eq(runner_up).any() && fair {
            first_row + any_of(scores, top, *dice)
        } else {
            top_row
        };
    }
}

/// A uniformly random one of the arms that score `top`.
#[inline(always)]
fn any_of(scores: &[f32x4], top: f32x4, dice: Dice) -> u32x4 {
    // A true mask is −1, so subtracting it counts.
    let wanted = below(dice.roll(TIE), count(scores, top)).cast_signed();
    let (mut seen, mut arm) = (u32x4::ZERO, u32x4::splat(scores.len() as u32));
    for score in scores {
        seen -= score.simd_eq(top).to_bits();
        arm += seen.cast_signed().simd_gt(wanted).cast_unsigned();
    }
    arm
}

/// How many arms have this score.
#[inline(always)]
pub fn count(scores: &[f32x4], value: f32x4) -> u32x4 {
    scores.iter().fold(u32x4::ZERO, |count, score| count - score.simd_eq(value).to_bits())
}

/// A mask of the lanes that explore in this decision.
#[inline(always)]
pub fn explores(epsilon: f64, dice: Dice) -> u32x4 {
    happens(dice.0, u32x4::splat(threshold(epsilon)))
}

/// With probability `epsilon`, replaces a choice by a uniformly random arm.
pub fn explore(epsilon: f64, arms: usize, dice: &[Dice], choices: &mut [u32x4]) {
    let arms = u32x4::splat(arms as u32);
    let mut first_row = u32x4::ZERO;
    for (choice, &dice) in choices.iter_mut().zip(dice) {
        *choice = explores(epsilon, dice).select(first_row + below(dice.roll(RANDOM_ARM), arms), *choice);
        first_row += arms;
    }
}

/// Each arm's chance of being pulled in the first run, when a random pull has probability `epsilon`.
pub fn chances(scores: &[f32x4], fair: bool, epsilon: f64) -> Vec<f64> {
    let top = scores.iter().fold(f64::NEG_INFINITY, |top, score| top.max(first(*score)));
    let mut leaders: Vec<usize> = (0..scores.len()).filter(|&arm| first(scores[arm]) == top).collect();
    leaders.truncate(if fair { scores.len() } else { 1 });
    let mut chances = vec![epsilon / scores.len() as f64; scores.len()];
    leaders.iter().for_each(|&arm| chances[arm] += (1.0 - epsilon) / leaders.len() as f64);
    chances
}
