"""What the self-contained pages share: their frame, style, tables, dialog and wording.

A page has a template of its own that extends `base.html`, and its words in
`languages/<code>/<page>.yaml`, which adds to `pages.yaml` beside it.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from reviewsent import shipped

if TYPE_CHECKING:
    from jinja2 import Environment


def page_languages() -> list[str]:
    return [c for c in shipped.language_codes() if (shipped.LANGUAGES / c / "pages.yaml").exists()]


def main_language(languages: Iterable[str | None]) -> str:
    """Of the reviews' languages, the commonest that a page can be written in."""
    return max(page_languages(), key=Counter(languages).__getitem__)


@cache
def wording(page: str, language: str) -> Any:
    return shipped.language_data(f"{language}/pages") | shipped.language_data(f"{language}/{page}")


def aspect_name(aspect: str, language: str) -> str:
    names = shipped.language_data(f"{language}/pages")["aspects"]
    return str(names.get(aspect, aspect.replace("_", " ").capitalize()))


@cache
def templates(package: str) -> "Environment":
    """Those in the package's `templates` folder, and the shared ones."""
    from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader(__name__)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def render(page: str, template: str, language: str, **values: Any) -> str:
    """`page` names a folder of the package and its wording, which the template has as `t`."""
    return (
        templates(f"reviewsent.{page}")
        .get_template(template)
        .render(
            language=language,
            t=wording(page, language),
            aspect_name=lambda aspect: aspect_name(aspect, language),
            **values,
        )
    )
