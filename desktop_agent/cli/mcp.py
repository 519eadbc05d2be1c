"""The mcp command."""

from typing import Annotated

import typer

from desktop_agent.core.action import client_name


def mcp(
    client: Annotated[str, typer.Option(metavar="NAME", help="Your name for the program that connects.")] = "default",
    wait: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, max=3600, help="How long a call waits for your approval.")
    ] = 45,
) -> None:
    name = client_name(client)
    from desktop_agent.app.mcp_server.stdio import SkillServer

    SkillServer(name, wait).serve()
