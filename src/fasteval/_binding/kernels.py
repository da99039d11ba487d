"""The kernels: the core's loops for each instruction set."""

from fasteval._binding._native import ffi, lib


def kernel_name() -> str:
    """The kernel in use."""
    name: str = ffi.string(lib.fe_kernel_name()).decode()
    return name


def list_kernels() -> list[str]:
    """Those that this processor runs, best first."""
    names: list[str] = []
    while name := lib.fe_kernel_name_at(len(names)):
        names.append(ffi.string(name).decode())
    return names


def use_kernel(name: str) -> None:
    if not lib.fe_use_kernel(name.encode()):
        raise ValueError(f"this processor runs no kernel named {name!r}")
