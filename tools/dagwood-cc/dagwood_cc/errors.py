"""The ways in which the driver stops early."""


class Failure(Exception):
    """Bad input or a failed tool. The message is empty when the tool has already explained."""

    status = 1


class UsageError(Failure):
    """A command line that makes no sense."""

    status = 2
