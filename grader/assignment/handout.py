"""The handout names the exercises and asks the discussion questions, so that each is written once."""

import re

from grader.intake.model import Topic

_EXERCISE = re.compile(r"^## Exercise (\d+)[:.] *(.+)$", re.M)
_DISCUSSION = re.compile(r"^### Discussion.*$", re.M)


def title_of(handout: str) -> str | None:
    match = re.search(r"^# (.+)$", handout, re.M)
    return match[1].strip() if match else None


def topics_of(handout: str, keywords: dict[str, tuple[str, ...]]) -> list[Topic]:
    parts = _EXERCISE.split(handout)[1:]
    topics = []
    for number, title, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        question = "".join(_DISCUSSION.split(text, maxsplit=1)[1:]).strip()
        topics.append(Topic(f"ex{number}", title.strip(), text.strip(), question, keywords.get(f"ex{number}", ())))
    return topics
