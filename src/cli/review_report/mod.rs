//! A review as people read it.

mod chart;
pub(super) mod html;
mod lessons;
pub(super) mod text;

use crate::arena::review::Decision;
use crate::game::Mark;
use crate::host::Goal;
use crate::protocol::values::Vocabulary;
use crate::text::join;

const NOT_FINISHED: &str = " (not finished)";

/// Points, or under the goal to win a percentage.
fn figure(goal: Goal, value: impl Into<f64>, is_estimate: bool) -> String {
    let (value, sign) = (value.into(), if is_estimate { "~" } else { "" });
    match goal {
        Goal::Score => format!("{sign}{value:.2}"),
        _ => format!("{sign}{:.1}%", 100.0 * value),
    }
}

/// The loss of a mistake, with any error.
fn loss(goal: Goal, decision: &Decision) -> String {
    let error = decision.error.filter(|&own| own > 0.0).map(|own| format!(" ± {:.1}", 100.0 * own));
    figure(goal, decision.loss, decision.estimate) + &error.unwrap_or_default()
}

fn marks(decision: &Decision) -> String {
    join(decision.marks.iter().map(|mark| match mark.0 {
        Mark::Phony => format!("phony ({})", join(&decision.unknown)),
        mark => mark.name().replace('_', " "),
    }))
}
