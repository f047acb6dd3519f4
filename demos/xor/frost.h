/* The picture behind the XOR objects. */
#pragma once

#include "demos/demo.h"

/* The frost's indices are below SHADES. XOR with one of the other three tints a pixel. */
enum { SHADES = 64, WHITE = 0x40, GOLD = 0x80, ROSE = 0xC0 };

/* Paints the screen and sets the palette. */
void xor_frost_paint(const struct stage *stage);
