"""Jupyter's magics and `display`, through IPython. Only notebooks that use them pay for it."""

import ast
import re
import subprocess
import sys
import types
from typing import Any

from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from grader.evidence.records import Remark
from grader.sandbox.display import display
from grader.sandbox.instrument import Instrumenter
from grader.sandbox.recorder import clean, recorder

_FETCHES = re.compile(r"\b(pip3?|conda|mamba|apt(-get)?|uv|wget|curl|kaggle|gdown|git)\b")
_INERT_MAGICS = ("matplotlib", "load_ext", "reload_ext", "autoreload", "grader_check")


class _Publisher(DisplayPublisher):
    def publish(self, data: dict[str, Any], *_: Any, **__: Any) -> None:
        print(data.get("text/markdown") or data.get("text/plain", ""))

    def clear_output(self, wait: bool = False) -> None:
        pass


class _Hooks(ast.NodeTransformer):
    """Code inside `%%time` is compiled by IPython, and is watched like any other."""

    def visit(self, node: ast.AST) -> Any:
        return Instrumenter(recorder.place).visit(node)


class Shell(InteractiveShell):
    def system(self, cmd: str) -> None:  # type: ignore[override]
        print(self._run(cmd), end="")

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
        output = self._run(cmd)
        return output.splitlines() if split else output

    def showtraceback(self, *_: Any, **__: Any) -> None:
        """Magics report errors here and carry on; the cell must fail as it does in Jupyter."""
        if (error := sys.exception()) is not None:
            raise error

    def _run(self, command: str) -> str:
        if _FETCHES.search(command):
            _skip(f"!{command}")
            return ""
        expanded = self.var_expand(command, depth=2)
        return subprocess.run(expanded, shell=True, capture_output=True, text=True, errors="replace").stdout


def _skip(command: str) -> None:
    recorder.send(Remark(f"`{clean(command, 80)}` was skipped: nothing is installed or downloaded during grading."))


def shell_for(module: types.ModuleType) -> InteractiveShell:
    if not Shell.initialized():
        config = Config({"HistoryManager": {"enabled": False}})
        shell = Shell.instance(config=config, user_module=module, display_pub_class=_Publisher)
        shell.ast_transformers.append(_Hooks())
        magics = shell.magics_manager
        for name in _INERT_MAGICS:
            magics.register_function(lambda line: None, "line", name)
        magics.magics["line"]["config"] = lambda line: None  # registering it would replace IPython's own attribute
        for name in ("pip", "conda", "mamba", "uv"):
            magics.register_function(lambda line, name=name: _skip(f"%{name} {line}"), "line", name)
        vars(sys.modules["IPython.display"])["display"] = vars(sys.modules["builtins"])["display"] = display
    shell = Shell.instance()
    shell.user_module, shell.user_ns = module, vars(module)
    shell.ns_table.update(user_global=vars(module), user_local=vars(module))
    vars(module).setdefault("_dh", [])
    vars(module).setdefault("_oh", {})
    return shell
