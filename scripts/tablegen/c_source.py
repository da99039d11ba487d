"""Tables as C text."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence

_BANNER = "/* Written by scripts/generate_tables.py. Do not edit. */\n"


class Sources:
    """Collects arrays into .c files, and their declarations into tables.h."""

    def __init__(self) -> None:
        self._header: list[str] = []
        self._files: dict[str, list[str]] = defaultdict(list)

    def comment(self, text: str) -> None:
        self._header.append("\n/* " + "\n * ".join(textwrap.wrap(text, 94)) + " */")

    def define(self, name: str, value: object) -> None:
        self._header.append(f"#define {name} {value}")

    def array(self, file: str, c_type: str, name: str, values: Sequence[int]) -> None:
        declaration = f"const {c_type} {name}[{len(values)}]"
        self._header.append(f"extern FE_HIDDEN {declaration};")
        wide = c_type in ("uint32_t", "uint64_t")
        words = [f"{value:#x}u" if wide else str(value) for value in values]
        step = 4 if wide else 24
        lines = [",".join(words[start : start + step]) + "," for start in range(0, len(words), step)]
        self._files[file].append("\n".join([f"\n{declaration} = {{", *lines, "};\n"]))

    def texts(self) -> dict[str, str]:
        opening = '#ifndef FE_TABLES_H\n#define FE_TABLES_H\n\n#include "base/platform.h"'
        texts = {"tables.h": _BANNER + "\n".join([opening, *self._header, "\n#endif\n"])}
        for file, arrays in self._files.items():
            texts[f"{file}.c"] = _BANNER + '#include "tables.h"\n' + "".join(arrays)
        return texts
