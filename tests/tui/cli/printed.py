import json


def records(result):
    """The JSON lines of a command that went well."""
    assert result.returncode == 0, result.stderr
    return [json.loads(line, parse_constant=int) for line in result.stdout.splitlines()]


def refusal(result):
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    return result.stderr
