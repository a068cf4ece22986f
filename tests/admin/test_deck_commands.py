"""`starbox deck` and `starbox judge`."""

import csv
import json
from random import Random

import pytest
from click.testing import CliRunner

from appliance.admin.cli import main
from tests.support.bots import play_over_http

GRANDMA = "question,answer\n" + "".join(f"What is Grandma's secret {n}?,qqq\n" for n in range(9))


def starbox(*arguments, stdin=None):
    return CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False)


def own_decks():
    return json.loads(starbox("deck", "list", "--json").stdout)[1:]


def test_check_reports_cards_and_problems_and_changes_nothing(tmp_path):
    report = json.loads(starbox("deck", "check", "-", "--json", stdin=GRANDMA + "Who?,\n").stdout)
    assert (len(report["cards"]), report["cards"][0]["answer"]) == (9, "qqq")
    assert report["problems"] == [{"row": 11, "message": "there is no answer", "text": "Who?"}]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("command", ["check", "import"])
@pytest.mark.parametrize(
    ("text", "flags", "status"),
    [
        (GRANDMA + "Who?,", (), 0),
        (GRANDMA + "Who?,", ("--strict",), 1),
        ("nonsense", ("--json",), 1),
    ],
)
def test_the_exit_status_says_whether_the_deck_could_be_taken(command, text, flags, status):
    assert starbox("deck", command, "-", *flags, stdin=text).exit_code == status
    assert bool(own_decks()) == (command == "import" and status == 0)


def test_importing_twice_adds_nothing_and_a_mended_row_mends_its_card(tmp_path):
    sheet = tmp_path / "Grandma's Quiz.csv"
    sheet.write_text(GRANDMA)
    assert "9 added" in starbox("deck", "import", str(sheet)).stdout
    assert "0 added" in starbox("deck", "import", str(sheet)).stdout
    sheet.write_text(GRANDMA.replace("3?,qqq", "3?,Butter"))
    said = starbox("deck", "import", str(sheet)).stdout
    assert "0 added, 1 changed" in said
    assert (
        "Replaced by a card that asks the same: CHATTER: What is Grandma's secret 3? -> q" in said
    )
    assert own_decks() == [{"name": "grandmas quiz", "people": 9, "hollywood": 0}]
    sheet.write_text(GRANDMA)
    assert "1 added, 0 changed" in starbox("deck", "import", str(sheet), "--keep-both").stdout


def test_a_card_that_two_decks_hold_is_exported_once():
    for name in ("draft", "final"):
        assert "9 added" in starbox("deck", "import", "-", "--name", name, stdin=GRANDMA).stdout
    assert starbox("deck", "export", "people").stdout.count("\n") == 1 + 3000 + 9


def test_written_cards_are_removed_only_with_a_yes_and_are_counted_by_writer():
    sheet = "question,answer,writer\nOur car?,Fiat,Ada\nOur dog?,Rex,Ben\nOur cat?,Tom,Ben\n"
    starbox("deck", "import", "-", "--name", "party", stdin=sheet)
    refused = starbox("deck", "remove", "party")
    assert (refused.exit_code, len(own_decks())) == (1, 1)
    assert "3 cards written by Ben (2) and Ada (1). To erase them, add --yes" in refused.stderr
    said = starbox("deck", "remove", "party", "--yes").stdout
    assert said == "Removed party, with 3 cards written by Ben (2) and Ada (1).\n"


def test_a_deck_is_exported_by_the_name_that_it_was_imported_under():
    starbox("deck", "import", "-", "--name", "Grandma's", stdin=GRANDMA)
    assert starbox("deck", "export", "people", "--deck", "Grandma's").stdout.count("\n") == 1 + 9


def test_a_decks_name_cannot_lead_out_of_the_state_folder(tmp_path):
    starbox("deck", "import", "-", "--name", "../../up", stdin=GRANDMA)
    assert [path.relative_to(tmp_path).parts for path in tmp_path.rglob("*.jsonl")] == [
        ("state", "decks", "up.people.jsonl")
    ]


@pytest.mark.parametrize("name", ["starbox", "nothing"])
def test_only_an_own_deck_can_be_removed(name):
    result = starbox("deck", "remove", name)
    assert (result.exit_code, result.stderr.startswith("Error: ")) == (1, True)


def test_a_game_is_played_on_an_imported_deck_alone_with_no_restart(live):
    phones = [live.phone(name) for name in ("Ada", "Ben")]
    assert live.starbox("deck", "import", "-", stdin=GRANDMA.encode()).returncode == 0
    for move in (("decks", "starbox"), ("first", "Ada"), ("start", "people"), ("category", "SONG")):
        phones[0].act(*move)
    assert "Grandma" in phones[0].act("bet", 1)["card"]["question"]
    assert play_over_http(phones, Random(1))
    assert "Grandma" in phones[0].view()["card"]["question"]


