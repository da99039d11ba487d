import shutil
import subprocess
import sys

from tests.processes import ROOT


def test_the_table_check_names_only_what_differs(tmp_path):
    folder = shutil.copytree(ROOT / "tables", tmp_path / "tables")
    with open(folder / "cards.c", "a") as file:
        file.write("\n")
    command = [sys.executable, ROOT / "scripts/generate_tables.py", "--check", "--folder", folder]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "not what the generator writes: cards.c\n")
