"""Compile the parser with mypyc, where that is possible. docs/internals/compiling.md has the rules."""

import os
import re
from contextlib import chdir
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

# Too seldom run to repay the time that compiling takes.
_COLD_FOLDERS = {"builtins", "wikidata"}
# mypyc silently changes what these do: it drops a Struct's keywords and a function's annotations, and a
# class of its own has no room for a cached property.
_CHANGED_BY_COMPILING = re.compile(r"\((?:msgspec\.)?Struct\b|\bgc=False|@service\n|@cached_property")


def compiled_sources(parser: Path) -> list[Path]:
    return [
        path
        for path in sorted(parser.rglob("*.py"))
        if path.name != "__init__.py"
        and path.parent.name not in _COLD_FOLDERS
        and not _CHANGED_BY_COMPILING.search(path.read_text(encoding="utf-8"))
    ]


class CompileParser(build_ext):
    """Works on the build's copy of the source, which is laid out as mypy needs it."""

    def run(self) -> None:
        # In an editable install, a compiled module would hide every later change to its source.
        if self.editable_mode or os.environ.get("WIKIPARSED_COMPILE") == "0":
            return
        built = Path(self.build_lib).absolute()
        try:
            self.distribution.ext_modules = self._translated(built)
            compiler = build_ext(self.distribution)
            compiler.parallel = True
            compiler.ensure_finalized()
            compiler.run()
        except (Exception, SystemExit) as error:
            self.warn(f"the parser is installed as Python, since it could not be compiled: {error}")
            for library in built.rglob("*.so"):
                library.unlink()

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
            extension.extra_compile_args = [*extension.extra_compile_args, "-fvisibility=hidden"]
        return extensions


class WithCompiledParser(Distribution):
    def has_ext_modules(self) -> bool:
        return True


setup(distclass=WithCompiledParser, cmdclass={"build_ext": CompileParser})
