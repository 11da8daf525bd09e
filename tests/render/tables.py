"""A made-up table that has one of everything. Lengths here are in inches."""

from random import Random

from engine.core.scene import TableChart
from engine.core.table_top import INCH, Feature, Gap, Melee, Objective, Piece, Shot, Stance, TableTop, Track
from tests.render.scenes import FRONTIER, scene


def spots(*inches):
    hundredths = [round(each * INCH) for each in inches]
    return tuple(zip(hundredths[::2], hundredths[1::2], strict=True))


def spot(x, y):
    return spots(x, y)[0]


def feature(kind, *inches, name=""):
    return Feature(id=name.lower() or kind, kind=kind, points=spots(*inches), name=name)


def stance(x, y, facing=0, frontage=6, depth=1.5, formation="line"):
    frontage, depth = spot(frontage, depth)
    return Stance(centre=spot(x, y), facing=facing, frontage=frontage, depth=depth, formation=formation)


def piece(name, faction, arm, figures, where, **more):
    return Piece(id=name.lower(), faction=faction, name=name, arm=arm, figures=figures, stance=where, **more)


def shot(firer, target, faction, *inches, **more):
    start, end = spots(*inches)
    return Shot(piece=firer, target=target, faction=faction, start=start, end=end, **more)


PLAIN = TableChart(
    title="The plain",
    factions=FRONTIER.factions,
    width=72 * INCH,
    depth=48 * INCH,
    features=(
        feature("woods", 0, 0, 13, 0, 16, 9, 14, 19, 17, 27, 12, 36, 0, 38, name="The Forest"),
        feature("river", 69, -2, 67, 12, 68.5, 28, 67, 40, 68, 50, name="Niagara"),
        feature("stream", -1, 44, 14, 42, 27, 44.5, 44, 42, 56, 43.5, 67, 41, name="Street's Creek"),
        feature("road", 60, -1, 61, 14, 60, 30, 61, 49, name="Portage Road"),
        feature("road", 60.5, 8, 44, 5, 30, 6, 22, -1),
        feature("bridge", 60.6, 40.3, 60.8, 44.7),
        feature("ford", 27, 43, 27, 46),
        feature("hill", 18, 8, 25, 6.5, 32, 9, 33, 15, 27, 18, 19, 16, name="Lundy's Hill"),
        feature("hill", 21, 10, 27, 9.5, 29, 13, 23, 14.5),
        feature("field", 44, 33, 57, 33, 57, 39, 44, 39.5),
        feature("field", 48, 8.5, 58, 10, 58, 14, 47, 13),
        feature("rocky", 17, 34, 24, 33, 26, 38, 19, 40),
        feature("marsh", 2, 39, 12, 38, 14, 41, 3, 43),
        feature("water", 34, 0.5, 40, 0, 41, 2.5, 36, 3.5),
        feature("fence", 20, 31, 40, 31.5, 58, 31, name="Rail fence"),
        feature("wall", 43, 32.5, 43, 40),
        feature("earthwork", 48, 2, 50, 4, 55, 4.5, 57, 2.5),
        feature("building", 62.3, 35, 64.8, 35, 64.8, 36.6, 62.3, 36.6, name="Street's house"),
        feature("building", 48, 44.5, 59, 45, 59, 48, 47, 48),
    ),
)

PIECES = (
    piece("9th", "us", "infantry", 21, stance(42, 27), lost=3),
    piece("11th", "us", "infantry", 24, stance(33, 24.3, 20)),
    piece("25th", "us", "infantry", 24, stance(60, 35, 0, 2, 4.5, "column")),
    piece("Pennsylvania", "us", "militia", 11, stance(30, 38, 190), state="routed", lost=2),
    piece("Rifles", "us", "rifles", 10, stance(12, 29, -10, 8, 1.5, "skirmish")),
    piece("Towson", "us", "gun", 4, stance(54, 28, -15, 1.5, 2)),
    piece("Hindman", "us", "gun", 4, stance(38, 39, 30, 1.5, 4, "limbered")),
    piece("Scott", "us", "general", 1, stance(48, 29.5, 0, 1, 1)),
    piece("Royal Scots", "britain", "infantry", 18, stance(33.5, 22.9, 200), lost=4),
    piece("100th", "britain", "infantry", 17, stance(44, 19, 180), state="shaken", lost=5),
    piece("Lincoln militia", "britain", "militia", 20, stance(52, 17, 175)),
    piece("Norton", "britain", "warriors", 14, stance(9, 21, 160, 4, 3, "mass")),
    piece("Dragoons", "britain", "cavalry", 8, stance(39, 10, 180, 4, 2)),
    piece("Rockets", "britain", "rockets", 3, stance(26, 13, 170, 1.5, 2)),
    piece("Riall", "britain", "general", 1, stance(44, 14, 180, 1, 1)),
)

