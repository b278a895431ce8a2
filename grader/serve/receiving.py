"""From a posted form to an upload in the queue."""

import re
import shutil
from pathlib import Path
from threading import Semaphore

from flask import Request, abort

from grader.intake.limits import NAME_BYTES
from grader.intake.tree import clean_name
from grader.serve.queue import Queue
from grader.serve.uploads import WORK, Sender, Upload

# The server has the whole body by now. Reading many at once would only take memory, and time from the pages.
_reading = Semaphore(1)


def receive(request: Request, sender: Sender, homeworks: list[str], queue: Queue, spool: Path) -> Upload:
    limits, size = queue.limits, request.content_length or 0
    if size > limits.body_bytes:
        abort(413)
    with _reading:
        queue.refuse_unless_room(sender, size)
        files = [file for file in request.files.getlist("work") if file.filename]
        if not files:
            abort(400, "No file came. Choose a notebook, a script or a zip, sent as the form's `work`.")
        if len(files) > limits.upload_files:
            abort(413)
        chosen = request.form.get("assignment") or (homeworks[0] if len(homeworks) == 1 else None)
        if chosen not in homeworks:
            abort(400, f"Choose the `assignment`. This server checks {', '.join(homeworks)}.")
        upload = Upload(sender, homeworks.index(chosen), [_name(file.filename or "") for file in files], size, spool)
        try:
            (upload.folder / WORK).mkdir(parents=True)
            for number, file in enumerate(files):
                file.save(upload.folder / WORK / str(number), buffer_size=2**20)
            queue.add(upload)
        except BaseException:
            shutil.rmtree(upload.folder, ignore_errors=True)
            raise
        finally:
            request.close()  # its copies of the files, which would last for as long as the sender waits
    return upload


def _name(sent: str) -> str:
    name = clean_name(re.split(r"[/\\]", sent)[-1])[-NAME_BYTES:]
    return name if name.strip(".") else WORK
