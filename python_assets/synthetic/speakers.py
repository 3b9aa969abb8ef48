"""How each kind of speaker is recorded: the ○ label and the API's speaker fields."""

from dataclasses import dataclass
from datetime import date

from python_assets.synthetic.members import Member
from python_assets.synthetic.names import Name


@dataclass(frozen=True)
class Speaker:
    role: str
    name: Name
    label: str
    group: str | None = None
    position: str | None = None
    api_role: str | None = None


@dataclass(frozen=True)
class MeetingContext:
    """Labels a meeting's speakers: by surname in lower-house committees, else by full name."""

    house: str
    is_plenary: bool
    day: date

    @property
    def _uses_surname(self) -> bool:
        return self.house == "lower" and not self.is_plenary

    def _format_label(self, name: Name, title: str) -> str:
        return name.surname + title if self._uses_surname else f"{title}（{name.full}君）"

    def _get_group(self, member: Member) -> str:
        return member.bloc.get_period(self.day).get_group(member.house)

    def create_member(self, member: Member) -> Speaker:
        name = member.name
        label = f"{name.surname}委員" if self._uses_surname else f"{name.full}君"
        return Speaker("member", name, label, self._get_group(member))

    def create_chair(self, member: Member) -> Speaker:
        label = self._format_label(member.name, "議長" if self.is_plenary else "委員長")
        position = "議長" if self.is_plenary else None
        return Speaker("chair", member.name, label, self._get_group(member), position)

    def create_minister(self, member: Member) -> Speaker:
        label = self._format_label(member.name, "国務大臣")
        return Speaker("minister", member.name, label, self._get_group(member), "国務大臣")

    def create_official(self, name: Name) -> Speaker:
        title = "政府委員" if self.day < date(1999, 10, 1) else "政府参考人"
        return Speaker("official", name, self._format_label(name, title), position="内閣官房審議官")

    def create_witness(self, name: Name) -> Speaker:
        label = self._format_label(name, "参考人")
        return Speaker("witness", name, label, position="架空大学教授", api_role="参考人")
