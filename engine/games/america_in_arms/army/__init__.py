"""The land turn: depots, marches, landings, supply and partisans."""
