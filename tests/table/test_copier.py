from msgspec.structs import replace

from appliance.table.copier import Copier
from appliance.table.state import Table


def test_a_copy_that_was_made_ahead_is_given_once():
    copier, table = Copier(), Table(new_colours=["Red"])
    copier.prepare(table)
    copier.take_copy(table).new_colours.append("Blue")  # as a command may, before it is refused
    assert table.new_colours == copier.take_copy(table).new_colours == ["Red"]


def test_a_copy_of_an_earlier_table_is_not_given():
    copier, table = Copier(), Table()
    copier.prepare(table)
    assert copier.take_copy(replace(table, volume=5)).volume == 5
