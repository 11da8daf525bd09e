"""A small battle that shares no name, date or shape with the built-in ones, written as a referee might write it."""

from tests.engine.campaigns.scenarios.drafts import Draft
from tests.engine.games.madisons_war.table import GAME

FILES = {
    "terrain.csv": """kind,name,points,width
River,Otter Kill,17 -1 | 18 12 | 17 25,3
bridge,,14.5 12 | 21.5 12,
road,,"-1,12 | 37,12",
woods,The Forest,2 2 | 9 2 | 9 6 | 2 6 | 2 2,
hill,Signal Hill,26 15 | 34 15 | 34 22 | 26 22,
wall,,24 4 | 24 4 | 24 9,
""",
    "objectives.csv": """id,name,spellings,x,y,radius,value,holder
,The Bridge,,18,12,3,1,
,Signal Hill,,30,18,3,2,Britain
""",
    "generals.csv": """id,name,spellings,side,brigade,x,y
,Adams,,US,,3,15
,Côté,,Britain,Right Wing,32,10
""",
    "units.csv": """id,name,spellings,side,general,troops,weapon,figures,formation,light,x,y,facing
,Greys,,US,Adams,regulars,muskets,16,Column,,10,12,east
,Cavalry,,US,Adams,cavalry,carbines,6,line,,6,20,90
,Scouts,,US,Adams,cavalry,carbines,4,line,,11,20,NE
,Voltigeurs,,Britain,Côté,regulars,muskets,12,line,yes,25.5,7,West
,Guns,,Britain,Côté,artillery,light guns,3,unlimbered,,30,18,north-west
""",
}


def otter_kill():
    """36 inches by 24, with a river between the armies. Each call gives a fresh draft."""
    draft = Draft(GAME).set("title", "Otter Kill")
    edges = {"us": "west", "britain": "east"}
    draft.set(
        "battle", {"name": "Otter Kill", "date": "May 1815", "turns": 3, "width": 36, "depth": 24, "edges": edges}
    )
    for file, text in FILES.items():
        draft.write(file, text)
    return draft
