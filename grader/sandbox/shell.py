"""Jupyter's magics and `display`, through IPython. Only notebooks that use them pay for it."""

import ast
import builtins
import re
import sys
import types
from collections.abc import Callable
from functools import partial
from typing import Any

from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from grader.sandbox import commands
from grader.sandbox.display import display
from grader.sandbox.recorder import recorder
from grader.sandbox.watching import instrumented

# Takes a file with its arguments, and the namespace to run it in: None for one of its own.
RunFile = Callable[[list[str], dict[str, Any] | None], None]

_INERT_MAGICS = ("matplotlib", "load_ext", "reload_ext", "autoreload", "grader_check")
_TIMEIT_OPTIONS = re.compile(r"^(\s*-[nrp]\s*\d+|\s*-[qo]\b)*")


class _Publisher(DisplayPublisher):
    def publish(self, data: dict[str, Any], *_: Any, **__: Any) -> None:
        print(data.get("text/markdown") or data.get("text/plain", ""))

    def clear_output(self, wait: bool = False) -> None:
        pass


class _Hooks(ast.NodeTransformer):
    """Code inside a magic such as `%%capture` is compiled by IPython, and is watched like any other."""

    def visit(self, node: Any) -> Any:
        return instrumented(node, recorder.place)


class Shell(InteractiveShell):
    run_file: RunFile

    def system(self, cmd: str) -> None:
        print(self._run(cmd), end="")

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
        output = self._run(cmd)
        return output.splitlines() if split else output

    def showtraceback(self, *_: Any, **__: Any) -> None:
        """Magics report errors here and carry on; the cell must fail as it does in Jupyter."""
        if (error := sys.exception()) is not None:
            raise error

    def run_cell(self, *args: Any, **kwargs: Any) -> Any:
        result = super().run_cell(*args, **kwargs)
        result.raise_error()
        return result

    def _run(self, command: str) -> str:
        return commands.run(self.var_expand(command, depth=2), lambda arguments: self.run_file(arguments, None))


def _skip_magic(name: str, line: str) -> None:
    commands.skip(f"%{name} {line}")


def _run_magic(shell: Shell, line: str) -> None:
    arguments = commands.words(re.sub(r"^(-\w\s+)*", "", line.strip()))
    if arguments[0].endswith(".ipynb"):
        shell.safe_execfile_ipy(arguments[0], raise_exceptions=True)
    else:
        shell.run_file([arguments[0].removesuffix(".py") + ".py", *arguments[1:]], shell.user_ns)


def _time_once(timeit: Any, line: str, cell: str | None = None) -> Any:
    """How often `%timeit` repeats depends on the machine's speed, and so would every later random number."""
    options = "-q -n1 -r1 -o" if "-o" in line.split() else "-q -n1 -r1"
    return timeit(f"{options} {_TIMEIT_OPTIONS.sub('', line)}", cell)


def _replace_magics(shell: Shell) -> None:
    timeit = partial(_time_once, shell.find_line_magic("timeit"))
    magics: Any = shell.magics_manager.magics
    magics["line"].update(dict.fromkeys((*_INERT_MAGICS, "config"), lambda line: None))
    magics["line"].update({name: partial(_skip_magic, name) for name in ("pip", "conda", "mamba", "uv")})
    magics["line"].update(run=partial(_run_magic, shell), timeit=timeit)
    magics["cell"].update(dict.fromkeys(("bash", "sh"), lambda line, cell: shell.system(cell)), timeit=timeit)


def shell_for(module: types.ModuleType, run_file: RunFile) -> InteractiveShell:
    if not Shell.initialized():
        config = Config({"HistoryManager": {"enabled": False}})
        shell = Shell.instance(config=config, user_module=module, display_pub_class=_Publisher)
        shell.ast_transformers.append(_Hooks())
        shell.run_file = run_file
        _replace_magics(shell)
        vars(builtins)["display"] = display  # the shell has just put its own there
    shell = Shell.instance()
    shell.user_module, shell.user_ns = module, vars(module)
    shell.ns_table.update(user_global=vars(module), user_local=vars(module))
    vars(module).setdefault("_dh", [])
    vars(module).setdefault("_oh", {})
    return shell
