/* Resetting the PC. */
#pragma once

/* Tries each known way, since none works everywhere. `offered`, unless NULL, is the first. */
_Noreturn void reboot(void (*offered)(void));
