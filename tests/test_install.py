"""The package as others install it: ./run test -m install."""

import shutil
import subprocess
import sys
import urllib.request

import pytest

from tests.support.processes import ROOT, refusal, run, running_demo

pytestmark = pytest.mark.install


def test_it_installs_from_a_git_url_as_a_wheel_and_runs_from_any_folder(
    folder, tmp_path_factory, monkeypatch
):
    work = tmp_path_factory.mktemp("install")
    clone, wheels, programs = work / "clone", work / "wheels", work / "venv" / "bin"
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".*", "*.egg-info", "build", "*.sqlite3*"))
    git = ["git", "-C", clone, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (
        [*git, "init", "-q"],
        [*git, "add", "."],
        [*git, "commit", "-qm", "all"],
        [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", wheels, f"git+{clone.as_uri()}"],
        [sys.executable, "-m", "venv", work / "venv"],
    ):
        subprocess.run(step, check=True)
    [wheel] = wheels.iterdir()
    install = [programs / "pip", "install", "-q", "--no-compile"]
    hornochse = [str(programs / "hornochse")]

    subprocess.run([*install, wheel], check=True)
    assert run("--version", command=hornochse).stdout.startswith("hornochse ")
    assert "DISCORD_TOKEN is not set" in refusal(run(command=hornochse))
    assert "[demo]" in refusal(run("demo", command=hornochse))

    subprocess.run([*install, f"{wheel}[demo]"], check=True)
    with running_demo(*hornochse, "demo", "--no-browser") as address:
        assert urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address).status == 200


def test_run_without_a_token_starts_the_demo(folder, monkeypatch):
    monkeypatch.setenv("BROWSER", "true")
    with running_demo(str(ROOT / "run")) as address:
        assert address.startswith("http://127.0.0.1:")
