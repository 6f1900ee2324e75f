"""The source of an earlier commit, to measure beside today's."""

import io
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.support.standin.process import ROOT

# Version 0.2.0.
LAST_RELEASE = "a00b894"


@contextmanager
def source_of(commit: str | None) -> Iterator[Path]:
    """None is the working tree."""
    if commit is None:
        yield ROOT
        return
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)
