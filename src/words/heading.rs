//! What a record says above its moves.

use super::{Shelf, WordList};

/// Kept so that a record can be written again as it came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Heading {
    /// One for each seat, or none.
    pub(crate) nicknames: Vec<String>,
    /// Each without its `#`, such as `title The final`.
    pub(crate) pragmas: Vec<String>,
}

impl Heading {
    /// The first word of a pragma, and the rest.
    pub(super) fn split(text: &str) -> (&str, &str) {
        text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
    }

    /// Whether what a record has `written` is `name`, in whatever case.
    pub(super) fn names(written: &str, name: &str) -> bool {
        written.to_lowercase() == name.to_lowercase()
    }

    /// The value of the last pragma of that name, unless it is empty.
    pub(super) fn value_in<'a>(pragmas: &'a [String], name: &str) -> Option<&'a str> {
        let mut all = pragmas.iter().map(|pragma| Self::split(pragma));
        all.rfind(|(own, value)| Self::names(own, name) && !value.is_empty())
            .map(|(_, value)| value)
    }

    pub(super) fn value_of(&self, name: &str) -> Option<&str> {
        Self::value_in(&self.pragmas, name)
    }

    pub(crate) fn title(&self) -> Option<&str> {
        self.value_of("title")
    }

    /// The texts of the notes and descriptions among these pragmas.
    pub(crate) fn notes_in<'a>(pragmas: impl IntoIterator<Item = &'a String>) -> Vec<String> {
        let is_prose =
            |name: &str| ["note", "description"].iter().any(|own| Self::names(name, own));
        let all = pragmas.into_iter().map(|pragma| Self::split(pragma));
        all.filter(|(name, text)| is_prose(name) && !text.is_empty())
            .map(|(_, text)| text.into())
            .collect()
    }

    /// The word list that `#lexicon` names, if it is on the shelf.
    pub(crate) fn own_list<'a>(&self, shelf: &'a Shelf) -> Option<&'a WordList> {
        let name = self.value_of("lexicon")?;
        shelf.all_lists().find(|list| Self::names(name, list.name()))
    }
}
