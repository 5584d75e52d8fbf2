"""The syntax `FILE::COLUMN`, by which a user says which column or list of a file to read."""

from pathlib import Path

MARK = "::"


def split_choice(path: Path) -> tuple[Path, list[str]]:
    """The file and the columns or lists chosen in it. An existing file's name is never split.

    >>> split_choice(Path("days.csv::2,Answer"))[1]
    ['2', 'Answer']
    """
    name, mark, chosen = path.name.rpartition(MARK)
    if not (name and mark) or path.exists():
        return path, []
    return path.with_name(name), [part.strip() for part in chosen.split(",") if part.strip()]


def example(path: Path, chosen: object) -> str:
    return f"{path.name}{MARK}{chosen}"
