//! The real binary in a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{CROUPIER, Folder};

/// The program writes this after each whole frame.
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
/// Only turns a screen that never comes into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

pub const ENTER: &str = "\r";
pub const ESCAPE: &str = "\x1b";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const END: &str = "\x1b[F";

pub struct Terminal {
    master: Box<dyn MasterPty>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    frames: Receiver<Vec<u8>>,
    pub screen: vt100::Parser,
    /// The terminal's modes before the program ran.
    modes: String,
}

pub fn words(arguments: &str) -> Vec<&str> {
    arguments.split_whitespace().collect()
}

fn cells(count: u16) -> std::num::NonZeroU16 {
    count.try_into().unwrap()
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..Default::default() }
}

impl Terminal {
    pub fn open(home: &Folder, args: &[&str]) -> Self {
        Self::with_env(home, args, ("NO_COLOR", ""))
    }

    pub fn with_env(home: &Folder, args: &[&str], (name, value): (&str, &str)) -> Self {
        let pty = native_pty_system().openpty(size(80, 24)).unwrap();
        let modes = format!("{:?}", pty.master.get_termios());
        let mut command = CommandBuilder::new(CROUPIER);
        command.args(args);
        command.env("CROUPIER_HOME", home.path(""));
        command.env(name, value);
        let child = pty.slave.spawn_command(command).unwrap();
        let (output, (sender, frames)) = (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut frame = Vec::new();
            for byte in std::io::BufReader::new(output).bytes().map_while(Result::ok) {
                frame.push(byte);
                if frame.ends_with(END_OF_FRAME) {
                    sender.send(std::mem::take(&mut frame)).ok();
                }
            }
            sender.send(frame).ok();
        });
        let keyboard = pty.master.take_writer().unwrap();
        let mut terminal = Self {
            master: pty.master,
            keyboard,
            child,
            frames,
            screen: vt100::Parser::new(cells(24), cells(80), 0),
            modes,
        };
        terminal.next_frame();
        terminal
    }

    pub fn text(&self) -> String {
        self.screen.screen().rows(0, 500).map(|row| row.trim_end().to_string() + "\n").collect()
    }

    #[track_caller]
    fn next_frame(&mut self) {
        let frame = self
            .frames
            .recv_timeout(PATIENCE)
            .unwrap_or_else(|_| panic!("no more frames after:\n{}", self.text()));
        self.screen.process(&frame);
    }

    /// Returns the screen, once it shows `text`.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        while !self.text().contains(text) {
            self.next_frame();
        }
        self.text()
    }

    /// Presses one key, and returns the screen once no computer and no hint is at work.
    #[track_caller]
    pub fn press(&mut self, key: &str) -> String {
        self.send(key);
        self.next_frame();
        let is_busy = |text: String| {
            text.contains("Esc stops") || text.contains(" is playing.") && !text.contains("Demo")
        };
        while is_busy(self.text()) {
            self.next_frame();
        }
        self.text()
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn type_in(&mut self, text: &str) -> String {
        text.chars().map(|key| self.press(&key.to_string())).last().unwrap()
    }

    /// Clicks the first place that shows `text`.
    pub fn click(&mut self, text: &str) -> String {
        let screen = self.text();
        let (y, row) = screen.lines().enumerate().find(|(_, row)| row.contains(text)).unwrap();
        let x = row[..row.find(text).unwrap()].chars().count();
        self.press(&format!("\x1b[<0;{};{}M", x + 1, y + 1))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.screen.screen_mut().set_size(cells(rows), cells(cols));
        self.master.resize(size(cols, rows)).unwrap();
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits for the program to end. Returns whether it left the terminal as it found it.
    pub fn is_restored(&mut self) -> bool {
        self.child.wait().unwrap();
        self.frames.iter().for_each(|frame| self.screen.process(&frame));
        let screen = self.screen.screen();
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !has_mouse
            && format!("{:?}", self.master.get_termios()) == self.modes
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal("KILL");
            self.child.wait().ok();
        }
    }
}

#[test]
fn the_program_ends_when_its_terminal_is_gone() {
    let (home, pty) = (Folder::new(), native_pty_system().openpty(size(80, 24)).unwrap());
    let mut command = CommandBuilder::new(CROUPIER);
    command.arg("play");
    command.env("CROUPIER_HOME", home.path(""));
    let mut child = pty.slave.spawn_command(command).unwrap();
    let mut output = std::io::BufReader::new(pty.master.try_clone_reader().unwrap()).bytes();
    output.find(|byte| matches!(byte, Ok(b'K'))).unwrap().unwrap();
    drop((output, pty));
    let has_ended = (0..PATIENCE.as_millis() / 10).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        child.try_wait().unwrap().is_some()
    });
    if !has_ended {
        child.kill().unwrap();
    }
    assert!(has_ended);
}
