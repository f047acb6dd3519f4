#include "drivers/input/scancodes.h"

enum { PREFIX_EXTENDED = 0xE0, PREFIX_PAUSE = 0xE1, CODE_RELEASED = BIT(7), CODE_COUNT = 0x80 };
enum { PAUSE_BYTES = 2 };

/* clang-format off */
static const uint8_t plain_keys[CODE_COUNT] = {
    [0x01] = KEY_ESC, KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0,
             KEY_MINUS, KEY_EQUALS, KEY_BACKSPACE,
    [0x0F] = KEY_TAB, KEY_Q, KEY_W, KEY_E, KEY_R, KEY_T, KEY_Y, KEY_U, KEY_I, KEY_O, KEY_P,
             KEY_OPEN_BRACKET, KEY_CLOSE_BRACKET, KEY_ENTER,
    [0x1D] = KEY_LEFT_CTRL, KEY_A, KEY_S, KEY_D, KEY_F, KEY_G, KEY_H, KEY_J, KEY_K, KEY_L,
             KEY_SEMICOLON, KEY_QUOTE, KEY_GRAVE,
    [0x2A] = KEY_LEFT_SHIFT, KEY_BACKSLASH, KEY_Z, KEY_X, KEY_C, KEY_V, KEY_B, KEY_N, KEY_M,
             KEY_COMMA, KEY_PERIOD, KEY_SLASH, KEY_RIGHT_SHIFT,
    [0x37] = KEY_PAD_STAR, KEY_LEFT_ALT, KEY_SPACE, KEY_CAPS_LOCK,
    [0x3B] = KEY_F1, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10,
    [0x45] = KEY_NUM_LOCK, KEY_SCROLL_LOCK,
    [0x47] = KEY_PAD_7, KEY_PAD_8, KEY_PAD_9, KEY_PAD_MINUS,
             KEY_PAD_4, KEY_PAD_5, KEY_PAD_6, KEY_PAD_PLUS,
             KEY_PAD_1, KEY_PAD_2, KEY_PAD_3, KEY_PAD_0, KEY_PAD_PERIOD,
    [0x56] = KEY_ISO_BACKSLASH, KEY_F11, KEY_F12,
};

/* After PREFIX_EXTENDED. A keyboard wraps these keys in fake Shift codes, for the sake of programs
 * that know only the keypad; having no entry here, those are ignored. */
static const uint8_t extended_keys[CODE_COUNT] = {
    [0x1C] = KEY_PAD_ENTER, KEY_RIGHT_CTRL,
    [0x35] = KEY_PAD_SLASH,
    [0x37] = KEY_PRINT_SCREEN, KEY_RIGHT_ALT,
    [0x47] = KEY_HOME, KEY_UP, KEY_PAGE_UP,
    [0x4B] = KEY_LEFT,
    [0x4D] = KEY_RIGHT,
    [0x4F] = KEY_END, KEY_DOWN, KEY_PAGE_DOWN, KEY_INSERT, KEY_DELETE,
    [0x5B] = KEY_LEFT_GUI, KEY_RIGHT_GUI, KEY_MENU,
};
/* clang-format on */

/* A held key sends its code again and again; only changes are passed on. */
static void set_key(struct scancodes *state, enum key key, bool down, struct keyboard *keyboard)
{
    if (key == KEY_NONE || state->down[key] == down)
        return;
    state->down[key] = down;
    (down ? keyboard_press : keyboard_release)(keyboard, key);
}

void scancodes_feed(struct scancodes *state, uint8_t byte, struct keyboard *keyboard)
{
    const uint8_t *keys = state->extended ? extended_keys : plain_keys;
    bool down = !(byte & CODE_RELEASED);

    state->extended = byte == PREFIX_EXTENDED;
    if (byte == PREFIX_PAUSE)
        state->pause_bytes = PAUSE_BYTES;
    else if (state->pause_bytes == 0)
        set_key(state, keys[byte % CODE_COUNT], down, keyboard);
    else if (--state->pause_bytes == 0)
        set_key(state, KEY_PAUSE, down, keyboard);
}