def test_removing_a_deck_does_not_break_the_game_and_a_flagged_card_is_listed(live):
    ada, ben = live.phone("Ada"), live.phone("Ben")
    live.starbox("deck", "import", "-", stdin=GRANDMA.encode())
    for move in (("decks", "starbox"), ("first", "Ada"), ("start", "people"), ("category", "SONG")):
        ada.act(*move)
    question = ada.act("bet", 1)["card"]["question"]
    ada.act("answer", ["qqq"])
    ben.act("bet", 0)
    ben.act("flag")
    assert question in live.starbox("deck", "flagged").out
    assert question not in live.starbox("deck", "export", "people").out
    assert live.starbox("deck", "unflag", 1).returncode == 0
    assert question in live.starbox("deck", "export", "people").out
    assert live.starbox("deck", "remove", "family").returncode == 0
    assert ada.act("next")["sides"][0]["position"] == 1
    ben.act("category", "SONG")
    assert "Grandma" not in ben.act("bet", 1)["card"]["question"]


def languages(deck):
    exported = starbox("deck", "export", "people", "--deck", deck).stdout
    return [row.get("language", "") for row in csv.DictReader(exported.splitlines())]


def test_a_deck_keeps_its_language_through_more_imports_and_an_export():
    def bring(name, text, *flags):
        return starbox("deck", "import", "-", "--name", name, *flags, stdin=text)

    assert "cards in Spanish" in bring("abuela", "¿Cuántos?,Tres", "--language", "ES").stdout
    bring("abuela", "¿Dónde?,Sevilla")
    assert languages("abuela") == ["es", "es"]
    exported = starbox("deck", "export", "people", "--deck", "abuela").stdout
    bring("copy", exported)
    assert languages("copy") == ["es", "es"]
    assert "2 changed" in bring("copy", exported, "--language", "en").stdout
    assert languages("copy") == ["", ""]


def test_an_unknown_language_is_refused_and_a_column_of_languages_is_no_setting():
    result = starbox("deck", "check", "-", "--language", "elvish", stdin=GRANDMA)
    assert (result.exit_code, "is not a language" in result.stderr) == (1, True)
    sheet = "question,answer,language\nWhat does gato mean?,Cat,Spanish"
    assert (
        "language"
        not in json.loads(starbox("deck", "check", "-", "--json", stdin=sheet).stdout)["cards"][0]
    )


def test_a_line_for_the_judge_may_give_wrong_choices_and_a_language():
    lines = (
        '{"answers": ["Sofa"], "given": "stool", "wrong": ["Stool"]}',
        '{"answers": ["Tres"], "given": "3", "language": "es-MX"}',
        '{"answers": ["Tres"], "given": "3", "language": "elvish"}',
    )
    result = starbox("judge", stdin="\n".join(lines))
    assert result.stdout.split() == ["wrong", "right", "unsure"]
    assert "Line 3: “elvish” is not a language" in result.stderr


def test_the_judge_answers_each_line_and_stays_in_step_after_a_bad_one():
    case = '{"question": "Who?", "answers": ["Ada Lovelace"], "given": "%s"}\n'
    result = starbox("judge", stdin=case % "lovelace" + "{oops\n" + case % "ada")
    assert (result.stdout.split(), result.exit_code) == (["right", "unsure", "wrong"], 1)
    assert result.stderr.startswith("Line 2")


def test_check_shows_the_first_cards_as_they_will_be_played():
    assert (
        "CHATTER: What is Grandma's secret 0? -> qqq"
        in starbox("deck", "check", "-", stdin=GRANDMA).stdout
    )


def test_unclear_columns_are_given_as_data():
    report = json.loads(
        starbox("deck", "check", "-", "--json", stdin="Question,Who\nWhy?,Bo").stdout
    )
    column = {"key": "$2", "letter": "B", "heading": "Who", "cells": ["Bo"]}
    assert report["unclear"] == {"role": "answer", "columns": [column]}


def family():
    return starbox("deck", "export", "people", "--deck", "family").stdout


def imported(rows, *flags):
    return starbox("deck", "import", "-", *flags, stdin=f"question,answer\n{rows}")


@pytest.mark.parametrize(
    ("first", "second", "flags"),
    [
        ("My town?,Leeds\nMy cat?,Tom", "My town?,York\nMy dog?,Rex", ("--name", "family")),
        ("My town?,Leeds", "My town?,York", ()),
    ],
)
def test_a_different_sheet_takes_no_card_from_the_deck_unless_told_to(first, second, flags):
    imported(first, *flags)
    before = family()
    refused = imported(second, *flags)
    assert (refused.exit_code, family()) == (1, before)
    assert "--keep-both or --replace" in refused.output
    imported(second, *flags, "--replace")
    assert ("Leeds" in family(), "York" in family()) == (False, True)


def test_mending_one_sheet_does_not_replace_the_card_that_was_kept_from_another():
    imported("My town?,Leeds")
    imported("My town?,York\nMy dog?,Rex", "--keep-both")
    assert imported("My town?,Hull\nMy dog?,Rex").exit_code == 1
    assert "Leeds" in family()


@pytest.mark.parametrize(
    ("second", "flags"),
    [
        ("My town?,York\nMy cat?,Tom\nMy dog?,Rex", ()),
        ("My town?,York", ("--name", "family")),
        ("My town?,York\nMy cat?,Tim\nMy dog?,Rex", ("--name", "family")),
    ],
)
def test_a_sheet_that_corrects_the_deck_replaces_its_cards(second, flags):
    imported("My town?,Leeds\nMy cat?,Tom", *flags)
    imported(second, *flags)
    assert "Leeds" not in family()
