"""The one script that every page holds itself, and the hash by which a browser may run it."""

from base64 import b64encode
from hashlib import sha256
from importlib import resources
from typing import Final

from markupsafe import Markup

_FILE: Final = resources.files("playmat.web") / "static" / "js" / "recover.js"
SCRIPT: Final = Markup(_FILE.read_text(encoding="utf-8"))
SOURCE: Final = f"'sha256-{b64encode(sha256(SCRIPT.encode()).digest()).decode()}'"
