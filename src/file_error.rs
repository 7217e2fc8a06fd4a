use std::fmt;

/// What is wrong with a rule file, a config, a word list or a game record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileError {
    /// The line at fault, from 1, if one is.
    pub line: Option<usize>,
    /// The cause and the fix.
    pub message: String,
}

impl FileError {
    pub(crate) fn at(line: usize, message: impl fmt::Display) -> Self {
        Self { line: Some(line), message: message.to_string() }
    }

    pub(crate) fn whole(message: impl fmt::Display) -> Self {
        Self { line: None, message: message.to_string() }
    }

    /// The error as `FILE:LINE: MESSAGE`.
    pub(crate) fn in_file(&self, file: &str) -> String {
        match self.line {
            Some(line) => format!("{file}:{line}: {}", self.message),
            None => format!("{file}: {}", self.message),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for FileError {}
