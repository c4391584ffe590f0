import gc
import sys
import time

# MicroPython never moves an object. Made among much garbage, the lasting ones would be strewn
# all over the heap, and leave no gap wide enough for a calibration.
gc.threshold(64 * 1024)

try:
    from tower.board import LIGHT_PIN
    from tower.lights import Lights

    # The LEDs must rest for half a second after a restart. Compiling the rest fills that time.
    lights = Lights(LIGHT_PIN)

    from tower.app import run

    run(lights)
except Exception as error:
    # Printed once, the traceback would be gone before anyone ran `wordtower doctor`.
    while True:
        sys.print_exception(error)
        time.sleep_ms(1000)
