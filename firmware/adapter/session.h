// The conversation with the host: what arrives goes to the display, and the
// test card takes over when nothing does.
#pragma once

#include <stdbool.h>

void session_start(void);

// Does a bounded piece of work. False means there is none until the next interrupt.
bool session_step(void);
