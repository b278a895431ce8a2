"""Turn a student's files into the programs to run and the documents to read."""

import re
from pathlib import PurePosixPath

from grader.errors import InputError
from grader.intake import limits
from grader.intake.choosing import choose
from grader.intake.code import code_of, is_python2, only_defines, prose_of
from grader.intake.documents import read_documents
from grader.intake.kinds import Kind, kind_of
from grader.intake.model import Document, HandIn, Program, Skipped, Submission, Topic
from grader.intake.numbering import exercise_number, homework_number, natural_order
from grader.intake.programs import read_program
from grader.intake.quoting import handout_of
from grader.intake.vocabulary import task_vocabulary

_ONLINE_TEXT = re.compile(r"(onlinetext|text|answers|risposte)( \(\d+\))?\.html?", re.I)


def open_submission(hand_in: HandIn, topics: list[Topic]) -> Submission:
    submission = Submission(hand_in.student, hand_in.files, skipped=list(hand_in.skipped), problem=hand_in.problem)
    if hand_in.problem:
        return submission
    kinds = {file: kind_of(file, hand_in.files[file]) for file in sorted(hand_in.files, key=natural_order)}
    _add_programs(submission, [file for file, kind in kinds.items() if kind in ("notebook", "script")], topics)
    _add_documents(submission, kinds, topics)
    if not submission.programs and not submission.problem:
        submission.problem = _nothing_to_run(submission)
    return submission


def _add_programs(submission: Submission, files: list[str], topics: list[Topic]) -> None:
    if len(files) > limits.PROGRAMS:
        submission.problem = f"The hand-in has more than {limits.PROGRAMS} notebooks and scripts."
        return
    programs, broken = _read_programs({file: submission.files[file] for file in files})
    choice = choose(programs, topics)
    fatal = [cause for file, cause in broken.items() if _was_the_work(file, submission, choice.programs, topics)]
    submission.problem = " ".join(fatal[:3]) or None
    submission.skipped += [Skipped(file, cause) for file, cause in broken.items()]
    submission.documents += [Document(one.file, text) for one in choice.prose_only if (text := prose_of(one))]
    if not submission.problem:
        submission.programs, submission.pairs, submission.reserves = choice.programs, choice.pairs, choice.reserves
        submission.skipped += choice.skipped
        submission.notes += [f"Not graded: {cause}" for cause in broken.values()]


def _read_programs(files: dict[str, bytes]) -> tuple[list[Program], dict[str, str]]:
    programs, broken = [], {}
    for file, content in files.items():
        if PurePosixPath(file).name == "__init__.py" and not content.strip():
            continue
        try:
            program = read_program(file, content)
        except InputError as error:
            broken[file] = str(error)
            continue
        if is_python2(program):
            broken[file] = f"{file} is written in Python 2 (for example `print x`), which Python 3 cannot run."
        else:
            programs.append(program)
    return programs, broken


def _was_the_work(file: str, submission: Submission, running: list[Program], topics: list[Topic]) -> bool:
    """Whether grading the rest in place of this unreadable file would pass off a draft or a helper as the work."""
    code = "\n".join(map(code_of, running))
    if only_defines(code):
        return True
    numbers = {exercise_number(program.file) for program in running}
    if exercise_number(file) not in numbers | {None} and None not in numbers:
        return False
    text = re.sub(rb"[A-Za-z0-9+/]{60,}", b"", submission.files[file])[: limits.SOURCE_CHARACTERS]
    vocabulary = task_vocabulary(tuple(topics))
    rest = vocabulary.scores("\n".join([code, *map(prose_of, running)]))
    return sum(vocabulary.scores(text.decode(errors="replace")).values()) > 1.2 * sum(rest.values())


def _add_documents(submission: Submission, kinds: dict[str, Kind], topics: list[Topic]) -> None:
    homeworks = {homework_number(program.file) for program in submission.programs} - {None}
    wanted: list[tuple[str, Kind, bytes]] = []
    for file, kind in kinds.items():
        is_export = kind == "html" and submission.programs and not _ONLINE_TEXT.fullmatch(PurePosixPath(file).name)
        if kind in ("notebook", "script", "other") or is_export:
            continue
        if homeworks and homework_number(file) not in {None, *homeworks}:
            submission.skipped.append(Skipped(file, "another homework"))
        else:
            wanted.append((file, kind, submission.files[file]))
    for document in read_documents(wanted):
        if handout_of(tuple(topics)).is_all_of(document.text):
            submission.skipped.append(Skipped(document.file, "the handout"))
        elif document.text.strip():
            submission.documents.append(document)
        elif kinds[document.file] in ("pdf", "docx", "opaque"):
            submission.documents.append(document)
            submission.notes.append(f"No text could be read from {document.file}: a person has to open it.")


def _nothing_to_run(submission: Submission) -> str:
    if submission.documents:
        return f"There is no notebook or script to run, only {_some([one.file for one in submission.documents])}."
    files = {file: file for file in submission.files}
    files |= {skipped.file: f"{skipped.file} ({skipped.reason})" for skipped in submission.skipped}
    if not files:
        return "The hand-in is empty."
    return f"No notebook or Python script was found, only {_some(list(files.values()))}."


def _some(names: list[str]) -> str:
    return ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")
