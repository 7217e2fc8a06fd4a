//! A game as people read it: its score board and its moves.

pub(super) mod html;
pub(super) mod sheet;
pub(super) mod story;
pub(super) mod text;
