"""Other games' deal numbers. ShootMe worked out both shuffles."""

import re

from ..deals import Deck, new_pack
from ..errors import NotationError
from ..wording import reading

GREEN_FELT = r"greenfelt(?:\.net/klondike\S{0,99}?[?&]game=| )(\d{1,10})(?!\d)"
# Not the start of ShootMe's digits, which is a deal cut short.
_MICROSOFT = r"(?<!\d)(?!(?:(?:0[1-9]|1[0-3])[1-4]){20})(\d{60,68})(?!\d)"


def recognises(lines: list[str]) -> bool:
    return re.search(f"{GREEN_FELT}|{_MICROSOFT}", " ".join(lines).lower()) is not None


def read(lines: list[str]) -> Deck:
    green_felt, microsoft = re.findall(f"{GREEN_FELT}|{_MICROSOFT}", " ".join(lines).lower())[0]
    return _green_felt(int(green_felt)) if green_felt else _microsoft(int(microsoft))


def _green_felt(number: int) -> Deck:
    pack = new_pack("CDHS")
    for place in [*range(52)] * 7:
        number = 16807 * number % (2**31 - 1)
        pack[place], pack[number % 52] = pack[number % 52], pack[place]
    return Deck(tuple(reversed(pack)))


def _microsoft(number: int) -> Deck:
    pack = new_pack("SHCD")
    for place in range(51, 0, -1):
        number, other = divmod(number, place + 1)
        pack[place], pack[other] = pack[other], pack[place]
    if number:
        raise NotationError(reading.NOT_A_MICROSOFT_NUMBER())
    return Deck(tuple(reversed(pack)))
