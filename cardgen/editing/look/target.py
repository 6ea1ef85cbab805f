"""What an edit of one element is aimed at."""

from typing import NamedTuple

from cardgen.editing.look.look_file import Entry, LookFile
from cardgen.layout.definition import Element
from cardgen.layout.survey import ElementPath, Spot, Survey
from cardgen.model.problems import BadValue


class Target(NamedTuple):
    survey: Survey
    spot: Spot
    file: LookFile
    heading: str  # which cards it is for

    @staticmethod
    def at(survey: Survey, file: LookFile, path: ElementPath, heading: str) -> "Target":
        if path not in survey.spots:
            raise BadValue("this card no longer has that part", "no-element")
        return Target(survey, survey.spots[path], file, file.heading_to_change(survey, path, heading))

    @property
    def entry(self) -> Entry:
        return self.file.entry(self.heading, self.spot.path)

    @property
    def inherited(self) -> Element | None:
        return self.file.inherited(self.survey, self.heading, self.spot.path)

    def update(self, changes: Entry) -> None:
        self.file.update(self.heading, self.spot.path, changes)
