"""The report's words in each language, and the templates that use them."""

from functools import cache
from typing import TYPE_CHECKING, Any

from reviewsent import shipped

if TYPE_CHECKING:
    from jinja2 import Environment


def report_languages() -> list[str]:
    return [c for c in shipped.language_codes() if (shipped.LANGUAGES / c / "report.yaml").exists()]


def wording(language: str) -> Any:
    return shipped.language_data(f"{language}/report")


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader = PackageLoader("reviewsent.report")
    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def render(template: str, language: str, **values: Any) -> str:
    words = wording(language)

    def aspect_name(aspect: str) -> str:
        return str(words["aspects"].get(aspect, aspect.replace("_", " ").capitalize()))

    page = _templates().get_template(template)
    return page.render(language=language, t=words, aspect_name=aspect_name, **values)
