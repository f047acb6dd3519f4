#include "drivers/video/display.h"

#include "drivers/cpu/paging.h"
#include "drivers/platform/log.h"
#include "drivers/video/vga.h"
#include "lib/display/presenter.h"

static enum display display;
static struct presenter *presenter;

/* Each of these returns NULL, or why there is no display. */

static const char *start_framebuffer(const struct boot_info *boot, struct arena *arena)
{
    struct framebuffer target = boot->framebuffer;
    uint64_t size = (uint64_t)(uint32_t)target.pitch * (uint32_t)target.height;

    if (size <= UINT32_MAX)
        target.pixels = physical_map(boot->framebuffer_address, size, CACHE_WRITE_COMBINING);
    if (!target.pixels)
        return "the framebuffer is out of this CPU's reach";
    presenter = presenter_create(arena, &target);
    if (!presenter)
        return "cannot draw on a framebuffer of this size or depth";

    display = DISPLAY_FRAMEBUFFER;
    log_fact("display: framebuffer %dx%dx%d", target.width, target.height, target.bits);
    log_fact("framebuffer: 0x%llx, pitch %d", (unsigned long long)boot->framebuffer_address,
             target.pitch);
    return NULL;
}

static const char *start_vga(const struct boot_info *boot, struct arena *arena)
{
    /* Out of a graphics mode, or under UEFI, a card may answer on the ports and show nothing. */
    if (boot->screen != BOOT_SCREEN_TEXT)
        return "the loader's graphics mode is not a true-colour framebuffer";
    if (boot->uefi || !vga_start(arena))
        return "no VGA, and no framebuffer from the loader";

    display = DISPLAY_VGA;
    log_fact("display: vga %dx%d", SCREEN_WIDTH, SCREEN_HEIGHT);
    return NULL;
}

enum display display_start(const struct boot_info *boot, struct arena *arena)
{
    display = DISPLAY_NONE;

    const char *trouble = boot->screen == BOOT_SCREEN_FRAMEBUFFER ? start_framebuffer(boot, arena)
                                                                  : start_vga(boot, arena);
    if (trouble)
        log_fact("display: none (%s)", trouble);
    return display;
}

size_t display_show(const struct frame *frame)
{
    if (display == DISPLAY_VGA)
        return vga_show(frame);
    return display == DISPLAY_FRAMEBUFFER ? presenter_show(presenter, frame) : 0;
}
