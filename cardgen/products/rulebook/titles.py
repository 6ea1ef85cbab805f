"""What each file of rules is called."""

from collections.abc import Sequence

from cardgen.products.job import Job
from cardgen.products.outputs import Page, Pdf


def rules_pdf(job: Job, form: str, pages: Sequence[Page], duplex: str | None = None) -> Pdf:
    """`form` is `rules`, `booklet`, `leaflet` or `reference`."""
    title = job.title_for(job.words(f"rulebook.{form}_title"))
    about = job.words(f"rulebook.{form}_about")
    return Pdf(job.file_name(f"{form}.pdf"), title, pages, about, duplex, optional=form != "rules")
