import pytest

from tests.support.lesson import set_up_class
from wordtower.runtime import driver
from wordtower.store.backups import backups


@pytest.fixture(autouse=True)
def short_hours(mocker):
    mocker.patch.object(driver, "FIRST_PAGES_LEAD_S", 0)
    mocker.patch.object(driver, "BACKUP_EVERY_S", 0.05)


def test_a_failed_backup_raises_the_alarm_until_one_works(home, start_host, open_client):
    set_up_class(home, ["said"])
    (home / "backups").write_text("in the way")
    page = open_client(start_host().address)
    assert page.until(lambda view: view["alarm"])["alarm"]["code"] == "no_backup_today"
    (home / "backups").unlink()
    page.until(lambda view: not view["alarm"])
    assert [each["name"][:6] for each in backups(home)] == ["daily-"]
