"""Settings from the environment."""

import os

from fasteval._binding.kernels import list_kernels
from fasteval._input.messages import quote
from fasteval.errors import FastevalError

_ASKED_KERNEL = os.environ.get("FASTEVAL_KERNEL", "")
KERNEL_IS_VALID = _ASKED_KERNEL in ("", *list_kernels())


def check_kernel() -> None:
    """The core ignores a FASTEVAL_KERNEL that it cannot obey; this refuses it."""
    if not KERNEL_IS_VALID:
        choices = " or ".join(list_kernels())
        raise FastevalError(f"FASTEVAL_KERNEL is {quote(_ASKED_KERNEL)}; set it to {choices}, or unset it")
