"""A war on a wholly different map, which shares no id with ours. Man is a Canadian city with no border."""

from tests.engine.campaigns.scenarios.drafts import Draft, picture
from tests.engine.games.american_revolution.table import GAME

SETTINGS = """\
game = "american-revolution"
based_on = "five-players"
title = "Ireland"
calendar = { start = { year = 1798, month = 6 }, end = { year = 1800, month = 3 } }
income = { britain = 30, france = 20 }
people = { franklin = "Athlone", lafayette_turn = 2 }
burning = { capital = "Dublin" }
victory = { final_cities = 2 }
map = { heading = "The Year of the French", title = "Ireland" }
"""
TABLES = {
    "territories.csv": """\
name,country,value,city,fort,coast,latitude,longitude,x,y
Dublin,colonies,5,yes,,Irish Sea,53.35,-6.26,520,330
Wexford,colonies,2,yes,,Celtic Sea,52.34,-6.46,500,500
Cork,colonies,3,yes,,Celtic Sea,51.9,-8.47,300,590
Athlone,colonies,1,,yes,,53.42,-7.94,340,320
Tipperary,colonies,1,,,,52.6,-7.9,350,460
Belfast,canada,3,yes,,Irish Sea,54.6,-5.93,540,130
Man,canada,1,yes,,Irish Sea,54.2,-4.55,720,170
Connemara,native,0,,,,53.5,-9.7,140,310
Kerry,florida,0,,,,52.15,-9.6,150,530
""",
    "zones.csv": """\
name,station,off_map,home_of,article,latitude,longitude,x,y
Irish Sea,yes,,,yes,53.5,-5.0,680,340
Celtic Sea,yes,,,yes,51.2,-7.2,450,700
Channel,,yes,,yes,,,,
Spithead,,yes,britain,,,,,
Brest,,yes,france,,,,,
""",
    "borders.csv": """\
from,to,river
Belfast,Dublin,yes
Belfast,Athlone,
Dublin,Athlone,
Dublin,Wexford,
Athlone,Connemara,yes
Athlone,Tipperary,
Wexford,Tipperary,
Tipperary,Cork,
Tipperary,Kerry,
""",
    "sea-lanes.csv": "from,to\nIrish Sea,Celtic Sea\nCeltic Sea,Channel\nChannel,Spithead\nChannel,Brest\n",
    "generals.csv": "id,name,power,drawn\nwashington,Murphy,america,\nlafayette,Tone,america,\n,Lake,britain,yes\n",
    "forces.csv": """\
power,place,unit,count,on_entry
britain,Belfast,infantry,10,
britain,Dublin,infantry,4,
britain,Irish Sea,ship,1,
britain,Celtic Sea,ship,1,
britain,Spithead,infantry,10,
britain,Spithead,transport,2,
america,Wexford,militia,4,
america,Wexford,Murphy,,
spain,Kerry,infantry,1,
france,Brest,ship,2,yes
""",
}


def ireland(on_picture=False):
    draft = Draft(GAME)
    draft.files = {name: text.encode() for name, text in {"scenario.toml": SETTINGS, **TABLES}.items()}
    return draft.set("map.image", "ours.png").write("ours.png", picture((900, 800))) if on_picture else draft
