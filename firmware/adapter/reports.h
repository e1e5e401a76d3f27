// What the adapter sends unasked: its controls and its counters.
#pragma once

#include "link/link.h"

void reports_send_due(link_counters *counters);
