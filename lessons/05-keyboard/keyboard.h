#pragma once

#include "lib/util.h"

/* Scancodes. The grey arrows and their neighbours send these too, after a byte of 0xE0. */
enum { KEY_TAB = 0x0F, KEY_SPACE = 0x39 };
enum { KEY_HOME = 0x47, KEY_UP = 0x48, KEY_PAGE_UP = 0x49, KEY_LEFT = 0x4B };
enum { KEY_RIGHT = 0x4D, KEY_END = 0x4F, KEY_DOWN = 0x50, KEY_PAGE_DOWN = 0x51 };

/* Whether each key is held, by its scancode. */
extern bool key_held[128];

/* Takes the keyboard's next byte, notes it in key_held and returns it; or 0 if there is none. */
uint8_t poll_keyboard(void);
