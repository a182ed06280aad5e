import subprocess
import sys
from pathlib import Path

import pytest

from bingo._support.paths import APP_ROOT

FULL = Path("/dev/full")


@pytest.mark.skipif(not FULL.exists(), reason="Linux only")
def test_a_full_output_gives_one_line():
    with FULL.open("w") as full:
        command = [sys.executable, "-m", "bingo", "deal", "86DB"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, cwd=APP_ROOT)
    message = "bingo: Cannot write the output: No space left on device.\n"
    assert (done.returncode, done.stderr) == (2, message)
