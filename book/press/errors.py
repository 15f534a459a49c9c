"""The one kind of failure that an author is meant to see."""


class BookError(Exception):
    """Something in a page that cannot be made true. The message says what to do."""
