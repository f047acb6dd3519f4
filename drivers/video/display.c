#include "drivers/video/display.h"

#include "drivers/platform/log.h"
#include "drivers/video/vga.h"

static display_writer *writer;

bool display_start(display_writer *offered, const struct boot_info *boot, struct arena *arena)
{
    writer = offered;
    if (offered)
        return false;

    /* In a loader's graphics mode, or under UEFI, a card may answer as a VGA and show nothing. */
    if (boot->screen != BOOT_SCREEN_TEXT) {
        log_fact("display: none (this build cannot draw on the loader's graphics mode)");
    } else if (boot->uefi || !vga_start(arena)) {
        log_fact("display: none (no VGA, and no framebuffer from the loader)");
    } else {
        log_fact("display: vga %dx%d", SCREEN_WIDTH, SCREEN_HEIGHT);
        writer = vga_show;
    }
    return writer != NULL;
}

size_t display_show(const struct frame *frame)
{
    return writer ? writer(frame) : 0;
}
