"""The credits that a game's icons and fonts ask for. A game that uses neither a theme nor a library icon needs none."""

from cardgen.products.job import Job
from cardgen.products.outputs import Output, TextFile


def make(job: Job) -> list[Output]:
    icon_sets = job.assets.pictures.icon_sets_used
    if not icon_sets and job.game.theme is None:
        return []
    from cardgen.icons.sets import credits
    from cardgen.text.credits import font_credits

    def named(font: str, makers: str) -> str:
        return job.words("credits.font_by", font=font, makers=makers) if makers else font

    fonts = font_credits([*job.assets.fonts.used(), *job.page_fonts.used()])
    font_lines = [
        "\n  ".join(filter(None, (named(font.family, font.makers), font.copyright, font.licence))) for font in fonts
    ]
    sections = [
        job.words("credits.title", game=job.heading),
        job.words("credits.advice"),
        *([job.words("credits.icons"), credits(icon_sets).strip()] if icon_sets else []),
        job.words("credits.fonts"),
        *font_lines,
    ]
    return [TextFile(job.file_name("credits.txt"), "\n\n".join(sections) + "\n")]
