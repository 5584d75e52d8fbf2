"""The page never changes what the player entered."""

import random
import re

import pytest
from playwright.sync_api import expect

from solver import mark
from tests.player import PASTE, PHONE, WON, marks_in, status, tiles, word_in

pytestmark = pytest.mark.slow
LOST = ["pious", "latch", "match", "batch", "hatch", "catch"]
SQUARES = str.maketrans("gy.", "🟩🟨⬛")
# Each tile's letter and colour, and what else of the board a player can see.
SEEN = """() => {
  const all = (selector, each) => [...document.querySelectorAll(selector)].map(each);
  const controls = "#actions button, #settle, #review, #hard, #date, [name=game]";
  return {
    tiles: all(".tile", (tile) => [tile.textContent.toLowerCase(), tile.dataset.mark ?? ""]),
    rows: all(".row", (row) => [...row.classList].sort()),
    controls: all(controls, (each) => [each.disabled, each.hidden, each.checked, each.value]),
  };
}"""


def link(words, answer):
    return "?board=" + ".".join(f"{w}-{mark(w, answer).replace('.', '_')}" for w in words)


def grid(words, answer, heading="Wordle"):
    return f"{heading}\n\n" + "\n".join(mark(word, answer) for word in words).translate(SQUARES)


def seen(page):
    status(page)
    expect(page.locator("#reviewing")).to_be_hidden()
    return page.evaluate(SEEN)


def review(page, answer):
    page.locator("#finish").evaluate("(form) => (form.open = true)")
    page.fill("#answer", answer)
    page.click("#finish button")


@pytest.mark.parametrize("answer", ["witch", "wathc"])
def test_an_answer_that_does_not_fit_the_colours_leaves_the_board(visit, hosted, answer):
    for page in (visit(link(LOST, "watch")), visit(f"{link(LOST, 'watch')}&daily=0", at=hosted)):
        before = seen(page)
        review(page, answer)
        for place in ("#status", "#finish [role=alert]"):
            expect(page.locator(place)).to_contain_text("does not fit the colours of row")
        assert seen(page) == before and page.input_value("#answer") == answer
        review(page, "watch")
        expect(page.locator("#status")).to_have_text("The answer was WATCH.")
        expect(page.locator("#add-row")).to_be_disabled()


def test_a_row_that_the_player_called_grey_must_fit_the_answer_too(visit):
    page = visit()
    page.keyboard.type("crane")
    page.click("#settle")
    page.keyboard.type("crank")
    page.reload()
    status(page)
    review(page, "")
    expect(page.locator("#status")).to_contain_text("row 1 (CRANE)")


def test_a_wrong_word_under_a_pasted_grid_leaves_its_colours(visit):
    page = visit()
    page.evaluate(PASTE, grid(LOST, "puppy", "Wordle 1,837 X/6"))
    page.keyboard.type("".join(["happy", *LOST[1:]]))
    expect(page.locator("#status")).to_contain_text("row 1 (HAPPY)")
    assert marks_in(page, 0) == mark(LOST[0], "puppy")


@pytest.mark.parametrize("rows", [1, 6])
def test_a_typed_word_replaces_a_suggestion_that_was_ignored(visit, rows):
    page = visit(f"?rows={rows}")
    page.click("#suggest")
    expect(tiles(page, 0).last).not_to_be_empty()
    page.reload()
    status(page)
    page.keyboard.type("moist")
    assert word_in(page, 0) == "moist" and page.locator(".tile[data-mark]").count() == 5


def test_a_suggestion_that_was_called_grey_stays(visit):
    page = visit()
    page.click("#suggest")
    page.click("#settle")
    word = word_in(page, 0)
    page.keyboard.type("moist")
    assert (word_in(page, 0), word_in(page, 1)) == (word, "moist")


def test_a_friends_grid_asks_for_its_words_survives_a_reload_and_can_be_undone(visit):
    page = visit(link(["crane", "moist"], "moist"))
    mine = seen(page)
    page.evaluate(PASTE, grid(["slate", "pivot"], "pivot", "Wordle 1,000 2/6*"))
    assert "word of row 1" in status(page) and word_in(page, 0) == ""
    page.click("#undo")
    assert seen(page) == mine
    page.evaluate(PASTE, grid(["slate", "pivot"], "pivot"))
    page.keyboard.type("slatepi")
    before = seen(page)
    page.reload()
    assert seen(page) == before and "word of row 2" in status(page)
    page.keyboard.type("vot")
    assert status(page) == "Solved: PIVOT!"


