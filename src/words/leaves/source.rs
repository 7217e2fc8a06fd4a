//! A file of leaves in any of its formats.

use std::borrow::Cow;

use super::listed::{self, Listed};
use super::{Leaves, LeavesFile};
use crate::encoding;
use crate::words::{Config, FileError};

/// A file as far as it can be read without knowing its config.
pub(crate) enum Source<'a> {
    Trained(LeavesFile),
    Klv(&'a [u8]),
    Csv(Cow<'a, str>),
}

impl<'a> Source<'a> {
    pub(crate) fn read(bytes: &'a [u8]) -> Result<Self, FileError> {
        if listed::is_klv(bytes) {
            return Ok(Self::Klv(bytes));
        }
        let text = encoding::decode(bytes, None).map_err(|why| FileError::at(why.line, why))?;
        match text.trim_start().starts_with('{') {
            true => LeavesFile::read(&text).map(Self::Trained),
            false => Ok(Self::Csv(text)),
        }
    }

    /// The name of the config that it is for, if it says.
    pub(crate) fn rules(&self) -> Option<&str> {
        if let Self::Trained(file) = self { Some(&file.rules) } else { None }
    }

    pub(crate) fn leaves(&self, config: &Config) -> Result<Leaves, FileError> {
        let listed = match self {
            Self::Trained(file) => return file.leaves(config),
            Self::Klv(bytes) => {
                Listed::of_klv(bytes, &config.alphabet).map_err(FileError::whole)?
            }
            Self::Csv(text) => Listed::of_csv(text, &config.alphabet)?,
        };
        // Such a file does not say what a turn earns.
        let Leaves { groups, turn, .. } = *Leaves::built_in(config, |_| true);
        Ok(Leaves { listed: Some(listed), ..Leaves::new(groups, Vec::new(), turn) })
    }
}
