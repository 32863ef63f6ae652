"""From a rule file, with its includes and lexicons, to one checked program."""

from reviewsent.program.program import Program
from reviewsent.program.resolver import load_program, read_program, restore_program

__all__ = ["Program", "load_program", "read_program", "restore_program"]
