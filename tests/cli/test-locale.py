"""A German user reads German, and exports the same bytes as everyone else."""

import os
import subprocess
from pathlib import Path

from command_line import DRAGON, SOURCE, Skip, cli, main

SWARM = SOURCE / "data/examples/swarm.wyrm"


def speaking(language):
    """The environment of a user of that language."""
    if os.environ["WYRM_TEST_TRANSLATED"] != "true":
        raise Skip("this build finds its translations only when it is installed")
    locale = f"{language}.UTF-8"
    subprocess.run(["localedef", "-i", language, "-f", "UTF-8", f"./{locale}"], check=True)
    return {"LOCPATH": str(Path.cwd()), "LC_ALL": locale, "LANGUAGE": "de"}


def test_messages_are_german():
    Path("short.wyrm").write_text("{")
    assert "Datei" in cli("export", "short.wyrm", "-o", "out.asm", status=1,
                          **speaking("de_DE")).stderr


def outputs(**env):
    for document, form in [(DRAGON, "dasm"), (DRAGON, "ca65"), (DRAGON, "rom-source"),
                           (SWARM, "bb"), (SWARM, "rom-source"),
                           (SOURCE / "tests/released/version-1.wyrm", "dasm")]:
        yield cli("export", document, "-o", "-", "--format", form, **env).stdout
    yield cli("flicker", SWARM, "--json", **env).stdout
    cli("import", SOURCE / "tests/import/source/samples/game.asm", "-o", "in.wyrm", **env)
    yield Path("in.wyrm").read_text()


def test_outputs_do_not_depend_on_the_locale():
    """Both have a decimal comma, and in Turkish the capital of i is not I."""
    plain = list(outputs())
    for language in "de_DE", "tr_TR":
        assert list(outputs(**speaking(language))) == plain


main(globals())
