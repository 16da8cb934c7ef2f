"""A lesson's quiz: live with a kernel, and a plain list of questions without one."""

from collections.abc import Sequence
from string import ascii_lowercase

import ipywidgets

from ..display.output import show
from . import markup
from .content import Question

# ipywidgets gives each option one line of fixed height; these rules let a long one wrap.
STYLE = """<style>
.polyfit-quiz { max-width: 54em; }
.polyfit-quiz .widget-html-content { line-height: 1.5; font-size: var(--jp-content-font-size1); }
.polyfit-quiz .jupyter-widget-radio, .polyfit-quiz .widget-radio { width: auto; }
.polyfit-quiz .widget-radio-box label {
  height: auto; line-height: 1.5; padding: 3px 0 3px 26px; position: relative;
  white-space: normal; font-size: var(--jp-content-font-size1); cursor: pointer;
}
.polyfit-quiz .widget-radio-box input { position: absolute; left: 4px; top: 4px; margin: 0; }
</style>"""


def show_quiz(questions: Sequence[Question]) -> None:
    """Display the questions. An explanation leaves the kernel only when its option is checked."""
    rows = [row for pair in enumerate(questions, 1) for row in _question_widgets(*pair)]
    rows[0].value += STYLE
    box = ipywidgets.VBox(rows)
    box.add_class("polyfit-quiz")
    show(box, _still(questions))


def _labels(question: Question) -> list[str]:
    return [f"{ascii_lowercase[i]}) {option.text}" for i, option in enumerate(question.options)]


def _question_widgets(number: int, question: Question) -> list[ipywidgets.Widget]:
    prompt = ipywidgets.HTML(
        f'<div style="margin-top:12px"><strong>{number}.</strong> '
        f"{markup.prose(question.text)}</div>"
    )
    choice = ipywidgets.RadioButtons(
        options=[label.replace("`", "") for label in _labels(question)], index=None
    )
    # Arrow keys select as they move, so choosing alone must not reveal anything.
    button = ipywidgets.Button(description=f"Conferir a questão {number}")
    feedback = ipywidgets.HTML()

    def explain(_: ipywidgets.Button) -> None:
        if choice.index is None:
            feedback.value = markup.note("", "Escolha uma alternativa primeiro.", markup.NEUTRAL)
            return
        option = question.options[choice.index]
        title, colour = (
            ("✓ Correto!", markup.GOOD) if option.right else ("✗ Não é essa.", markup.BAD)
        )
        feedback.value = markup.note(title, option.explanation, colour)

    button.on_click(explain)
    choice.observe(lambda _: setattr(feedback, "value", ""), "index")
    return [prompt, choice, button, feedback]


def _still(questions: Sequence[Question]) -> dict[str, str]:
    rich, plain = [], []
    for number, question in enumerate(questions, 1):
        labels = _labels(question)
        rich.append(f"**{number}.** {markup.markdown(question.text)}")
        rich.append("\n".join(f"- {markup.markdown(label)}" for label in labels))
        plain.append("\n   ".join([f"{number}. {question.text}", *labels]))
    return {"text/markdown": "\n\n".join(rich), "text/plain": "\n\n".join(plain)}
