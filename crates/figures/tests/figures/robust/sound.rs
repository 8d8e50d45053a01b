//! What must hold of any figure and any refusal, whatever led to it.

use crate::support::*;
use bandit_kit::view::{Block, Chart};
use bandit_kit::{BOLD, Problem, Session};
use bandit_paint::{Stroke, Surface, lay_out};

/// Enough of a long computation to have results on show.
pub fn work_a_little(session: &mut Session) {
    for _ in 0..3 {
        if session.is_busy() {
            session.work();
        }
    }
}

pub fn assert_clear(problem: &Problem) {
    let message = problem.tell(&TEXT);
    assert!((10..2000).contains(&message.len()), "{message}");
}

/// Does an action, or else is refused clearly and loses nothing.
pub fn attempt(session: &mut Session, action: &str, value: &str) {
    println!("  {action} {value:.60}");
    let before = (session.snapshot(), session.state());
    if let Err(problem) = session.act(action, value) {
        assert_clear(&problem);
        assert!(before == (session.snapshot(), session.state()), "a refused {action} changed something");
    }
    work_a_little(session);
}

/// These are how Rust prints them; the tests type them in other ways.
fn assert_no_stray_number(text: &str) {
    // A formula's fault is named on purpose.
    let text = text.replace("not a number (NaN)", "");
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    assert!(!words.any(|word| matches!(word, "NaN" | "inf")), "{text}");
}

pub fn assert_drawable(chart: &Chart, width: f64) {
    for axis in [&chart.x, &chart.y] {
        let is_sound = axis.min.is_finite()
            && axis.max.is_finite()
            && axis.min != axis.max
            && (!axis.log || axis.min > 0.0);
        assert!(is_sound, "{}: {axis:?}", chart.id);
    }
    for mark in &chart.marks {
        assert!(mark.points.as_flattened().iter().all(|at| at.is_finite()), "{}: {mark:?}", chart.id);
    }
    for item in lay_out(chart, &Surface::estimated(width, chart.height), &TEXT).items {
        if let Stroke::Text { text, .. } = item.stroke
            && text != TEXT.get("arms.mark.nan")
        {
            assert_no_stray_number(&text);
        }
    }
}

pub fn assert_shown(session: &Session, width: f64, still: bool) {
    let view = session.view(&TEXT, width, still);
    for block in view.leaves() {
        match block {
            Block::Chart(chart) => assert_drawable(chart, width),
            Block::Sentence(sentence) if !session.is_busy() => {
                // A dash is how a missing number is set, which suits a table or a result still to come.
                assert!(
                    !sentence.split([' ', ',', '.', '%', '(', ')', BOLD]).any(|word| word == "–"),
                    "{sentence}"
                );
                assert_no_stray_number(sentence);
            }
            other => assert_no_stray_number(&format!("{other:?}")),
        }
    }
    assert_no_stray_number(&format!("{:?}", view.settings));
}

/// It can be drawn and exported, and its replay code opens to the same numbers.
pub fn assert_sound(session: &mut Session, width: f64) {
    work_a_little(session);
    assert_shown(session, width, false);
    let sheet = session.sheet();
    assert!(sheet.all_rows().iter().all(|row| row.len() == sheet.columns.len()));
    let snapshot = session.snapshot();
    let replayed = try_open(&snapshot.figure, &[("replay", &snapshot.to_code())]).unwrap();
    assert_eq!(replayed.snapshot(), snapshot);
    if !replayed.is_busy() && !session.is_busy() {
        let (replayed, own) = (replayed.state(), session.state());
        for (name, field) in own.fields() {
            assert_eq!(&replayed[name], field, "{name} differs in a replay");
        }
    }
}
