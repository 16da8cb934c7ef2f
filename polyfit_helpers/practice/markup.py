"""The HTML and Markdown of feedback. All text is escaped here; `backticks` mark code."""

import html
import re

# JupyterLab's theme variables, with fallbacks for viewers that do not define them.
GOOD = "var(--jp-success-color1, #388e3c)"
BAD = "var(--jp-warn-color1, #f57c00)"
NEUTRAL = "var(--jp-info-color1, #0097a7)"

CODE_SPAN = re.compile(r"`([^`]+)`")
CODE_STYLE = (
    "font-family:var(--jp-code-font-family, monospace);color:inherit;"
    "background:var(--jp-layout-color2, transparent)"
)


def prose(text: str) -> str:
    """The course's own text as HTML."""
    style = f"{CODE_STYLE};padding:0 3px"
    return CODE_SPAN.sub(rf'<code style="{style}">\1</code>', html.escape(text))


def verbatim(text: str) -> str:
    """Any text, a student's included, as HTML that shows it exactly. MathJax skips <pre>."""
    return (
        f'<pre style="{CODE_STYLE};margin:0;padding:4px 8px;line-height:1.4;'
        f'white-space:pre-wrap;word-break:normal;overflow-wrap:anywhere">{html.escape(text)}</pre>'
    )


def note(title: str, text: str, colour: str, extra_html: str = "") -> str:
    """A titled paragraph with a coloured edge. The title says all that the colour does."""
    return (
        f'<div role="status" style="border-left:4px solid {colour};padding:4px 12px;margin:4px 0;'
        "max-width:52em;line-height:1.5;font-size:var(--jp-content-font-size1, 14px);"
        'color:var(--jp-content-font-color1, inherit)">'
        f"<strong>{html.escape(title)}</strong> {prose(text)}{extra_html}</div>"
    )


def markdown(text: str) -> str:
    """The course's own text as Markdown that formats nothing but its code."""
    return re.sub(
        r"(`[^`]+`)|[\\*_\[\]<>$~&]", lambda found: found[1] or f"&#{ord(found[0])};", text
    )
