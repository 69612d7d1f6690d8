"""The pictures of remote play."""

from contextlib import closing
from pathlib import Path

from game.werks import view
from game.werks.view.remote.playing import RemotePlayScene
from tools.driver import Driver
from tools.werks_player import sensible_turn
from tools.werks_remote.window import Friends


def take(folder: Path) -> None:
    driver = Driver()

    def shoot(name: str) -> None:
        driver.move((0, 0))
        driver.app.toasts.shown.clear()
        driver.paint = True
        driver.settle()
        driver.screenshot(folder / f"werks-{name}.png")
        driver.paint = False

    with closing(driver), closing(Friends(driver)) as friends:
        speed = driver.app.settings.animation_speed
        driver.app.change_settings(animation_speed=0)
        view.start(driver.app)
        driver.choose("page", "host")
        driver.click("name 0")
        driver.type("Ada")
        driver.click("add a player")
        driver.choose("kind 3", "normal")
        driver.click("invite friends…")
        driver.choose("place", "network")
        driver.click("address")
        driver.key("mod+a")
        driver.type("192.168.1.20")
        shoot("hosting")

        driver.choose("place", "computer")
        driver.click("open")
        client = driver.scene.client
        friends.until(lambda: client.table)
        ben = friends.join(client.ticket.invitation, "Ben")
        ben.request("chat", text="Cy is making tea. Two minutes!")
        friends.until(lambda: client.table.chat)
        shoot("lobby")

        friends.join(client.ticket.invitation, "Cy")
        friends.until(lambda: isinstance(driver.scene, RemotePlayScene))
        scene = driver.scene
        friends.until(lambda: scene.turn)
        while scene.match.state.round < 9:
            scene.turn.commit(sensible_turn(scene.match))
            friends.until(lambda: scene.turn)
        shoot("remote")
        driver.app.change_settings(animation_speed=speed)