FIGHT = TableTop(
    pieces=PIECES,
    objectives=(
        Objective(id="crossing", name="The bridge", centre=spot(63.5, 44), radius=4 * INCH, value=2),
        Objective(id="crossroads", name="Crossroads", centre=spot(60.5, 8)),
    ),
    gaps=(Gap(start=spot(36, 31.4), end=spot(39, 31.5)),),
    tracks=(
        Track(piece="25th", faction="us", path=spots(61, 47, 60, 35)),
        Track(piece="royal scots", faction="britain", path=spots(36, 15, 33.5, 22.9), kind="charge"),
        Track(piece="pennsylvania", faction="us", path=spots(27, 27, 30, 38), kind="rout"),
        Track(piece="lincoln militia", faction="britain", path=spots(51, 23, 52, 17), kind="retreat"),
    ),
    shots=(
        shot("9th", "100th", "us", 42, 26.25, 44, 19.7, hits=3),
        shot("towson", "100th", "us", 53.7, 27, 46, 19.7, kind="cannon", hits=2),
        shot("rockets", "pennsylvania", "britain", 26.2, 14, 27, 27, kind="rocket"),
        shot("norton", "rifles", "britain", 9.5, 22.4, 12, 28.3),
    ),
    melees=(Melee(pieces=("11th", "royal scots"), spot=spot(33.2, 23.6)),),
)

DRAFT = TableTop(
    pieces=tuple(each.model_copy(update={"lost": 0}) for each in PIECES),
    tracks=(
        Track(
            piece="9th",
            faction="us",
            path=spots(42, 27, 44, 20.5),
            kind="charge",
            planned=True,
            ghost=stance(44, 20.5),
            caption="charge: wins 55%",
        ),
        Track(
            piece="25th",
            faction="us",
            path=spots(60, 35, 60, 27, 58, 22),
            planned=True,
            ghost=stance(58, 22, -30),
            caption="12 in",
        ),
    ),
    shots=(shot("towson", "lincoln militia", "us", 53.7, 27, 52, 17.7, planned=True, caption="9 in, 1.8 hits"),),
)


def battle(table=FIGHT, **changes):
    usual = {"chart": PLAIN, "title": "Mr Madison's War", "date": "Turn 5 of 14", "control": {"crossing": "us"}}
    return scene(**usual | {"table": table} | changes)


def throng(seed):
    """Two armies of 22 in ragged lines, nearly in contact, and a captioned plan for a dozen of them."""
    random, pieces, tracks = Random(seed), [], []
    for side, front, back in ("us", 27, 1), ("britain", 20, -1):
        for index in range(22):
            x, y = 5 + index % 8 * 8.6, front + index // 8 * 6 * back + random.uniform(-1, 1)
            where = stance(x, y, 90 - 90 * back + random.randint(-20, 20))
            name = f"{random.choice(('', 'Maryland ', 'Royal '))}{len(pieces) + 4}th"
            state = random.choice(("steady", "steady", "shaken"))
            pieces.append(piece(name, side, "infantry", 24, where, state=state, lost=random.choice((0, 0, 3))))
            if side == "us" and index < 12:
                plan = {"planned": True, "ghost": stance(x, y - 3), "caption": "3 in, range 4"}
                tracks.append(Track(piece=name.lower(), faction=side, path=spots(x, y, x, y - 3), **plan))
    return TableTop(pieces=pieces, tracks=tracks)
