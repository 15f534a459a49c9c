"""The entry point of dagwood-c++."""

from .main import main as drive


def main(tool_folder: str, version: str) -> int:
    """Runs the command line, as one for C++."""
    return drive(tool_folder, version, is_cxx=True)
