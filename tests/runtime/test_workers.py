import asyncio
import subprocess
import sys
import time
from functools import partial

from tests.support.programs import PATIENCE_S
from wordtower.runtime.workers import Workers

HOST = """
import asyncio
from functools import partial
from wordtower.runtime.workers import Workers

work = partial(exec, "import time; print('working', flush=True); time.sleep(600)")
asyncio.run(Workers(1, rest_after_s=600).run(work))
"""


def test_a_killed_host_leaves_no_worker_behind():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", HOST], text=True, **pipes) as host:
        assert host.stdout.readline() == "working\n"
        host.kill()
        # The worker shares this pipe, which ends only when both have gone.
        assert host.communicate(timeout=PATIENCE_S)[0] == ""


def work_until_heard(heard, tell_progress):
    tell_progress(40)
    while not heard.exists():
        time.sleep(0.01)
    return "done"


def test_a_workers_progress_is_heard_while_it_works(tmp_path):
    workers, heard = Workers(1, rest_after_s=600), tmp_path / "40"

    def hear(percent):
        (tmp_path / str(percent)).touch()

    try:
        assert (
            asyncio.run(workers.run_with_progress(partial(work_until_heard, heard), hear)) == "done"
        )
    finally:
        workers.rest()
