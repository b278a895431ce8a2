"""Adapts a library when the work imports it, so that none has to be loaded for work that does not."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from typing import Any

Adapter = Callable[[Any], object]
_adapters: dict[str, list[Adapter]] = {}


def when_imported(name: str, adapt: Adapter) -> None:
    if name in sys.modules:
        adapt(sys.modules[name])
        return
    if not _adapters:
        sys.meta_path.insert(0, _Finder())
    _adapters.setdefault(name, []).append(adapt)


class _Finder:
    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name not in _adapters:
            return None
        others = (finder.find_spec(name, path, target) for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, others), None)
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_adapt(module: Any) -> None:
                load(module)
                for adapt in _adapters[name]:
                    adapt(module)

            vars(spec.loader)["exec_module"] = load_and_adapt
        return spec
