"""The `sealed-orders` command."""

import typer

from bot.cli import hosting, playing, scenarios

app = typer.Typer(
    help="A Discord bot that moderates play-by-chat wargame campaigns.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for game_command in (playing.demo, playing.play, playing.simulate, playing.rules, playing.verify):
    app.command(rich_help_panel="Playing")(game_command)
for host_command in (hosting.serve, hosting.doctor, hosting.backup, hosting.restore, hosting.forget):
    app.command(rich_help_panel="Hosting")(host_command)

scenario_app = typer.Typer(help="Make and check a group's own scenarios.", no_args_is_help=True)
scenario_app.command("export")(scenarios.export_scenario)
scenario_app.command("check")(scenarios.check_scenario)
app.add_typer(scenario_app, name="scenario", rich_help_panel="Playing")
