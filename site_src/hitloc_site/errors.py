"""The error that stops a build."""


class BuildError(Exception):
    """A problem that the person building can mend. The message says how."""
