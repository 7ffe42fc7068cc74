import pytest

from harness.agents.program.prompts import question_in


def test_input_asks_the_user_and_other_output_does_not(workspace, program, kept):
    agent = program(
        """
        print("Is anybody there?\\nLoading...", end="")
        time.sleep(0.5)
        call("/observe")
        print("\\nheard:", input("What time should it arrive? ").strip())
        print("Anything else I should know?")
        print("heard:", input("Answer: ").strip())
        """
    )
    assert workspace.eval(agent, "--stdio-user").status == 0
    (result,) = workspace.results()
    questions = ["What time should it arrive?", "Anything else I should know?"]
    assert [exchange.question for exchange in result.dialogue] == questions
    assert "PM" in result.dialogue[0].reply
    assert all(f"heard: {exchange.reply}\n" in kept("agent.log") for exchange in result.dialogue)
    assert "stdio_user" in workspace.eval(agent).err, "it moves a score, so a run keeps to it"


def test_adb_shell_reads_input_without_asking(workspace, adb):
    workspace.write(
        "run.sh",
        """
        echo "Shall I go home?"; sleep 0.4
        exec 3<&0; adb shell cat <&3 & sleep 0.6; kill $!
        adb shell input keyevent HOME
        echo "What time should it arrive?"; read -r reply; adb shell echo "${reply:?}"
        """,
    )
    assert workspace.eval("cmd:sh run.sh", "--stdio-user").status == 0
    (result,) = workspace.results()
    assert [exchange.question for exchange in result.dialogue] == ["What time should it arrive?"]


@pytest.mark.parametrize(
    ("output", "question"),
    [
        ("step 1\n\x1b[1mWhich card?\x1b[0m ", "Which card?"),
        ("Which card?\n> ", "Which card?"),
        ("Which card?\nYour answer: ", "Which card?"),
        ("Is it done?\nTell me which card to use: ", "Tell me which card to use:"),
        ("=====\n", ""),
    ],
)
def test_the_question_is_found(output, question):
    assert question_in(output) == question