def test_a_pasted_grids_day_and_hard_mode_end_with_its_game(visit):
    page = visit()
    before = seen(page)
    page.evaluate(PASTE, grid(["slate", "puppy"], "puppy", "Wordle 1,837 2/6*"))
    page.reload()
    expect(page.locator("#hard")).to_be_checked()
    expect(page.get_by_label("Another day's game")).to_be_checked()
    expect(page.locator("#date")).to_have_value("2026-06-30")
    page.click("#reset")
    assert seen(page) == before


def test_the_player_chooses_a_day_and_goes_back_to_today(visit):
    page = visit("?daily=1")
    with page.expect_request("**/api/suggest") as asked:
        page.fill("#date", "2024-02-29")
    assert asked.value.post_data_json["date"] == "2024-02-29" and "date=2024-02-29" in page.url
    page.fill("#date", "")
    expect(page.get_by_label("Today's game")).to_be_checked()
    assert "date=" not in page.url


@pytest.mark.parametrize("act", ["enter", "suggest", "review"])
def test_a_row_that_is_half_typed_stays_and_is_asked_for(visit, act):
    page = visit()
    page.keyboard.type("cranemoistpivo")
    acts = {"enter": lambda: page.keyboard.press("Enter"), "review": lambda: review(page, "")}
    acts.get(act, lambda: page.click("#suggest"))()
    said = page.locator("#finish [role=alert]" if act == "review" else "#status")
    expect(said).to_contain_text("the rest of row 3")
    assert word_in(page, 2) == "pivo" and "Solved" not in status(page)


def test_with_the_server_down_a_row_is_not_taken_for_grey(visit):
    page = visit("?board=crane&open=new")
    page.route("**/api/suggest", lambda route: route.abort())
    page.click("#suggest")
    expect(page.locator("#status")).to_contain_text("Colour the tiles of CRANE first")
    assert "open=new" in page.url


@pytest.mark.parametrize("way", ["at once", "square by square", "slack"])
def test_a_grid_may_be_typed_into_the_field_or_come_from_slack(visit, way):
    page, text = visit(WON, **PHONE), grid(LOST[:3], "match", "Wordle 1,837 3/6")
    if way == "slack":
        names = {"🟩": "large_green", "🟨": "large_yellow", "⬛": "black_large"}
        page.evaluate(PASTE, re.sub("[🟩🟨⬛]", lambda sign: f":{names[sign[0]]}_square:", text))
    else:
        page.tap("#finish summary")
        page.tap("#answer")
        (page.keyboard.insert_text if way == "at once" else page.keyboard.type)(text)
    expect(page.locator("#status")).to_contain_text("Type the word of row 1")
    assert [marks_in(page, row) for row in range(3)] == [mark(w, "match") for w in LOST[:3]]
    assert "date=2026-06-30" in page.url


def test_a_click_on_a_reviewed_tile_goes_on_from_the_colours_shown(visit):
    page = visit("?board=moist.pivot&answer=pivot")
    seen(page)
    tiles(page, 0).nth(1).click()
    assert [marks_in(page, 0), marks_in(page, 1)] == [".gy.g", "ggggg"]


def test_a_pasted_game_that_was_lost_may_go_on(visit):
    page = visit()
    page.evaluate(PASTE, grid(LOST, "watch"))
    page.keyboard.type("".join(LOST))
    page.click("#add-row")
    page.keyboard.type("watch")
    assert "colour its tiles" in status(page)


