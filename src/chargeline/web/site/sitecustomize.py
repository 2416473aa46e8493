"""The offline site's Python runs this as it starts, to import from code that the build compiled.

Otherwise Python looks for each module's file, and `dataclasses` compiles each class's methods
from text. In a browser those two are a large part of the time that importing takes.
"""

import gc
import marshal
import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourcelessFileLoader
from importlib.util import spec_from_file_location
from types import CodeType

# The modules that Python has found for itself by now. The build leaves their files in place.
EARLY = set(sys.modules)
# The texts that `dataclasses` had to compile. The build compiles them for every later start.
METHODS: set[str] = set()
# CODE is marshalled code objects, one after another. INDEX is a marshalled dict from a module's
# name, or such a text, to its source's path and its code's size and offset.
CODE, INDEX = "/packages/compiled.code", "/packages/compiled.index"

try:
    _code = os.open(CODE, os.O_RDONLY)
    with open(INDEX, "rb") as file:  # noqa: PTH123 (pathlib would be one more early module)
        _index: dict[str, tuple[str, int, int]] = marshal.loads(file.read())
except FileNotFoundError:
    _index = {}


def _load(key: str) -> CodeType:
    code: CodeType = marshal.loads(os.pread(_code, *_index[key][1:]))
    return code


class _Importer(SourcelessFileLoader):
    @classmethod
    def find_spec(cls, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in _index:
            return None
        source = _index[name][0]
        return spec_from_file_location(name, source, loader=cls(name, source))

    def get_code(self, fullname: str) -> CodeType:
        return _load(fullname)


def _exec_methods(text: str, *namespaces: dict[str, object]) -> None:
    if text in _index:
        exec(_load(text), *namespaces)
    else:
        METHODS.add(text)
        exec(text, *namespaces)


# Importing makes many objects and no garbage, so collecting early is time lost.
gc.set_threshold(200_000)
# We use no pydantic plugin, and looking for one reads every package's metadata.
os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"
sys.meta_path.insert(sys.meta_path.index(PathFinder), _Importer)
vars(import_module("dataclasses"))["exec"] = _exec_methods
