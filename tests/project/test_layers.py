"""Imports point down the layers only."""

import ast
from pathlib import Path

import pytest

import fasteval

PACKAGE = Path(fasteval.__file__).parent
MODULES = sorted(PACKAGE.rglob("*.py"))
APPLICATIONS = {"holdem", "compat", "landlord"}


def layer(part):
    bottom = {"errors": 0, "_binding": 1}
    return 4 if part in ("cli", "__main__") else 3 if part in APPLICATIONS else bottom.get(part, 2)


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("path", MODULES, ids=lambda path: path.relative_to(PACKAGE).as_posix())
def test_layers(path):
    own = path.relative_to(PACKAGE).with_suffix("").parts[0]
    for names in imports(path):
        if own != "_binding":
            assert not {"ffi", "lib", "cffi"} & set(names)
        if names[0] == "fasteval" and len(names) > 1 and names[1] != own:
            assert layer(names[1]) <= layer(own)
            assert not {own, names[1]} <= APPLICATIONS
            assert names[1] != "landlord" or path.name == "landlord.py"
        assert names[0] not in ("click", "rich") or own == "cli"


def test_the_stub_lists_every_public_name():
    stub = {names[-1] for names in imports(PACKAGE / "__init__.pyi")}
    assert stub == set(fasteval.__all__)
    assert all(getattr(fasteval, name).__doc__ for name in stub)
    assert (PACKAGE / "py.typed").exists()
