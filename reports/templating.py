"""The templates of the HTML pages. All text that goes into them is escaped."""

from functools import cache

import jinja2

from reference.base.errors import counted
from reports.accuracy import figure, ulps_text
from reports.text import printable


@cache
def template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("reports"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters["number"] = "{:,}".format
    environment.filters["figure"] = figure
    environment.filters["ulps"] = ulps_text
    environment.filters["counted"] = counted
    return environment.get_template(name)
