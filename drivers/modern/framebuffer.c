#include "drivers/modern/framebuffer.h"

#include "drivers/platform/log.h"
#include "drivers/platform/physical.h"
#include "lib/display/presenter.h"

static struct presenter *presenter;

static size_t show(const struct frame *frame)
{
    return presenter_show(presenter, frame);
}

display_writer *framebuffer_start(const struct boot_info *boot, struct arena *arena)
{
    struct framebuffer target = boot->framebuffer;
    uint64_t size = (uint64_t)(uint32_t)target.pitch * (uint32_t)target.height;

    if (size <= UINT32_MAX)
        target.pixels = physical_map(boot->framebuffer_address, size, CACHE_WRITE_COMBINING);
    presenter = presenter_create(arena, &target);
    if (!presenter) {
        log_fact("framebuffer: %dx%dx%d is %s", target.width, target.height, target.bits,
                 target.pixels ? "of a size or depth that we lack" : "out of this CPU's reach");
        return NULL;
    }
    log_fact("display: framebuffer %dx%dx%d", target.width, target.height, target.bits);
    log_fact("framebuffer: 0x%llx, pitch %d", (unsigned long long)boot->framebuffer_address,
             target.pitch);
    return show;
}
