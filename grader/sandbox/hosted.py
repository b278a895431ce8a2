"""Stand-ins for the modules that only work on Colab, on Kaggle or in a browser."""

import sys
import types
from pathlib import Path
from typing import Any


def install(data: Path | None) -> None:
    _colab(data)
    if data:
        _kagglehub(data)
    if tqdm := sys.modules.get("tqdm"):  # its notebook bars need widgets
        bars = {"tqdm": tqdm.tqdm, "trange": tqdm.trange, "tqdm_notebook": tqdm.tqdm, "tnrange": tqdm.trange}
        vars(tqdm).update(bars, notebook=_module("tqdm.notebook", **bars))


def _colab(data: Path | None) -> None:
    files = _module("google.colab.files", download=_nothing, upload=lambda *_, **__: _uploaded(data))
    drive = _module("google.colab.drive", mount=_nothing, flush_and_unmount=_nothing)
    google = sys.modules.get("google") or _module("google")
    vars(google)["colab"] = _module("google.colab", drive=drive, files=files)


def _uploaded(data: Path | None) -> dict[str, bytes]:
    return {data.name: data.read_bytes()} if data else {}


def _kagglehub(data: Path) -> None:
    def load_dataset(*_: Any, **__: Any) -> Any:
        import pandas

        return pandas.read_csv(data)

    _module(
        "kagglehub",
        dataset_download=lambda _handle, path=None, **_: str(data if path else data.parent),
        load_dataset=load_dataset,
        dataset_load=load_dataset,
        login=_nothing,
        KaggleDatasetAdapter=types.SimpleNamespace(PANDAS="pandas"),
    )


def _module(name: str, **members: Any) -> types.ModuleType:
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(members)
    return module


def _nothing(*_: Any, **__: Any) -> None:
    return None
