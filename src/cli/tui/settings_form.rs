//! The box that sets the players, their names and the delay.

use ratatui::crossterm::event::KeyCode;

use super::canvas::{fit, sentence, width_of};
use super::text_field::TextField;
use crate::cli::settings::{Choices, MAX_DELAY};
use crate::host::{Bot, Entrant, GameKind, MAX_NAME_CHARS};
use crate::text::printable;

const NAME_WIDTH: u16 = 30;
const DELAY_DIGITS: usize = MAX_DELAY.ilog10() as usize + 1;

pub(super) struct SettingsForm {
    game: GameKind,
    /// One for each seat that the game can have, with its bot's name unless a person plays.
    seats: Vec<(TextField, Option<&'static str>)>,
    count: usize,
    /// What the delay was, so that one which nobody set stays open.
    old_delay: Option<u32>,
    delay: TextField,
    demo_at_start: bool,
    focus: usize,
    /// Why it could not be saved.
    refusal: Option<String>,
}

#[derive(Clone, Copy)]
enum Field {
    Count,
    Seat(usize),
    Delay,
    Demo,
}

impl SettingsForm {
    /// `spare` takes any seat that is added.
    pub(super) fn new(
        game: GameKind,
        players: &[Entrant],
        spare: &Entrant,
        delay: Option<u32>,
        demo_at_start: bool,
    ) -> Self {
        let seat = |number| {
            let Entrant { name, bot, .. } = players.get(number).unwrap_or(spare);
            (TextField::holding(name.clone().unwrap_or_default()), bot.map(Bot::name))
        };
        let (fewest, most) = game.seats();
        Self {
            game,
            seats: (0..most).map(seat).collect(),
            count: players.len().clamp(fewest, most),
            old_delay: delay,
            delay: TextField::offering(delay.unwrap_or(0).to_string()),
            demo_at_start,
            focus: 0,
            refusal: None,
        }
    }

    fn fields(&self) -> Vec<Field> {
        let seats = (0..self.count).map(Field::Seat);
        [Field::Count].into_iter().chain(seats).chain([Field::Delay, Field::Demo]).collect()
    }

    pub(super) fn press(&mut self, key: KeyCode) {
        let (fields, (fewest, most)) = (self.fields(), self.game.seats());
        self.refusal = None;
        match (key, fields[self.focus]) {
            (KeyCode::Down | KeyCode::Tab, _) => self.focus = (self.focus + 1) % fields.len(),
            (KeyCode::Up | KeyCode::BackTab, _) => {
                self.focus = (self.focus + fields.len() - 1) % fields.len();
            }
            (KeyCode::Left, Field::Count) => self.count = fewest.max(self.count - 1),
            (KeyCode::Right, Field::Count) => self.count = most.min(self.count + 1),
            (KeyCode::Char(digit @ '0'..='9'), Field::Count) => {
                self.count = (digit as usize - '0' as usize).clamp(fewest, most);
            }
            (KeyCode::Left | KeyCode::Right, Field::Seat(seat)) => {
                let bots = Bot::all(self.game).into_iter().map(|bot| Some(bot.name()));
                let kinds: Vec<_> = [None].into_iter().chain(bots).collect();
                let (own, back) = (&mut self.seats[seat].1, kinds.len() - 1);
                let place = kinds.iter().position(|kind| kind == own).unwrap_or(0);
                *own = kinds[(place + if key == KeyCode::Left { back } else { 1 }) % kinds.len()];
            }
            (_, Field::Seat(seat)) => self.seats[seat].0.edit(key, MAX_NAME_CHARS),
            (KeyCode::Char('0'..='9') | KeyCode::Backspace, Field::Delay) => {
                self.delay.edit(key, DELAY_DIGITS);
            }
            (KeyCode::Left | KeyCode::Right | KeyCode::Char(' '), Field::Demo) => {
                self.demo_at_start ^= true;
            }
            _ => {}
        }
    }

    pub(super) fn choices(&self) -> Choices<'_> {
        let seats = self.seats[..self.count].iter();
        Choices {
            game: self.game,
            players: seats.map(|(name, bot)| (name.text().trim(), *bot)).collect(),
            delay: self
                .delay
                .text()
                .parse()
                .ok()
                .filter(|&own| own > 0 || self.old_delay.is_some()),
            demo_at_start: self.demo_at_start,
        }
    }

    pub(super) fn refuse(&mut self, why: &str) {
        self.refusal = Some(sentence(&printable(why)));
    }

    pub(super) fn text(&self) -> String {
        let line = |(place, field): (usize, Field)| {
            let (mark, cursor) = if place == self.focus { ('>', "_") } else { (' ', "") };
            let (label, choice) = match field {
                Field::Count => ("Players".into(), format!("< {} >", self.count)),
                Field::Seat(seat) => {
                    let (name, bot) = &self.seats[seat];
                    let usual = if bot.is_some() { "Computer" } else { "Player" };
                    let name = match name.text() {
                        "" => format!("{cursor}({usual} {})", seat + 1),
                        name => fit(name, NAME_WIDTH - 4) + cursor,
                    };
                    (format!("{}. {name}", seat + 1), format!("< {} >", bot.unwrap_or("person")))
                }
                Field::Delay => {
                    ("Computers' delay, in ms".into(), format!("{}{cursor}", self.delay.text()))
                }
                Field::Demo => (
                    "Demo at each start".into(),
                    if self.demo_at_start { "< yes >" } else { "< no >" }.into(),
                ),
            };
            let gap = " ".repeat(usize::from((NAME_WIDTH + 2).saturating_sub(width_of(&label))));
            format!("{mark} {label}{gap}{choice}\n")
        };
        let fields: String = self.fields().into_iter().enumerate().map(line).collect();
        let help = "Up and Down pick a line. Type, or press Left or Right.";
        format!("{fields}\n{}", self.refusal.as_deref().unwrap_or(help))
    }
}
