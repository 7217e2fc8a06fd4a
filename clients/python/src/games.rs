//! The games of an environment, to and from NumPy. Other Python threads run while they step.

use std::path::PathBuf;

use croupier::python::{self as native, Actions, Error, Options, Saved};
use numpy::ndarray::Array2;
use numpy::{Element, IntoPyArray, PyArray1, PyArray2, PyReadonlyArray1};
use pyo3::exceptions::{PyException, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(_croupier, Refused, PyException, "Holds the engine's error event.");

/// One value for each game.
type Column<'py, T> = Bound<'py, PyArray1<T>>;
/// One row for each game.
type Rows<'py, T> = Bound<'py, PyArray2<T>>;
type Stepped<'py> = (Column<'py, f64>, Column<'py, bool>, Column<'py, bool>, Column<'py, bool>);
type Arguments = (String, usize, bool, Option<u64>, Option<PathBuf>);

#[pyclass(module = "_croupier")]
pub(crate) struct Games(native::Games);

#[pymethods]
impl Games {
    #[new]
    fn new(
        py: Python<'_>,
        new_game: String,
        count: usize,
        rewards_win: bool,
        most_steps: Option<u64>,
        log_dir: Option<PathBuf>,
    ) -> PyResult<Self> {
        let options = Options { new_game, count, rewards_win, most_steps, log_dir };
        py.detach(|| native::Games::new(options)).map(Self).map_err(raised)
    }

    #[getter]
    fn rows(&self) -> Vec<&str> {
        self.0.rows()
    }

    #[getter]
    fn holds(&self) -> usize {
        self.0.holds()
    }

    #[getter]
    fn width(&self) -> usize {
        self.0.width()
    }

    fn restart(
        &mut self,
        py: Python<'_>,
        games: Vec<usize>,
        draw_seeds: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let seeds = self.seeds_for(&games, draw_seeds)?;
        py.detach(|| self.0.restart(&games, &seeds)).map_err(raised)
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
        draw_seeds: &Bound<'py, PyAny>,
    ) -> PyResult<Stepped<'py>> {
        let actions = self.check(&actions)?;
        let seeds = self.seeds_for(&self.0.ended(), draw_seeds)?;
        let (rewards, over, cut_short, illegal) = py.detach(|| self.0.step(&actions, &seeds));
        let [over, cut_short, illegal] = [over, cut_short, illegal].map(|own| own.into_pyarray(py));
        Ok((rewards.into_pyarray(py), over, cut_short, illegal))
    }

    fn observe<'py>(
        &self,
        py: Python<'py>,
        seat: usize,
    ) -> PyResult<(Rows<'py, f32>, Rows<'py, i8>, Column<'py, i64>)> {
        let (observations, masks, totals) = self.0.observe(seat).map_err(raised)?;
        Ok((self.by_game(py, observations), self.by_game(py, masks), totals.into_pyarray(py)))
    }

    fn values<'py>(
        &mut self,
        py: Python<'py>,
    ) -> (Rows<'py, f64>, Column<'py, i64>, Column<'py, bool>) {
        let (values, best, exact) = py.detach(|| self.0.values().clone());
        (self.by_game(py, values), best.into_pyarray(py), exact.into_pyarray(py))
    }

    fn regrets<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<(Column<'py, f64>, Column<'py, bool>)> {
        let actions = self.check(&actions)?;
        let (regrets, exact) = py.detach(|| self.0.regrets(&actions));
        Ok((regrets.into_pyarray(py), exact.into_pyarray(py)))
    }

    fn standings(&self) -> Vec<native::Standing> {
        self.0.standings()
    }

    fn render(&self) -> Vec<String> {
        self.0.render()
    }

    fn close(&mut self) -> PyResult<()> {
        self.0.close().map_err(raised)
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        Self(self.0.clone())
    }

    fn __getnewargs__(&self) -> Arguments {
        let Options { new_game, count, rewards_win, most_steps, log_dir } =
            self.0.options().clone();
        (new_game, count, rewards_win, most_steps, log_dir)
    }

    fn __getstate__(&self) -> Vec<Saved> {
        self.0.save()
    }

    fn __setstate__(&mut self, saved: Vec<Saved>) -> PyResult<()> {
        self.0.restore(saved).map_err(raised)
    }
}

impl Games {
    fn check(&self, actions: &PyReadonlyArray1<'_, i64>) -> PyResult<Actions> {
        self.0.check(actions.as_array().iter().copied()).map_err(raised)
    }

    /// To draw moves Python's generator on, so it comes after all that may fail.
    fn seeds_for(&self, games: &[usize], draw_seeds: &Bound<'_, PyAny>) -> PyResult<Vec<u64>> {
        self.0.catch_up_logs().map_err(raised)?;
        if games.is_empty() { Ok(Vec::new()) } else { draw_seeds.call1((games,))?.extract() }
    }

    fn by_game<'py, T: Element>(&self, py: Python<'py>, values: Vec<T>) -> Rows<'py, T> {
        let count = self.0.options().count;
        let rows = Array2::from_shape_vec((count, values.len() / count), values);
        rows.expect("all games have equally many").into_pyarray(py)
    }
}

fn raised(error: Error) -> PyErr {
    match error {
        Error::Refused(event) => Refused::new_err(event),
        Error::Invalid(why) => PyValueError::new_err(why),
        Error::Log(error) => error.into(),
    }
}
