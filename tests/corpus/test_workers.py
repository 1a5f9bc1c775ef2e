import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import psutil
import pytest
from distributed import Client, LocalCluster, WorkerPlugin

import vuenb
from vuenb.cli import main

SPAWNING = partial(ProcessPoolExecutor, mp_context=multiprocessing.get_context("spawn"))
# No main guard. It asks for workers however little work there is, and on one core too.
SCRIPT = """
import sys, time, psutil, vuenb
from vuenb.corpus import workers, scan
scan._BATCH_FILES = 20  # So that some jobs are still waiting at an interrupt.
workers._WORTH_WORKERS = 1e-9
workers._cores = lambda: 2

def is_unary(tag):
    if psutil.Process().pid != PARENT:
        print(psutil.Process().pid, flush=True)
        time.sleep(float(sys.argv[2]))
    return False

PARENT = psutil.Process().pid
try:
    values = vuenb.scan(sys.argv[1], is_unary_tag=is_unary).expressions.base
    assert values.tolist() == sorted(map(str, range(800)), key=lambda n: n + ".")
except KeyboardInterrupt:
    print("interrupted", flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def script(tmp_path, many):
    for file in many.iterdir():  # So that the lexer asks whether a tag is unary.
        file.write_text(file.read_text().replace("/>", ">"))
    (tmp_path / "script.py").write_text(SCRIPT)
    return [sys.executable, tmp_path / "script.py", many]


@pytest.mark.parametrize("kind", [ThreadPoolExecutor, SPAWNING])
def test_any_executor_gives_the_same_rows(many, assert_same, kind):
    with kind(2) as executor:
        assert_same(vuenb.scan(many, executor=executor), vuenb.scan(many))
        assert executor.submit(abs, -1).result() == 1


def test_workers_need_no_main_guard(script):
    done = subprocess.run([*script, "0"], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout


def test_an_interrupt_leaves_no_workers(script):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*script, "60"], text=True, start_new_session=True, **pipes) as process:
        workers = [int(process.stdout.readline()) for _ in range(2)]
        os.killpg(process.pid, signal.SIGINT)
        assert process.stdout.readline() == "interrupted\n"
        assert not any(map(psutil.pid_exists, workers))
        assert process.communicate("", timeout=60)[1] == ""


def test_workers_end_when_their_parent_is_killed(script):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*script, "60"], text=True, **pipes) as process:
        assert process.stdout.readline()
        process.kill()
        process.wait()
        process.communicate(timeout=30)  # The pipe closes only when every worker has gone.


def test_dask_gives_the_same_rows_though_a_worker_is_killed(many, tmp_path, assert_same):
    killed = tmp_path / "killed"

    class DieOnce(WorkerPlugin):
        """After one finished part, and just as it starts on the next."""

        finished = False

        def transition(self, key, start, finish, **_):
            self.finished |= finish == "memory"
            if self.finished and finish == "executing" and not killed.exists():
                killed.touch()
                os.kill(os.getpid(), signal.SIGKILL)

    local = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path / "dask"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as client,
    ):
        client.register_plugin(DieOnce())
        flags = ["--out", str(tmp_path / "out"), "--scheduler", cluster.scheduler_address]
        assert main(["scan", str(many), *flags]) == 0
        assert killed.exists()
        here = vuenb.scan(many)
        assert_same(vuenb.load(tmp_path / "out"), here)
        assert_same(vuenb.scan(many, executor=client), here)
