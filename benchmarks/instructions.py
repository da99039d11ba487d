"""Instructions for each hand on 64-bit ARM, counted under qemu: `python -m benchmarks.instructions`.

It needs Debian's gcc-aarch64-linux-gnu, libc6-dev-arm64-cross and qemu-user.
"""

import os
import subprocess
import tempfile
from pathlib import Path

SOURCE = Path(__file__).with_suffix(".c")
BUILD = SOURCE.parent.parent / "scripts" / "build_core"
FEW, MANY = 1024, 4096  # the difference leaves out all but the scoring


def count(program: str, kernel: str, hands: int) -> int:
    """With one instruction to a block, qemu logs a line for each."""
    settings = {"FASTEVAL_KERNEL": kernel, "QEMU_SINGLESTEP": "1", "QEMU_ONE_INSN_PER_TB": "1"}
    command = ["qemu-aarch64", "-d", "exec,nochain", program, str(hands)]
    log = subprocess.run(command, capture_output=True, check=True, env=os.environ | settings).stderr
    return log.count(b"\n")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        program = os.path.join(folder, "count")
        compiler = {"CC": "aarch64-linux-gnu-gcc"}
        subprocess.run([BUILD, SOURCE, program, "-static"], check=True, env=os.environ | compiler)
        for kernel in ("neon", "portable"):
            each = (count(program, kernel, MANY) - count(program, kernel, FEW)) / (MANY - FEW)
            print(f"{kernel}: {each:.1f} instructions a hand")


if __name__ == "__main__":
    main()
