import asyncio
import concurrent.futures
import gc
import os
import signal
import threading
import time

import pytest
from test_engine import is_running, run_script

from croupier import CommandError, Engine, EngineDiedError

# From the opening this takes many seconds, so a test always finds it under way.
TARGET = {"objective": "target", "target": 250}


def play(engine, rows_left):
    state = engine.new_game(seed=1)["state"]
    while len(state["open"]) > rows_left:
        state = engine.send(engine.hint()["best"])["state"]
    return state


def start_long_job(engine):
    engine.new_game(seed=1)
    return engine.start_hint(**TARGET)


def assert_is_gone(engine, number):
    with pytest.raises(CommandError, match="no_such_job"):
        engine.poll(number)


def test_a_job_gives_the_result_of_the_plain_command(engine):
    total = play(engine, rows_left=2)["players"][0]["total"]
    question = {"objective": "target", "target": total + 20}
    jobs = [engine.start_hint(3, **question), engine.start_review()]
    results = [job.result() for job in jobs]
    plain = [engine.hint(3, **question), engine.review()]
    for job, result, event in zip(jobs, results, plain, strict=True):
        assert result | {"event": event["event"], "state": event["state"]} == event
        assert (job.progress, job.so_far, job.cancel()) == (1, result, False)


def test_a_refusal_is_raised_at_once(engine):
    with pytest.raises(CommandError, match="no_game"):
        engine.start_hint()


def test_threads_use_the_engine_while_a_job_shows_progress(engine):
    job = start_long_job(engine)
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        ids = pool.map(lambda number: engine.state(id=number)["id"], range(200))
    assert list(ids) == list(range(200))
    while job.progress == 0:
        time.sleep(0.01)
    assert not job.so_far["exact"]
    assert engine.send(job.so_far["best"])["state"]["moves_made"] == 1
    assert job.cancel()


def test_a_cancelled_job_frees_its_place_and_its_thread(engine):
    engine.new_game(seed=1)
    for number in range(1, 2 * engine.hello()["limits"]["jobs"]):
        job = engine.start_hint(**TARGET)
        assert job.cancel() and job.cancel()
        assert_is_gone(engine, number)
    assert concurrent.futures.wait([job], timeout=0).done == {job}
    with pytest.raises(concurrent.futures.CancelledError):
        job.result()
    for thread in threading.enumerate():
        if thread.name == "croupier job":
            thread.join()


def test_a_job_is_awaited_and_is_cancelled_with_its_task(engine):
    async def main():
        job = start_long_job(engine)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(job, 0.01)
        assert job.cancelled()
        assert_is_gone(engine, 1)
        assert (await engine.start_hint())["best"] == engine.hint()["best"]

    asyncio.run(main())


@pytest.mark.parametrize(
    ("end", "error", "words"),
    [
        (Engine.close, CommandError, "leaves the table"),
        (Engine.new_game, CommandError, "leaves the table"),
        (Engine.quit, EngineDiedError, "code 0"),
        (Engine.shut_down, EngineDiedError, "closed"),
        (lambda engine: os.kill(engine.pid, signal.SIGKILL), EngineDiedError, "signal 9"),
    ],
)
def test_a_job_fails_with_its_table_or_its_engine(engine, end, error, words):
    job = start_long_job(engine)
    end(engine)
    with pytest.raises(error, match=words):
        job.result()


def test_an_engine_lives_as_long_as_its_job_works():
    engine = Engine()
    job, pid = start_long_job(engine), engine.pid
    del engine
    gc.collect()
    assert is_running(pid)
    assert job.cancel()
    while is_running(pid):
        time.sleep(0.01)


def test_a_job_outlasts_a_fork_and_ctrl_c_but_does_not_delay_the_exit():
    refusal, *rest = run_script(f"""
engine = croupier.Engine()
engine.new_game(seed=1)
job = engine.start_hint(**{TARGET})
parent = os.getpid()
job.add_done_callback(lambda _: os.getpid() == parent or print("the parent's callback"))
if os.fork() == 0:
    print(job.exception())
    job.cancel()
    sys.exit()
os.wait()
try:
    signal.signal(signal.SIGALRM, lambda *_: os.killpg(0, signal.SIGINT))
    signal.setitimer(signal.ITIMER_REAL, 0.05)
    job.result()
except KeyboardInterrupt:
    print(job.done(), engine.poll(1)["done"])
""")
    assert "forked" in refusal
    assert rest == ["False False"]
