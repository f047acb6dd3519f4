/* When the enemies come, and how they fly. */
#pragma once

#include "demos/game/world.h"

/* Counts down to the next wave, and sends it. Call it each tick while a game is on. */
void enemies_arrive(struct world *world);
