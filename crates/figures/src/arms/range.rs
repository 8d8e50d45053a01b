//! The ends of the main picture's axis. They depend on nothing that is hidden, and each grows as soon as a
//! mark needs the room, but shrinks only once well clear.

use super::model::Model;
use bandit_kit::view::round_up;

/// The floor and the ceiling.
pub fn fit(model: &Model) -> (f64, f64) {
    let (scores, is_gaussian) = (model.shown_decision().arms, model.is_gaussian());
    let mut shown = if model.track.revealed { model.game.means().to_vec() } else { Vec::new() };
    for (score, tally) in scores.iter().zip(model.game.tallies()) {
        let radius = score.radius.filter(|_| is_gaussian).unwrap_or(0.0);
        let value = score.index.or(score.theta).unwrap_or(0.0);
        shown.extend([
            score.estimate - radius,
            score.estimate + radius,
            value,
            tally.wins / f64::from(tally.pulls),
        ]);
    }
    let has_bonus = scores.iter().any(|score| score.bonus.is_some());
    let end = |sign: f64, before: f64, least: f64| {
        let furthest = shown.iter().map(|at| sign * at).filter(|at| at.is_finite()).fold(least, f64::max);
        let margins = match (is_gaussian, has_bonus && sign > 0.0) {
            (false, false) if furthest <= least + 1e-6 => return least,
            (false, _) => [1.05, 1.2],
            (true, _) => [1.1, if furthest > least { 2.0 } else { 1.1 }],
        };
        let [needed, ample] = margins.map(|margin| round_up(furthest * margin));
        sign * (sign * before).clamp(needed, ample)
    };
    let (below, above) = if is_gaussian { (1.8, 1.8) } else { (0.0, 1.0) };
    (end(-1.0, model.floor, below), end(1.0, model.ceiling, above))
}
