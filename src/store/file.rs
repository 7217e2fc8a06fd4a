//! Opens the file, and makes sure that it is ours and sound before anything touches it.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

/// "Crpr", which marks the file as Croupier's.
const APPLICATION_ID: i32 = 0x4372_7072;
const VERSION: i32 = 1;
/// How long to wait for other processes.
const PATIENCE: Duration = Duration::from_secs(20);
const UNTOUCHED: &str =
    "it was left as it is; move it away, or give another with --player-data-file";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    Read,
    Write,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Trouble {
    #[error("this file is damaged, or is no file of scores ({0}); {UNTOUCHED}")]
    Damaged(String),
    #[error(
        "this file has version {0}, from a newer Croupier than this, which reads {VERSION}; {UNTOUCHED}"
    )]
    Newer(i32),
    #[error("cannot use this file: {0}")]
    Unusable(String),
}

impl From<rusqlite::Error> for Trouble {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            Some(_) => Self::Unusable(error.to_string()),
        }
    }
}

/// `None` if there is nothing to read.
pub(super) fn transact<T>(
    path: &Path,
    access: Access,
    work: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<T>,
) -> Result<Option<T>, Trouble> {
    let unusable = |error: std::io::Error| Trouble::Unusable(error.to_string());
    // SQLite gives names such as `:memory:` and `file:x` a meaning of their own.
    let path = std::path::absolute(path).map_err(unusable)?;
    let behaviour = match (access, path.metadata().map(|metadata| metadata.len())) {
        // SQLite would take a file of one byte for an empty one.
        (_, Ok(1)) => return Err(Trouble::Damaged("it has one byte".into())),
        (Access::Read, Err(error)) if error.kind() == std::io::ErrorKind::NotFound => {
            return Ok(None);
        }
        (Access::Read, _) => TransactionBehavior::Deferred,
        (Access::Write, _) => {
            path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(unusable)?;
            TransactionBehavior::Immediate
        }
    };
    // Even a reader may have to roll back what a killed writer left.
    let mut connection = Connection::open_with_flags(
        &path,
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE,
    )?;
    connection.busy_timeout(PATIENCE)?;
    let transaction = connection.transaction_with_behavior(behaviour)?;
    match (is_empty(&transaction)?, access) {
        (true, Access::Read) => return Ok(None),
        (true, Access::Write) => {
            transaction.execute_batch(include_str!("schema.sql"))?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", VERSION)?;
        }
        (false, _) => {}
    }
    let result = work(&transaction)?;
    transaction.commit()?;
    Ok(Some(result))
}

/// Fails unless the file is either empty or a sound one of this version.
fn is_empty(transaction: &Transaction<'_>) -> Result<bool, Trouble> {
    let number = |query| transaction.query_row(query, [], |row| row.get::<_, i32>(0));
    match (
        number("PRAGMA application_id")?,
        number("PRAGMA user_version")?,
        number("SELECT count(*) FROM sqlite_schema")?,
    ) {
        (0, 0, 0) => Ok(true),
        (APPLICATION_ID, VERSION, _) => {
            match transaction
                .query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))?
            {
                finding if finding == "ok" => Ok(false),
                finding => Err(Trouble::Damaged(finding)),
            }
        }
        (APPLICATION_ID, version, _) if version > VERSION => Err(Trouble::Newer(version)),
        _ => Err(Trouble::Damaged("another program's database".into())),
    }
}
