"""Reads the variables of a running frame."""

import types
from typing import Any

from grader.evidence.records import Snapshot
from grader.sandbox.sites import sites
from grader.sandbox.snapshot import snapshot


def arguments_of(frame: types.FrameType) -> dict[str, Any]:
    code, local = frame.f_code, frame.f_locals
    return {name: local[name] for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]}


def variables_at(site: int, frame: types.FrameType, *, own: bool = False, entering: bool = False) -> Snapshot:
    """The variables that a site mentions: its frame's own first and, unless `own`, globals too."""
    local, names = frame.f_locals, sites[site].inputs if entering else sites[site].names
    variables = {} if sites[site].kind == "loop" else dict(local)
    variables |= {name: local[name] for name in names if name in local}
    if not own:
        shadowed = frame.f_code.co_varnames + frame.f_code.co_cellvars
        variables |= {
            name: frame.f_globals[name]
            for name in names
            if name in frame.f_globals and name not in variables and name not in shadowed
        }
    return snapshot(variables.items())
