//! The course of a game, as SVG.

use crate::cli::html::escape;

const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 150.0;
/// The room for the scale's figures.
const LEFT: f64 = 40.0;
const TOP: f64 = 10.0;

/// One seat's figure after each number of moves.
pub(super) struct Series<'a> {
    pub(super) seat: usize,
    pub(super) name: &'a str,
    pub(super) points: Vec<(usize, f64)>,
}

/// The scale reaches at least `most`, and `unit` follows its figures.
pub(super) fn chart(title: &str, series: &[Series<'_>], most: f64, unit: &str) -> String {
    let points = || series.iter().flat_map(|own| own.points.iter().copied());
    let last = points().map(|point| point.0).max().unwrap_or(0).max(1);
    let round = |figure: f64| (figure / 100.0).ceil() * 100.0;
    let high = round(points().map(|point| point.1).fold(most, f64::max));
    let low = 0.0 - round(points().map(|point| -point.1).fold(0.0, f64::max));
    let x = |moves: usize| LEFT + (WIDTH - LEFT - TOP) * moves as f64 / last as f64;
    let y = |figure: f64| TOP + HEIGHT * (high - figure) / (high - low);
    let rule = |figure: f64| {
        let (y, end) = (y(figure), x(last));
        format!(
            r#"<path class="grid" d="M{LEFT} {y:.1}H{end}"/><text x="{}" y="{:.1}">{figure}{unit}</text>"#,
            LEFT - 6.0,
            y + 4.0
        )
    };
    let line = |own: &Series<'_>| {
        let point = |&(moves, figure): &(usize, f64)| format!("{:.1},{:.1} ", x(moves), y(figure));
        format!(
            r#"<polyline class="seat{}" points="{}"/>"#,
            own.seat,
            own.points.iter().map(point).collect::<String>()
        )
    };
    let key = |own: &Series<'_>| {
        format!(r#" <span class="key seat{}">{}</span>"#, own.seat, escape(own.name))
    };
    format!(
        "<figure><figcaption><b>{title}</b>{}</figcaption>\n<svg viewBox=\"0 0 {WIDTH} {bottom}\" role=\"img\" aria-label=\"{title}\">\n{}\n{}\n\
         <text x=\"{}\" y=\"{}\">move {last}</text></svg></figure>\n",
        series.iter().map(key).collect::<String>(),
        [low, (low + high) / 2.0, high].map(rule).concat(),
        series.iter().map(line).collect::<String>(),
        x(last),
        HEIGHT + TOP + 16.0,
        bottom = HEIGHT + TOP + 20.0,
    )
}
