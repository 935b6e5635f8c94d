"""What people type, at a terminal or through a pipe."""

import sys
from collections.abc import Sequence
from types import ModuleType

from playmat.cli.terminal.signals import Leave
from playmat.core.text import fold, tidy


class Keyboard:
    def __init__(self) -> None:
        self.is_live = sys.stdin.isatty()
        """A person is typing. Piped input holds decisions only, so no pause may take a line."""
        self._editor = _line_editor() if self.is_live else None

    def ask(self, prompt: str, completions: Sequence[str] = ()) -> str:
        """One line. The end of input is `Leave`."""
        if self._editor:
            self._editor.set_completer(lambda typed, nth: _completion(completions, typed, nth))
        try:
            return (input(prompt) if self.is_live else _piped_line(prompt)).strip()
        except (EOFError, OSError):
            raise Leave from None

    def agrees(self, question: str) -> bool:
        while (answer := fold(self.ask(f"{question} (yes or no) "))) not in ("y", "yes", "n", "no"):
            pass
        return answer.startswith("y")

    def confirms(self, question: str) -> bool:
        """Ask a person whether they are sure. Piped input is not asked, and counts as yes."""
        return not self.is_live or self.agrees(question)

    def accepts(self, offer: str) -> bool:
        """Whether a person says yes to an offer. Piped input is not asked, and counts as no."""
        return self.is_live and fold(self.ask(f"{offer} (yes, or Enter to leave) ")) in ("y", "yes")

    def wait(self, prompt: str) -> None:
        if self.is_live and fold(self.ask(prompt)) == "quit":
            raise Leave

    def forget(self) -> None:
        """Keep the next person from calling up what the last one typed."""
        if self._editor:
            self._editor.clear_history()


def _piped_line(prompt: str) -> str:
    """`input(prompt)` can sleep through a signal that is sent the moment the prompt appears."""
    print(prompt, end="", flush=True)
    line = sys.stdin.readline()
    if not line:
        raise EOFError
    print(tidy(line))
    return line.lstrip("\ufeff")


def _line_editor() -> ModuleType | None:
    """Arrow keys and Tab, where Python has them."""
    if sys.platform == "win32":
        return None
    try:
        import readline  # noqa: PLC0415 - not on every system
    except ImportError:
        return None
    readline.set_completer_delims("")
    is_libedit = "libedit" in (readline.__doc__ or "")
    readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
    return readline


def _completion(names: Sequence[str], typed: str, nth: int) -> str | None:
    fitting = [name for name in names if name.casefold().startswith(typed.casefold())]
    return fitting[nth] if nth < len(fitting) else None
