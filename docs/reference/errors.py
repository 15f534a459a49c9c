"""The one error that the reference reports."""


class NotesError(Exception):
    """Something that keeps the reference from being complete."""
