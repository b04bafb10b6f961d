"""The one error that is meant for people to read."""


class InputError(ValueError):
    """Something is wrong with a text, a file or a setting. The message names the cause."""
