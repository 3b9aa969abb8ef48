"""The errors that are shown as one message, with no traceback."""


class UserError(Exception):
    """An error that the user can correct. The message names the cause and the fix."""


class InsufficientDataError(UserError):
    """The home has too little data for a step. The run continues without that step."""
