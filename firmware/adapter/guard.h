// The watchdog: restarts the adapter if it hangs or faults.
#pragma once

#include <stdint.h>

void guard_start(void);

// How often it has done so since power-up.
uint32_t guard_restarts(void);

// Call at least every 200 ms.
void guard_feed(void);
