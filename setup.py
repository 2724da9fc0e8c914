"""Compile the parser with mypyc, where that is possible. docs/internals/compiling.md has the rules."""

import os
import re
from contextlib import chdir
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

# Too seldom run to repay the time that compiling takes.
_COLD_FOLDERS = {"builtins", "wikidata"}
# mypyc would silently change what these do, so a module that has one stays as it is.
_CHANGED_BY_COMPILING = re.compile(
    r"""\((?:msgspec\.)?Struct\b    # the types of its fields are simplified
      | \nclass\ \w+\([^)]*=        # a class's keywords are dropped
      | @service\n                  # its annotations are dropped
      | @cached_property            # it caches nothing
      | \blambda\b[^:\n]*[*=]       # optional arguments are refused
    """,
    re.VERBOSE,
)


def compiled_sources(parser: Path) -> list[Path]:
    return [
        path
        for path in sorted(parser.rglob("*.py"))
        if path.name != "__init__.py"
        and path.parent.name not in _COLD_FOLDERS
        and not _CHANGED_BY_COMPILING.search(path.read_text(encoding="utf-8"))
    ]


def _remove_libraries(folder: Path) -> None:
    for library in folder.rglob("*.so"):
        library.unlink()


class CompileParser(build_ext):
    """Works on the build's copy of the source, which is laid out as mypy needs it."""

    def run(self) -> None:
        # In an editable install, a compiled module would hide every later change to its source.
        if self.editable_mode:
            return
        built = Path(self.build_lib).absolute()
        _remove_libraries(built)  # of an earlier build
        try:
            self.distribution.ext_modules = self._translated(built)
            compiler = build_ext(self.distribution)
            compiler.parallel = True
            compiler.ensure_finalized()
            compiler.run()
        except (Exception, SystemExit) as error:
            self.warn(f"the parser is installed as Python, since it could not be compiled: {error}")
            _remove_libraries(built)

    def _translated(self, built: Path) -> list[Extension]:
        from mypyc.build import mypycify

        scratch = Path(self.build_temp).absolute()
        with chdir(built):
            options = [
                f"--cache-dir={scratch / 'mypy'}",
                "--ignore-missing-imports",
                "--follow-imports=silent",
            ]
            extensions = mypycify(
                [*options, *map(str, compiled_sources(Path("wikiparsed", "parser")))],
                opt_level="2",
                debug_level="0",
                multi_file=True,
                target_dir=str(scratch / "c"),
                group_name="wikiparsed",
            )
        for extension in extensions:
            extension.extra_compile_args = [
                *extension.extra_compile_args,
                "-fvisibility=hidden",
                "-Wno-error",
            ]
        return extensions


class WithCompiledParser(Distribution):
    def has_ext_modules(self) -> bool:
        return os.environ.get("WIKIPARSED_COMPILE") != "0"


setup(distclass=WithCompiledParser, cmdclass={"build_ext": CompileParser})
