"""The figures in electronics.md are those that the design gives."""

import pytest

from hardware.pcb import circuit, costs, i2c, power, rules
from hardware.wiring import harness
from hardware.wiring import rules as wiring
from tests.hardware.pcb.committed import HARDWARE

PAGE = (HARDWARE / "electronics.md").read_text("utf-8")


@pytest.mark.parametrize(("table", "places"), [(costs.per_tower, 2), (costs.first_order, 0)])
def test_the_prices_add_up(table, places):
    rows = table() | {"Total": sum(table().values())}
    assert "\n".join(f"| {name} | {usd:.{places}f} |" for name, usd in rows.items()) in PAGE


def test_the_power_budget_is_current():
    parts, wires = circuit.parts(), harness.wires()
    drives = [power.led_drive(parts, part) for part in parts if part.role == "led"]
    pull_ups = [power.resistors_between(parts, net, "+3V3")[0] for net in ("I2C0_SDA", "SLOT1_SDA")]
    board_rise_ns = i2c.rise_ns(pull_ups, i2c.PINS_PF + rules.TRACK_PF)
    for cells in (
        f"| {power.usb_ma(parts):.0f} mA | {wiring.usb_ma(wires):.0f} mA |",
        f"| {drives[0].least_ma:.1f} to {drives[0].most_ma:.1f} mA | {wiring.MODULE_MA:g} mA",
        f"| {drives[0].headroom_v:.2f} V |",
        f"| {sum(d.gpio_ma for d in drives):.1f} mA | {wiring.light_sink(wires)[0]:.1f} mA |",
        f"| {board_rise_ns:.0f} ns | {max(wiring.rise_times_ns(wires).values()):.0f} ns |",
    ):
        assert cells in PAGE
