"""Writes the man page of wyrm-cli from its own help, so that the two cannot differ."""

import re
import subprocess
import sys


def help_of(*command: str) -> str:
    return subprocess.check_output([sys.argv[1], *command, "--help"], encoding="utf-8")


def roff(text: str) -> str:
    return "\\&" + text.strip().replace("\\", "\\e").replace("-", "\\-")


def print_command(name: str) -> None:
    usage, *paragraphs = help_of(name).strip().split("\n\n")
    print(f".SS {roff(usage.splitlines()[1])}")
    for paragraph in paragraphs:
        if paragraph.startswith("Application Options:"):
            for line in paragraph.splitlines()[1:]:
                option, meaning = re.split(r"\s{2,}", line.strip(), maxsplit=1)
                print(f".TP\n.B {roff(option)}\n{roff(meaning)}")
        elif not paragraph.startswith("Help Options:"):
            print(".PP", *map(roff, paragraph.splitlines()), sep="\n")


def main() -> None:
    _, summary, commands, status = help_of().strip().split("\n\n")
    print(".TH WYRM\\-CLI 1\n.SH NAME\nwyrm\\-cli \\- export, import and check Atari 2600 sprites")
    print(".SH SYNOPSIS\n.B wyrm\\-cli\n.I COMMAND\n.RI [ OPTION ...]")
    print(".SH DESCRIPTION", *map(roff, [summary, *status.splitlines()]), sep="\n")
    print(".SH COMMANDS")
    for line in commands.splitlines():
        print_command(line.split()[0])
    print(".SH SEE ALSO\n.BR wyrm (1)")


main()
