"""Starts a kernel, as Colab does after an installation, and checks a sample from inside it."""

import sys

from jupyter_client.manager import run_kernel

shown: list[str] = []
with run_kernel(kernel_name="python3") as kernel:
    code = f"import grader.notebook; grader.notebook.check('perceptron', {sys.argv[1]!r})"
    reply = kernel.execute_interactive(code, timeout=300, output_hook=lambda message: shown.append(str(message)))
del kernel  # an old client cannot be collected while Python exits
if reply["content"]["status"] != "ok" or not any("text/html" in message for message in shown):
    sys.exit(f"The check showed no report: {shown}")
