//! The file that a conversion writes.

use std::io;
use std::path::{Path, PathBuf};

use super::files;

#[derive(clap::Args)]
pub(super) struct OutputArgs {
    /// The file to write; - is stdout
    output: Option<PathBuf>,

    /// The same as OUTPUT, but it may replace a file with the input's extension
    #[arg(long = "output", short = 'o', value_name = "FILE", conflicts_with = "output")]
    named_output: Option<PathBuf>,
}

impl OutputArgs {
    /// A conversion loses something, so it must not take the place of its source, nor of a second
    /// source that a wildcard brought.
    pub(super) fn path(&self, input: Option<&Path>) -> io::Result<Option<&Path>> {
        let path = self.output.as_deref().or(self.named_output.as_deref());
        let Some((input, output)) = input.zip(path.filter(|path| path.is_file())) else {
            return Ok(path);
        };
        if input.canonicalize().ok() == Some(output.canonicalize()?) {
            return Err(files::failure(output, "this is the input too; write to another file"));
        }
        let is_alike = output.extension().is_some() && output.extension() == input.extension();
        if is_alike && self.output.is_some() {
            let why = "this looks like a second input; give one at a time, or name it with \
                --output to replace it";
            return Err(files::failure(output, why));
        }
        Ok(path)
    }
}
