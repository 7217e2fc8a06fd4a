//! Lines in and out. Other Python threads run while the engine works, or is waited for.

use std::ffi::OsString;
use std::sync::{Mutex, MutexGuard, PoisonError};

use croupier::python::Session;
use pyo3::prelude::*;

#[pyclass(frozen, module = "_croupier")]
pub(crate) struct Engine {
    session: Option<Mutex<Session>>,
    /// The process that started it. A fork has none of its threads, and perhaps their locks.
    #[pyo3(get)]
    pid: u32,
}

#[pymethods]
impl Engine {
    #[new]
    fn new(py: Python<'_>, flags: Vec<OsString>) -> PyResult<Self> {
        let session = py.detach(|| Session::start(flags))?;
        Ok(Self { session: Some(session.into()), pid: std::process::id() })
    }

    /// An event for each line, as far as the engine lasts.
    fn answer(&self, py: Python<'_>, lines: &[u8]) -> Vec<Vec<u8>> {
        py.detach(|| {
            let Some(mut session) = self.lock() else { return Vec::new() };
            let lines = lines.split_inclusive(|&byte| byte == b'\n');
            lines.map_while(|line| session.answer(line.strip_suffix(b"\n")?)).collect()
        })
    }

    fn close(&self, py: Python<'_>) {
        py.detach(|| self.lock().map(|mut session| session.close()));
    }
}

impl Engine {
    /// `None` in a fork.
    fn lock(&self) -> Option<MutexGuard<'_, Session>> {
        let session = self.session.as_ref().filter(|_| self.pid == std::process::id())?;
        Some(session.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        if let Some(mut session) = self.lock() {
            return session.close();
        }
        std::mem::forget(self.session.take());
    }
}
