//! Takes over the terminal, feeds the app its events, and gives the terminal back.

use std::io::{self, stdout};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, MouseButton, MouseEventKind,
};
use ratatui::crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::crossterm::{cursor, execute};
use ratatui::layout::{Position, Rect};

use super::app::App;
use super::canvas::Target;
use super::screen;

/// How often a wait looks for a signal.
const GLANCE: Duration = Duration::from_millis(100);

/// Gives the terminal back when it is dropped, so on an error or a panic too.
struct Tenancy;

impl Drop for Tenancy {
    fn drop(&mut self) {
        // A terminal that is gone needs no restoring.
        let _ = execute!(stdout(), DisableMouseCapture, cursor::Show);
        let _ = ratatui::try_restore();
    }
}

pub(super) fn run(mut app: App<'_>) -> io::Result<ExitCode> {
    let was_signalled = Arc::new(AtomicBool::new(false));
    crate::cli::signals::catch(&was_signalled)?;
    let _tenancy = Tenancy;
    // Its own `Drop` would panic if the terminal is gone.
    let mut terminal = std::mem::ManuallyDrop::new(ratatui::try_init()?);
    execute!(stdout(), EnableMouseCapture)?;

    let (mut targets, mut last_move) = (Vec::new(), Instant::now());
    while !app.is_done && !was_signalled.load(Ordering::Relaxed) {
        // With no pause, the computers' moves would only flicker by.
        if app.delay() == Some(Duration::ZERO) && last_move.elapsed() < GLANCE {
            app.tick();
            continue;
        }
        execute!(stdout(), BeginSynchronizedUpdate)?;
        terminal.draw(|frame| targets = screen::draw(&app, frame))?;
        execute!(stdout(), EndSynchronizedUpdate)?;
        let (due, moves) = (app.delay().map(|delay| last_move + delay), app.session.moves());
        match next_event(due, &was_signalled)? {
            Some(event) => handle(&mut app, &event, &targets),
            None if due.is_some() => app.tick(),
            None => {}
        }
        if app.session.moves() != moves || due.is_none() {
            last_move = Instant::now();
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// `None` once `due` has come, or a signal.
fn next_event(due: Option<Instant>, was_signalled: &AtomicBool) -> io::Result<Option<Event>> {
    while !was_signalled.load(Ordering::Relaxed) {
        let left = due.map_or(GLANCE, |due| due.saturating_duration_since(Instant::now()));
        if event::poll(left.min(GLANCE))? {
            match event::read()? {
                Event::Mouse(mouse) if mouse.kind != MouseEventKind::Down(MouseButton::Left) => {}
                event => return Ok(Some(event)),
            }
        }
        if left.is_zero() {
            break;
        }
    }
    Ok(None)
}

fn handle(app: &mut App<'_>, event: &Event, targets: &[(Rect, Target)]) {
    match event {
        Event::Key(key) if !key.is_release() => app.press(*key),
        Event::Mouse(mouse) => {
            let hit = targets
                .iter()
                .find(|(area, _)| area.contains(Position::new(mouse.column, mouse.row)));
            app.click(hit.map(|&(_, target)| target));
        }
        _ => {}
    }
}
