//! Takes over the terminal, feeds the app its events, and gives the terminal back.

use std::io::{self, IsTerminal, stdout};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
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

pub(super) fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub(super) fn run(mut app: App<'_>) -> io::Result<ExitCode> {
    let was_signalled = Arc::new(AtomicBool::new(false));
    crate::cli::signals::catch(&was_signalled)?;
    let _tenancy = Tenancy;
    // Its own `Drop` would panic if the terminal is gone.
    let mut terminal = std::mem::ManuallyDrop::new(ratatui::try_init()?);
    execute!(stdout(), EnableMouseCapture)?;

    let input = Input::start(was_signalled)?;
    let (mut targets, mut last_move) = (Vec::new(), Instant::now());
    while !app.is_done && !input.has_ended() {
        // With no pause, the computers' moves would only flicker by.
        if app.delay() == Some(Duration::ZERO) && last_move.elapsed() < GLANCE {
            app.tick();
            continue;
        }
        execute!(stdout(), BeginSynchronizedUpdate)?;
        terminal.draw(|frame| targets = screen::draw(&app, frame))?;
        execute!(stdout(), EndSynchronizedUpdate)?;
        let (due, moves) = (app.delay().map(|delay| last_move + delay), app.session.moves());
        match input.next(due)? {
            Some(event) => handle(&mut app, &event, &targets),
            None if due.is_some() => {
                app.tick();
                last_move = Instant::now();
            }
            None => {}
        }
        if app.session.moves() != moves || due.is_none() {
            last_move = Instant::now();
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// A thread of its own reads the events, because that read never returns once the terminal is gone.
struct Input {
    events: Receiver<io::Result<Event>>,
    was_signalled: Arc<AtomicBool>,
}

impl Input {
    fn start(was_signalled: Arc<AtomicBool>) -> io::Result<Self> {
        let (sender, events) = mpsc::sync_channel(0);
        let is_noise = |event: &io::Result<Event>| matches!(event, Ok(Event::Mouse(mouse)) if mouse.kind != MouseEventKind::Down(MouseButton::Left));
        std::thread::Builder::new().spawn(move || {
            std::iter::repeat_with(event::read)
                .filter(|event| !is_noise(event))
                .try_for_each(|event| sender.send(event))
        })?;
        Ok(Self { events, was_signalled })
    }

    fn has_ended(&self) -> bool {
        self.was_signalled.load(Ordering::Relaxed) || !has_terminal()
    }

    /// `None` once `due` has come, or the input has ended.
    fn next(&self, due: Option<Instant>) -> io::Result<Option<Event>> {
        loop {
            let left = due.map_or(GLANCE, |due| due.saturating_duration_since(Instant::now()));
            match self.events.recv_timeout(left.min(GLANCE)) {
                Ok(event) => return event.map(Some),
                Err(_) if left.is_zero() || self.has_ended() => return Ok(None),
                Err(_) => {}
            }
        }
    }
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
