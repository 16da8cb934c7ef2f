"""JupyterLab as the course runs it. Every setting is given in memory; none is saved."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server import serverapp
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyterlab.handlers.announcements import NeverCheckForUpdate
from jupyterlab.labapp import LabApp
from traitlets.config import Config

from polyfit_helpers.classroom import presenter

LOOPBACK = "127.0.0.1"


class QuickConnection(ZMQChannelsWebsocketConnection):
    """The link between kernel and browser, without two delays that a slider would feel."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)  # Nagle's algorithm holds a reply for 40 ms
        return super().connect()

    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        # Told that the kernel is busy with a slider's move, JupyterLab redraws its toolbar and
        # fetches another favicon, at every frame. Widgets need only the "idle" that follows.
        _, (_, header, parent, _, content, *_) = self.session.feed_identities(outgoing_msg)
        unpack = self.session.unpack
        if not (
            unpack(header)["msg_type"] == "status"
            and unpack(content)["execution_state"] == "busy"
            and unpack(parent).get("msg_type") == "comm_msg"
        ):
            super().handle_outgoing_message(stream, outgoing_msg)


class OwnKernel(KernelSpecManager):
    """Search no folder for kernels, which leaves only the Python that runs this server."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class CourseServer(ServerApp):
    """A server deaf to old Notebook settings, which would outrank even the command line."""

    def load_config_file(self, suppress_errors: bool = True) -> None:  # type: ignore[override]
        super().load_config_file(suppress_errors)
        for section in "NotebookApp", "LabApp":
            for name in "ip", "port", "root_dir":
                self.config[section].pop(name, None)


def switches() -> set[str]:
    """Return Jupyter's options that take no value."""
    names = [*serverapp.flags, *LabApp.flags]
    return {f"-{name}" if len(name) == 1 else f"--{name}" for name in names} | {"--help-all"}


def create(folder: Path, page: str, token: str, options: Sequence[str]) -> ServerApp:
    """Set up a server. These settings outrank the user's files, and `options` outrank them."""
    config = Config()
    config.ServerApp.ip = LOOPBACK
    config.ServerApp.root_dir = str(folder)
    config.ServerApp.log_level = "ERROR"
    config.ServerApp.kernel_websocket_connection_class = QuickConnection
    config.ServerApp.kernel_spec_manager_class = OwnKernel
    config.IdentityProvider.token = token
    config.LabApp.log_level = "ERROR"
    config.LabApp.default_url = page
    config.LabApp.news_url = None
    config.LabApp.check_for_updates_class = NeverCheckForUpdate
    config.LabApp.extension_manager = "readonly"
    # Otherwise the course's tabs would replace those of the user's own JupyterLab.
    config.LabApp.workspaces_dir = str(folder / ".jupyterlab-workspaces")
    presenter.configure(config)
    # Importing Voilà turns on these warnings, which are about Jupyter's own code.
    warnings.filterwarnings("ignore", category=DeprecationWarning, module="traitlets")
    server = CourseServer.instance(config=config, jpserver_extensions={"jupyterlab": True})
    LabApp.initialize_server(list(options))  # adopts the instance above
    server.log.addFilter(presenter.worth_logging)
    return server


def trust(server: ServerApp, notebooks: Sequence[Path]) -> None:
    """Sign fresh copies, as saving does, so that their stored outputs keep their styles."""
    for notebook in notebooks:
        server.contents_manager.notary.sign(nbformat.read(notebook, as_version=4))
