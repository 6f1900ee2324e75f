"""The source of an earlier commit, to measure beside today's."""

import io
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.support.standin.process import ROOT

# Version 0.4.0.
LAST_RELEASE = "da49bed"


@contextmanager
def source_of(commit: str | None) -> Iterator[Path]:
    """None is the working tree."""
    if commit is None:
        yield ROOT
        return
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(io.BytesIO(archive)) as files:
        files.extractall(folder)
        # Packages that we no longer use go beside that source, and not into the virtual environment.
        if dropped := _requirements(Path(folder)) - _requirements(ROOT):
            install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", folder]
            subprocess.run([*install, *dropped], check=True, capture_output=True)
        yield Path(folder)


def _requirements(source: Path) -> set[str]:
    return set((source / "requirements.txt").read_text(encoding="utf-8").splitlines())
