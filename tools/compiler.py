"""Compiling the solver and the trainer, which are C++ because they run for many minutes."""

import platform
import shutil
import subprocess
from pathlib import Path

FAST = ("-O3", "-march=x86-64-v3" if platform.machine() == "x86_64" else "-mcpu=native")


def compile_cpp(source: Path, program: Path, flags: tuple[str, ...], **constants: object) -> Path:
    if shutil.which("g++") is None:
        raise SystemExit(f"{source.name} needs g++ 12 or later, which is not on PATH.")
    defines = [f"-D{name}={value}" for name, value in constants.items()]
    command = ["g++", "-std=c++20", "-fno-strict-aliasing", "-Wno-psabi", *flags, *defines]
    subprocess.run([*command, source, "-o", program], check=True)
    return program
