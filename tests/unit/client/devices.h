/* The toolkit's tests of moved keys, fingers and the gamepad. */
#pragma once

/* Returns how many have failed. */
int run_device_tests(void);
