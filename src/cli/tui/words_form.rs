//! The boxes that take a word move in notation, a real rack, or the verdict on a challenge.

use ratatui::crossterm::event::KeyCode;

use super::canvas::sentence;
use super::text_field::TextField;
use crate::Seat;
use crate::text::{join, printable};
use crate::words::notation::{read_rack, write_rack};
use crate::words::{Details, Move, Tiles, View, WordGame};

/// A full row of tiles in brackets, with its start and its points.
const MOST_CHARS: usize = 100;

pub(super) struct WordsForm {
    kind: Kind,
    pub(super) title: String,
    question: String,
    answer: TextField,
    /// Why the table refused it.
    refusal: Option<String>,
}

#[derive(Clone, Copy)]
enum Kind {
    Move,
    Rack(Seat),
    Verdict,
}

impl WordsForm {
    pub(super) fn for_move(has_real_tiles: bool) -> Self {
        let question = match has_real_tiles {
            true => {
                "8D RETAINs plays across, with a small letter for a blank.\n\
                D8 RETAINs 64 plays down, for the points on the sheet.\n\
                -QV exchanges those tiles, -2 two unseen ones, and - passes."
            }
            false => {
                "8D RETAINs plays across, with a small letter for a blank.\n\
                D8 RETAINs plays down, -QV exchanges, and - passes."
            }
        };
        Self::new(Kind::Move, "Move".into(), question.into(), String::new())
    }

    pub(super) fn for_rack(game: &WordGame, seat: Seat, name: &str) -> Self {
        let question = "Type all its tiles that you know, with ? for a blank, or _ for none.\n\
            Tab goes to the next player.";
        let known = write_rack(&game.config().alphabet, game.rack(seat).iter());
        Self::new(Kind::Rack(seat), format!("Rack of {name}"), question.into(), known)
    }

    /// The players may go by another word list.
    pub(super) fn for_verdict(game: &WordGame) -> Option<Self> {
        let (kit, score) = (&game.setup().kit, game.contested()?);
        let (finding, offered) = match kit.unknown_words(score) {
            unknown if unknown.is_empty() => (
                format!("has {}", join(score.words.iter().map(|own| own.word.to_uppercase()))),
                "n",
            ),
            unknown => (format!("lacks {}", join(unknown).to_uppercase()), "y"),
        };
        let finding = printable(&format!("The list {} {finding}.", kit.list_name()));
        let question = format!("{finding}\nDid the play come off? Type y or n.");
        Some(Self::new(Kind::Verdict, "Challenge".into(), question, offered.into()))
    }

    fn new(kind: Kind, title: String, question: String, offered: String) -> Self {
        Self { kind, title, question, answer: TextField::offering(offered), refusal: None }
    }

    /// The seat whose rack it asks for.
    pub(super) fn seat(&self) -> Option<Seat> {
        if let Kind::Rack(seat) = self.kind { Some(seat) } else { None }
    }

    pub(super) fn edit(&mut self, key: KeyCode) {
        self.refusal = None;
        self.answer.edit(key, MOST_CHARS);
    }

    pub(super) fn read(&self, view: &View) -> Result<(Move, Details), String> {
        let (text, details) = (self.answer.text().trim(), Details::default());
        match self.kind {
            Kind::Move => read_move(text, view),
            Kind::Rack(seat) => {
                let tiles = read_rack(&view.config().alphabet, &text.replace(' ', ""));
                Ok((Move::Rack(seat, tiles.map_err(|why| why.to_string())?), details))
            }
            Kind::Verdict => match text.to_lowercase().as_str() {
                "y" | "yes" => Ok((Move::Challenge, Details { upheld: Some(true), ..details })),
                "n" | "no" => Ok((Move::Challenge, Details { upheld: Some(false), ..details })),
                _ => Err("type y or n".into()),
            },
        }
    }

    pub(super) fn refuse(&mut self, why: &str) {
        self.refusal = Some(sentence(&printable(why)));
    }

    pub(super) fn text(&self) -> String {
        let refusal = self.refusal.as_ref().map(|why| format!("\n\n{why}.")).unwrap_or_default();
        format!("{}\n\n> {}_{refusal}", self.question, printable(self.answer.text()))
    }
}

fn read_move(text: &str, view: &View) -> Result<(Move, Details), String> {
    let count = text.strip_prefix('-').and_then(|count| count.trim().parse().ok());
    let (play, points) = text.rsplit_once(' ').filter(|_| count.is_none()).unzip();
    let points = points.and_then(|own| own.parse::<u16>().ok()).map(i32::from);
    let details = Details { count, points, ..Details::default() };
    let action = match details.count {
        Some(_) => Ok(Move::Exchange(Tiles::default())),
        None => view.read_move(play.filter(|_| details.points.is_some()).unwrap_or(text)),
    };
    Ok((action.map_err(|why| why.to_string())?, details))
}
