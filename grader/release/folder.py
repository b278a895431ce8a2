"""The hand-out folder holds a release and nothing else, and nothing in it that a person wrote is replaced."""

from collections.abc import Iterator
from pathlib import Path

from grader.errors import InputError
from grader.overwriting import refuse_among_results
from grader.results.ledger import Ledger
from grader.results.store import write_atomically

LEDGER = ".released.json"
README = "README.md"


def replace_release(out: Path, contents: dict[str, bytes]) -> list[Path]:
    refuse_among_results(out)
    if out.is_file():
        raise InputError(f"{out} is a file: --out needs a folder.")
    ledger = Ledger(out, LEDGER)
    earlier, coming = _distributions(list(ledger.digests)), _distributions(list(contents))
    if earlier and not coming:
        raise InputError(f"{out} holds a release with checks, which git would remember: choose an empty folder.")
    if earlier - coming or (not earlier and _has_other_title(out, ledger, contents)):
        raise InputError(f"{out} holds the release of other homework: choose an empty folder.")
    present = [name for name in sorted({*_visible(out), *contents, *ledger.digests}) if (out / name).is_file()]
    theirs = [
        name for name in present if not ledger.is_as_written(name) and (out / name).read_bytes() != contents.get(name)
    ]
    if strangers := [name for name in theirs if name not in ledger.digests]:
        raise InputError(
            f"{out} holds other files, which would be handed out too or replaced ({_some(strangers)}): "
            "choose an empty folder."
        )
    if theirs:
        raise InputError(f"{_some(theirs)} in {out} has been edited: move your edits away, or choose an empty folder.")
    ledger.expect(contents)
    for name, content in contents.items():
        write_atomically(out / name, content)
    for outdated in set(present) - set(contents):
        (out / outdated).unlink()
    return [out / name for name in contents]


def refuse_inside_release(out: Path) -> None:
    real = out.resolve()
    if release := next((folder for folder in (real, *real.parents) if (folder / LEDGER).is_file()), None):
        raise InputError(f"{release} is handed out to students, and this holds answers: choose another --out folder.")


def _visible(out: Path, prefix: str = "") -> Iterator[str]:
    """Hidden files, such as `.git`, are the instructor's own business."""
    for path in (out / prefix).glob("[!.]*"):
        yield from _visible(out, f"{prefix}{path.name}/") if path.is_dir() else [prefix + path.name]


def _distributions(names: list[str]) -> set[str]:
    return {name.partition("-")[0] for name in names if name.endswith(".whl")}


def _has_other_title(out: Path, ledger: Ledger, contents: dict[str, bytes]) -> bool:
    """A release without a wheel is known by its README's heading."""
    if not ((out / README).is_file() and ledger.is_as_written(README)):
        return False
    return (out / README).read_bytes().splitlines()[:1] != contents[README].splitlines()[:1]


def _some(names: list[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if names[3:] else "")
