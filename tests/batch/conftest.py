import json
from types import SimpleNamespace

import pytest

from fasteval.cli._group import dispatch
from tests.batch.runs import as_csv, objects


@pytest.fixture
def batch(tmp_path, capfd, monkeypatch):
    """Runs the command on some text or bytes, in this process. A refusal of the whole file is raised."""
    monkeypatch.chdir(tmp_path)

    def run(content, *arguments, name="in.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        try:
            status = dispatch(["batch", name, *arguments])
        except SystemExit as stop:
            status = stop.code
        out, err = capfd.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture(params=[as_csv, json.dumps], ids=["csv", "jsonl"])
def answer(request, batch):
    """The answer to one row, with what was said on stderr under `said`."""

    def run(row, *options):
        done = batch(request.param(row), "--json", *options)
        (got,) = objects(done.out)
        assert list(got.values())[: len(row)] == list(row.values())
        return got | {"said": done.err}

    return run
