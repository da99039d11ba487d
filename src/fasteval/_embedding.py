"""Where the installed package keeps the C headers and the static library."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def get_include() -> str:
    """Return the folder that holds `fasteval.h`."""
    return str(_PACKAGE / "include")


def compile_flags() -> list[str]:
    return [f"-I{get_include()}"]


def link_flags() -> list[str]:
    if sys.platform == "win32":
        return [str(_PACKAGE / "lib" / "fasteval.lib")]
    return [f"-L{_PACKAGE / 'lib'}", "-lfasteval", "-lm"]
