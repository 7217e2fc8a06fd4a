//! One figure of each player with its interval, as SVG.

use unicode_truncate::UnicodeTruncateStr;

use crate::arena::report::Interval;
use crate::cli::html::escape;
use crate::text::printable;

const WIDTH: f64 = 520.0;
const LINE: f64 = 20.0;
/// Where the scale begins and ends.
const LEFT: f64 = 170.0;
const RIGHT: f64 = WIDTH - 20.0;
const NAME_COLUMNS: usize = 20;

pub(super) struct Point<'a> {
    pub(super) name: &'a str,
    pub(super) value: f64,
    pub(super) interval: Interval,
}

/// `None` without any point.
pub(super) fn plot(title: &str, points: &[Point<'_>]) -> Option<String> {
    let ends = || points.iter().flat_map(|point| point.interval.unwrap_or([point.value; 2]));
    let (low, high) = (ends().reduce(f64::min)?, ends().reduce(f64::max)?);
    let step = tick_step((high - low).max(5.0));
    let (first, last) = ((low / step).floor() as i64, (high / step).floor() as i64 + 1);
    let x =
        |value: f64| LEFT + (RIGHT - LEFT) * (value / step - first as f64) / (last - first) as f64;
    let bottom = LINE * points.len() as f64;
    let tick = |tick: i64| {
        let value = tick as f64 * step;
        let (x, y) = (x(value), bottom + 15.0);
        format!(
            r#"<path class="grid" d="M{x:.1} 0V{bottom}"/><text x="{x:.1}" y="{y}" text-anchor="middle">{value}</text>"#
        )
    };
    let line = |(row, &Point { name, value, interval }): (usize, &Point<'_>)| {
        let y = LINE * (row as f64 + 0.5);
        let bar = |[low, high]: [f64; 2]| {
            format!(r#"<path class="interval" d="M{:.1} {y}H{:.1}"/>"#, x(low), x(high))
        };
        format!(
            r#"<g><title>{}: {value:.1}</title><text x="{}" y="{}" text-anchor="end">{}</text>{}<circle cx="{:.1}" cy="{y}" r="4"/></g>"#,
            escape(name),
            LEFT - 10.0,
            y + 4.0,
            escape(&shortened(name)),
            interval.map(bar).unwrap_or_default(),
            x(value),
        )
    };
    let marks = (first..=last).map(tick).chain(points.iter().enumerate().map(line));
    Some(format!(
        "<figure><figcaption>{title}</figcaption>\n<svg viewBox=\"0 0 {WIDTH} {}\" role=\"img\" aria-label=\"{title}\">\n{}\n</svg></figure>\n",
        bottom + LINE,
        Vec::from_iter(marks).join("\n"),
    ))
}

/// A round number that cuts `span` into at most six parts.
fn tick_step(span: f64) -> f64 {
    let steps = (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|own| own * 10_f64.powi(power)));
    { steps }.find(|step| span <= 6.0 * step).unwrap_or(span)
}

fn shortened(name: &str) -> String {
    let name = printable(name);
    let start = name.unicode_truncate(NAME_COLUMNS).0;
    if start.len() < name.len() { format!("{start}…") } else { name }
}
