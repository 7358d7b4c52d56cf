"""Where the benchmarks find dicelab."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DICELAB_BUILD", ROOT / "build")).resolve()
DICELAB = BUILD / "bin" / "dicelab"
