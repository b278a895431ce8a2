"""What students were handed, and may all have: the handout, the starter, and the lecture code that is named."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from grader.errors import InputError
from grader.intake.documents import read_documents
from grader.intake.kinds import kind_of
from grader.intake.listing import read_hand_in
from grader.intake.programs import read_program
from grader.results.store import Store, write_atomically
from grader.similar.traits import Collector, Text, program_texts

LECTURES = "lectures.bin"  # in the results folder, which keeps them for later runs
Hashes = NDArray[np.uint32]


def read_lectures(paths: Sequence[Path]) -> Hashes | None:
    """Each path is a file, a folder or an archive. None if there are no paths."""
    found = []
    for path in paths:
        hand_in = read_hand_in(path) if not path.is_file() or path.suffix.casefold() == ".zip" else None
        hashes = _hashes(hand_in.files if hand_in else {path.name: path.read_bytes()})
        if not len(hashes):
            cause = hand_in and hand_in.problem
            raise InputError(f"{path} holds no code or text that can be read. {cause or ''}".strip())
        found.append(hashes)
    return np.concatenate(found) if found else None


def given_to_class(store: Store, handed_out: Sequence[Path | None], lectures: Hashes | None) -> Hashes:
    kept = store.root / LECTURES
    if lectures is not None:
        write_atomically(kept, lectures.astype("<u4").tobytes())
    content = kept.read_bytes() if kept.is_file() else b""
    own = _hashes({path.name: path.read_bytes() for path in handed_out if path})
    return np.concatenate([own, np.frombuffer(content, "<u4", len(content) // 4)])


def _hashes(files: dict[str, bytes]) -> Hashes:
    hashes = []
    for file, content in files.items():
        texts = []
        if (kind := kind_of(file, content)) in ("notebook", "script"):
            texts = program_texts(read_program(file, content)) if content.strip() else []
        elif kind != "other":
            texts = [Text(file, None, "markdown", read_documents([(file, kind, content)])[0].text)]
            # Lecture notes carry their code in fences.
            texts += [Text(file, None, "code", part.partition("\n")[2]) for part in texts[0].source.split("```")[1::2]]
        hashes += [feature[0] for feature in Collector(texts).features]
    return np.array(hashes, np.uint32)
