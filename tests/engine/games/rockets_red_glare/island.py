"""A small war that shares no place, piece or date with ours."""

from tests.engine.campaigns.scenarios.drafts import Draft, picture

SETTINGS = """
game = "rockets-red-glare"
based_on = "war-of-1812"
title = "The Island"
calendar = { start = { year = 1798, month = 6 }, end = { year = 1799, month = 3 } }
ocean = { pacific = "Far Deep", box_speed = 4 }
lakes = { trap = "", trap_key = "" }
raids = { squadron = "X" }
creeks = { units = 2, turn = 2, hexes_needed = 1 }
points = { detroit = "Newry", washington = { hex = 504 }, new_orleans = { hex = "Cork", from_turn = 3 } }
"""
TABLES = {
    "hexes.csv": "first,last,terrain\n101,807,sea\n302,506,land\n303,,creek",
    "towns.csv": """hex,name,value,populous,port,transfer,latitude,longitude,x,y
        504,Dublin,20,yes,yes,,53.35,-6.26,,
        406,Cork,10,,yes,,51.9,-8.47,,
        403,Cavan,5,,,Newry,53.99,-7.36,,""",
    "places.csv": """name,country,value,fort,lake,latitude,longitude,x,y
        Newry,us,3,yes,,54.18,-6.34,420,520
        Armagh,us,1,,,54.35,-6.65,220,440
        Maghery,us,1,,Lough Neagh,54.51,-6.57,260,320
        Antrim,canada,2,yes,Lough Neagh,54.72,-6.21,480,120
        Lisburn,canada,1,,,54.51,-6.04,600,330
        Belfast,canada,4,yes,,54.6,-5.93,700,200""",
    "lakes.csv": "name,latitude,longitude,x,y\nLough Neagh,54.62,-6.4,370,220",
    "links.csv": "from,to,cost\nNewry,Armagh,3\nArmagh,Maghery,2\nNewry,Lisburn,6\nLisburn,Belfast,2\nAntrim,Belfast,3",
    "sea-boxes.csv": """name,points,edge,port,latitude,longitude,x,y
        Channel,10,south,,49,-6,400,300
        Biscay,15,,,45,-5,650,480
        Azores,30,,,38,-28,400,520
        Far Deep,50,,,50,-32,130,300
        Refuge,,,yes,62,-35,130,80""",
    "sea-lanes.csv": "from,to\nChannel,Far Deep\nFar Deep,Azores\nFar Deep,Refuge\nChannel,Biscay\nBiscay,Azores",
    "box-searches.csv": "box,line,frigate,brig,from_turn\nChannel,1,2,2,\nAzores,0,1,1,",
    "troops.csv": """side,turns,places,units
        us,1,Dublin,2B 2C
        us,1,Cavan,3B
        us,1,Newry,3B 1C
        us,1,Maghery,2B
        us,2|3,Cork|405,2C
        britain,1,Belfast,2A 2I
        britain,1,Antrim,1B
        britain,1|3,raid-box,4A""",
    "leaders.csv": """name,side,attack,defence,turn,place,timid,chief
        Harvey,us,1,0.5,1,Newry,yes,
        Lake,britain,1.5,1,1,Belfast,,yes""",
    "ships.csv": """name,rig,guns,grade,turn,port,id,option
        Hoche,line,74,A,1,Dublin,,
        Biche,sloop,8,B,1,504,,
        Loire,frigate,44,A,2,Cork,,""",
    "vessels.csv": """name,side,rig,guns,grade,turn,port,option
        Eel,us,brig,12,B,1,Maghery,
        Pollan,britain,sloop,8,B,1,Antrim,""",
    "squadrons.csv": "id,hex,line,frigate,brig,points,turn,last_turn\nX,604,1,2,2,5,1,\nY,407,0,2,3,4,2,3",
}
OPTIONAL = ("lakes", "sea-boxes", "sea-lanes", "box-searches", "leaders", "ships", "vessels", "squadrons")


def island(*, inherits_dressing=False):
    """On our geography."""
    draft = Draft("rockets-red-glare")
    dressing = (file for file in draft.tables if file.startswith("map-") and not inherits_dressing)
    draft.files = {file: draft.files[file].splitlines()[0] for file in dressing} | {"scenario.toml": SETTINGS.encode()}
    for file, text in TABLES.items():
        draft.write(file, "\n".join(map(str.strip, text.splitlines())))
    return draft


def pictured():
    draft = island().write("ours.png", picture((800, 600)))
    for sheet in ("coast", "frontier", "oceans"):
        draft.set(f"map.{sheet}.image", "ours.png")
    return draft.set("map.coast.pins", {"101": [80, 50], "807": [570, 575]}).set("map.oceans.strategic_map", [560, 80])


def bare():
    """With nothing that a scenario can do without."""
    draft = island().drop("hexes.csv", "creek").change("towns.csv", "Cavan", transfer="")
    for name in OPTIONAL:
        draft.save(f"{name}.csv", draft.grid(f"{name}.csv")[:1])
    draft.change("places.csv", "Maghery", lake="").change("places.csv", "Antrim", lake="")
    for setting in ("ocean.pacific", "raids.squadron", "points.detroit", "points.washington.hex"):
        draft.set(setting, "")
    return draft.set("points.new_orleans.hex", "")
