"""Stand-ins for the modules that only work on Colab, on Kaggle or in a browser."""

import sys
import types
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

from grader.sandbox.late import when_imported


def install(data: Path | None) -> None:
    sys.meta_path.insert(0, _StandIns(data))
    when_imported("tqdm", _plain_bars)


class _StandIns:
    """They exist only once imported, so code that looks for Colab in `sys.modules` finds that it is elsewhere."""

    def __init__(self, data: Path | None) -> None:
        self._data = data

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        is_hosted = f"{name}.".startswith(("google.colab.", "kagglehub."))
        if is_hosted or (name == "google" and not PathFinder.find_spec(name)):
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> types.ModuleType | None:
        return None if spec.name == "google" else _Inert(spec.name)

    def exec_module(self, module: types.ModuleType) -> None:
        data = self._data
        match module.__name__:
            case "google.colab":
                for name in ("files", "userdata"):
                    __import__(f"google.colab.{name}")
            case "google.colab.files":
                vars(module)["upload"] = lambda *_, **__: {data.name: data.read_bytes()} if data else {}
            case "google.colab.userdata":
                vars(module)["get"] = lambda key: ""
            case "kagglehub":
                vars(module).update(dict.fromkeys(("dataset_download", "competition_download"), _download))
                vars(module).update(dict.fromkeys(("dataset_load", "load_dataset"), _load))


class _Inert(types.ModuleType):
    """Has every name, and each does nothing."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        from unittest.mock import MagicMock

        return MagicMock(name=name, **{"return_value.__repr__": lambda _: ""})


def _download(handle: str, path: str | None = None, **_: Any) -> str:
    """Like every folder of another machine, this one holds the data."""
    return "/".join(filter(None, ["/kaggle/input", handle.rpartition("/")[2], path]))


def _load(adapter: Any, handle: str, path: str = "", pandas_kwargs: dict[str, Any] | None = None, **_: Any) -> Any:
    import pandas

    return pandas.read_csv(_download(handle, path), **(pandas_kwargs or {}))


def _plain_bars(tqdm: Any) -> None:
    """Its notebook bars need widgets."""
    bars = {"tqdm": tqdm.tqdm, "trange": tqdm.trange, "tqdm_notebook": tqdm.tqdm, "tnrange": tqdm.trange}
    notebook = sys.modules["tqdm.notebook"] = types.ModuleType("tqdm.notebook")
    vars(notebook).update(bars)
    vars(tqdm).update(bars, notebook=notebook)
