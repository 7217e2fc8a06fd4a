//! Opens the file, and makes sure that it is ours, sound and up to date before anything touches it.

use std::path::Path;
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use super::migration::{APPLICATION_ID, VERSION, migrate};

/// A file of up to so many pages is checked whole at each use. That would make a larger one ever
/// slower, so there SQLite checks each page as it reads it.
const PAGES_CHECKED_WHOLE: i64 = 64;
/// How long to wait for other processes.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    Read,
    Write,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Trouble {
    #[error("this file is damaged, or is no file of scores ({0}); it was left as it is")]
    Damaged(String),
    #[error(
        "this file has version {0}, from a newer Croupier than this, which reads {VERSION}; it was left as it is"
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
    connection.pragma_update(None, "cell_size_check", true)?;
    let mut transaction = connection.transaction_with_behavior(behaviour)?;
    match (checked_version(&transaction)?, access) {
        (VERSION, _) => {}
        (0, Access::Read) => return Ok(None),
        (version, Access::Write) => migrate(&transaction, version)?,
        (_, Access::Read) => {
            drop(transaction);
            // A file that cannot be written is still read, through a copy.
            if upgrade(&mut connection).is_err() {
                connection = copy_in_memory(&connection)?;
                upgrade(&mut connection)?;
            }
            transaction = connection.transaction()?;
        }
    }
    let result = work(&transaction)?;
    transaction.commit()?;
    Ok(Some(result))
}

/// Asks for the version again, since another process may have been quicker.
fn upgrade(connection: &mut Connection) -> Result<(), Trouble> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    migrate(&transaction, version(&transaction)?)?;
    Ok(transaction.commit()?)
}

fn copy_in_memory(file: &Connection) -> rusqlite::Result<Connection> {
    let mut copy = Connection::open_in_memory()?;
    Backup::new(file, &mut copy)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
    Ok(copy)
}

/// Fails unless the file is either empty, which is version 0, or ours and not too new.
fn version(transaction: &Transaction<'_>) -> Result<i32, Trouble> {
    let number = |query| transaction.query_row(query, [], |row| row.get::<_, i32>(0));
    match (
        number("PRAGMA application_id")?,
        number("PRAGMA user_version")?,
        number("SELECT count(*) FROM sqlite_schema")?,
    ) {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version @ 1..=VERSION, _) => Ok(version),
        (APPLICATION_ID, version, _) if version > VERSION => Err(Trouble::Newer(version)),
        _ => Err(Trouble::Damaged("another program's database".into())),
    }
}

/// Also looks for damage in all of a file that is small, or about to be migrated.
fn checked_version(transaction: &Transaction<'_>) -> Result<i32, Trouble> {
    let version = version(transaction)?;
    let pages: i64 = transaction.query_row("PRAGMA page_count", [], |row| row.get(0))?;
    if version == VERSION && pages > PAGES_CHECKED_WHOLE {
        return Ok(version);
    }
    match transaction.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? {
        finding if finding == "ok" => Ok(version),
        finding => Err(Trouble::Damaged(finding)),
    }
}
