"""What the page says and offers when other people ask, leave and arrive."""

import pytest

from tests.landlord.pages import wait_for_text

pytestmark = pytest.mark.integration


def test_a_request_to_restart_is_shown_and_can_be_declined_lapse_or_be_agreed(start_party):
    party = start_party(names=("Ann", "<i>Ben", "Cat"))
    page = party.page
    party.make_page_landlord()
    party.b.say("restart")
    wait_for_text(page, "#request", "<i>Ben asks to restart")
    page.click("#decline")
    wait_for_text(page, "#notice", "called off")
    assert party.b.state["seats"]["B"]["ready"] is False

    party.c.say("restart")
    page.wait_for_selector("#request")
    party.play_hint()
    wait_for_text(page, "#notice", "has lapsed")
    assert page.is_hidden("#request")

    party.b.say("restart")
    page.click("#agree")
    wait_for_text(page, "#request", "Waiting for Cat")
    party.c.say("restart")
    page.wait_for_selector("#extra .back")
    assert page.is_hidden("#request")


def test_a_leaver_stays_in_the_result_and_a_visitor_is_warned_and_named(start_party, visit):
    party = start_party()
    page = party.page
    party.make_page_landlord()
    party.play_out()
    party.c.say("leave")
    wait_for_text(page, "#notice", "Cat left")
    visitor = visit(party.relay.link)
    visitor.click("#take-C")
    assert "totals back to 0" in visitor.inner_text("#take")
    visitor.click("#take-cancel")
    for reader in (page, visitor):
        assert reader.locator("#scores .name").all_inner_texts() == ["Ann", "Ben", "Cat (left)"]

    visitor.click("#take-C")
    visitor.keyboard.type("ann")
    visitor.keyboard.press("Enter")
    wait_for_text(visitor, "#notice", "That name is taken, so you are ann 2")
    wait_for_text(page, "#notice", "ann 2 took seat C, so the totals start again")


def test_a_bot_can_replace_someone_who_never_got_ready(start_server, seat_companion, visit):
    link = start_server(turn=0.1)
    host, idler = visit(link), visit(link + "/")
    idler.click("#sit-C")
    seat_companion(link, "B", "Ben")
    host.click("#sit-A")
    host.click("#addBot-C")
    wait_for_text(idler, "#notice", "your seat has gone")
    wait_for_text(host, "[aria-label='Seat C']", "Bot C")
