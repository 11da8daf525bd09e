"""Scenarios as a group might make them."""

from tests.engine.campaigns.scenarios.drafts import Draft, picture

GAME = "america-in-arms"

OREGON = {
    "provinces.csv": """name,homeland,owner,tenure,money,manpower
Oregon,us,us,home,9,4
Idaho,us,us,home,2,1
Caledonia,britain,britain,home,3,1
Sound,,britain,conquered,3,0
Spokane,,,neutral,1,0
""",
    "areas.csv": """name,city,province,capital,forage,terrain,native,port_on,coast,guns,latitude,longitude,x,y
Willamette,Salem,Oregon,yes,4,,,,,,44.9,-123.0,330,690
Columbia,Astoria,Oregon,,3,forest,,Pacific,Pacific,2,46.2,-123.8,280,520
Snake,Boise,Idaho,yes,2,mountain,yes,,,,43.6,-116.2,950,700
Puget,Nisqually,Sound,yes,3,forest,yes,Strait,Strait|Pacific,1,47.1,-122.7,430,380
Fraser,Langley,Caledonia,yes,3,marsh,,Strait,Strait,3,49.2,-122.6,470,130
Plateau,Colvile,Spokane,yes,2,,yes,,,,48.6,-118.1,850,230
""",
    "zones.csv": "name,latitude,longitude,x,y\nPacific,46.5,-126,90,480\nStrait,48.4,-124.5,200,210\n",
    "borders.csv": """from,to,river
Willamette,Columbia,
Willamette,Snake,
Columbia,Puget,yes
Puget,Fraser,
Puget,Plateau,
Plateau,Snake,yes
""",
    "sea-lanes.csv": "from,to\nPacific,Strait\n",
    "factors.csv": """name,nation,arm,morale
Riflemen,us,infantry,3
Settlers,us,militia,2
Marines,britain,infantry,4
""",
    "corps.csv": """name,nation,infantry,militia
Army of the West,us,6,2
Oregon Volunteer Brigade,us,3,4
Naval Brigade,britain,8,
""",
    "fleets.csv": "name,nation,capacity\nHome Squadron,us,10\nCoast Fleet,britain,10\n",
    "leaders.csv": "name,power,strategic,tactical,limit,year\nKearny,us,3,3,2,1846\nDouglas,britain,2,2,1,1846\n",
    "forces.csv": """area,holder,item,count
Puget,Naval Brigade,Marines,4
Fraser,city,Marines,2
Fraser,Coast Fleet,ship,4
Snake,Oregon Volunteer Brigade,Settlers,3
""",
    "europe.csv": "year,month,power\n",
    "scenario.toml": """game = "america-in-arms"
based_on = "1812"
title = "Oregon"
calendar = { start = { year = 1846, month = 4 }, end = { year = 1847, month = 3 } }
geography = { national_capital = "Willamette" }
districts = { primary = "Caledonia", joining = [] }
set-up = { depots = ["Puget"], leaders = [["Douglas", "Naval Brigade"]] }
us-forces = { deployed = { cavalry = 0 }, suggested_area = "Columbia", suggested_port = "Columbia" }
establishment = { no_shipyard = [] }

[map]
title = "Oregon Country"
""",
}


def oregon():
    """No id is one of ours, and there is no Europe, lake or Canada."""
    draft = Draft(GAME)
    draft.files = {name: text.encode() for name, text in OREGON.items()}
    return draft


def oregon_on_a_picture():
    return oregon().set("map.image", "oregon.png").write("oregon.png", picture((1100, 800)))


def with_illinois():
    city = {"city": "Kaskaskia", "latitude": "37.9", "longitude": "-89.9"}
    draft = Draft(GAME).add("areas.csv", name="Illinois", province="michigan", forage="2", **city)
    return draft.add("borders.csv", **{"from": "Illinois", "to": "Kentucky"})


def without_guiana(draft):
    return draft.drop("provinces.csv", "guiana").drop("areas.csv", "guiana").drop("forces.csv", "guiana")