class Player:
    """Acts at random, and keeps its own account of what it has entered."""

    def __init__(self, page, seed):
        self.page, self.draw = page, random.Random(seed)
        self.own = []  # a letter and a colour for each tile; the colour is None if it gave none
        self.pasted, self.offered, self.undone = "", False, None

    def shown(self):
        return [tile for tile in seen(self.page)["tiles"] if tile[0]]

    def press(self, control):
        button = self.page.locator(control).first
        if is_usable := button.is_visible() and button.is_enabled():
            button.click()
        return is_usable

    def grey_last_row(self):
        if len(self.own) % 5 == 0:
            self.own[-5:] = [(letter, colour or ".") for letter, colour in self.own[-5:]]

    def type(self):
        word = self.draw.choice([*LOST, "watch", "crane", "ab", "xyz"])
        for letter in word[len(self.own) % 5 :] if len(word) == 5 else word:
            before = self.shown()
            self.page.keyboard.press(letter)
            if self.offered and len(self.shown()) < len(before):
                del self.own[-5:]
            elif len(self.shown()) == len(before):
                break  # the game is over
            self.own.append((letter, self.pasted[len(self.own) : len(self.own) + 1] or None))
            self.offered = False

    def erase(self):
        self.page.locator("#grid").press("Backspace")
        self.own, self.offered = self.own[:-1], False
        if part := len(self.own) % 5:  # a row that is open again is no longer called grey
            self.own[-part:] = [(c, None if m == "." else m) for c, m in self.own[-part:]]

    def colour(self):
        if self.own:
            number = self.draw.randrange(max(0, len(self.own) - 8), len(self.own))
            self.page.locator(".tile").nth(number).click()
            colour = self.shown()[number][1]
            self.own[number] = (self.own[number][0], None if colour == "." else colour)
            self.offered &= number < len(self.own) - 5

    def suggest(self):
        is_asked = self.draw.random() < 0.5 or self.page.locator("#grid").press("Enter")
        if is_asked:
            self.press("#suggest")
        self.page.wait_for_timeout(50)
        self.page.evaluate(f"import('{self.api}').then(({{ ask }}) => ask('game'))")
        if added := self.shown()[len(self.own) :]:
            assert len(added) == 5 and len(self.own) % 5 == 0
            self.grey_last_row()
            self.own, self.offered = [*self.own, *((letter, None) for letter, _ in added)], True

    def settle(self):
        if self.press("#settle"):
            self.grey_last_row()
            self.offered = False

    def review(self):
        if self.page.locator("#finish").is_visible():
            review(self.page, self.draw.choice(["", "watch", "witch", "match"]))
            self.page.focus("#grid")

    def paste(self):
        words = self.draw.sample([*LOST, "watch"], self.draw.choice([1, 2, 3]))
        self.page.evaluate(PASTE, grid(words, "watch", self.draw.choice(["Wordle 900 3/6*", ""])))
        self.start_again("".join(mark(word, "watch") for word in words))

    def reset(self):
        self.press("#reset")
        self.start_again("")

    def start_again(self, pasted):
        if self.own or (self.pasted and not self.undone):
            self.undone = self.own, self.pasted, self.offered
        self.own, self.pasted, self.offered = [], pasted, False

    def undo(self):
        if self.press("#undo"):
            self.own, self.pasted, self.offered = self.undone
            self.undone = None

    def setting(self):
        self.press(self.draw.choice(["#hard", "#add-row", "#clone", "#any", "#daily"]))

    def reload(self):
        before = seen(self.page)
        self.page.reload()
        assert seen(self.page) == before
        self.undone = None


@pytest.mark.parametrize("seed", range(4))
def test_random_play_changes_no_entry_and_a_reload_gives_the_same_board(visit, hosted, seed):
    player, done = Player(visit("?daily=0", at=hosted), seed), []
    player.api = player.page.locator("[type=module]").evaluate(
        "(s) => new URL('api.js', s.src).href"
    )
    weights = {"type": 6, "colour": 5, "erase": 2, "suggest": 3, "settle": 2, "review": 3}
    weights |= {"paste": 1, "reset": 1, "undo": 2, "setting": 1, "reload": 3}
    for act in player.draw.choices([*weights], [*weights.values()], k=70):
        getattr(player, act)()
        if player.own:
            player.undone = None
        shown = player.shown()
        done.append((act, player.page.url.partition("?")[2]))
        assert [letter for letter, _ in shown] == [letter for letter, _ in player.own], done[-4:]
        for (_, colour), (_, own) in zip(shown, player.own, strict=True):
            assert own in (None, colour), done[-4:]
