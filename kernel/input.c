#include "kernel/input.h"

#include "drivers/input/ps2.h"
#include "drivers/platform/log.h"
#include "drivers/platform/reboot.h"
#include "drivers/time/clock.h"
#include "drivers/time/sleep.h"
#include "drivers/usb/usb.h"

struct keyboard input_keyboard;

static const struct acpi *reset_tables;
static bool usb_is_busy;

void input_start(struct arena *arena, const struct acpi *acpi, enum usb_choice usb, bool uefi)
{
    bool ps2 = ps2_start(&input_keyboard);

    reset_tables = acpi;
    log_fact(ps2 ? "keyboard: ps2" : "ps2: no controller");

    /* A BIOS may be passing a USB keyboard off as PS/2, which ends if we take the controller. */
    if (usb == USB_ON || (usb == USB_AUTO && (uefi || !ps2)))
        usb_start(arena, &input_keyboard);
    else
        log_fact("usb: left to the firmware");
}

void input_poll(void)
{
    ps2_poll();
    usb_is_busy = usb_poll();
}

void input_use_spare_time(uint64_t time)
{
    while (usb_is_busy && clock_now() + 2 * USB_STEP_US < time) {
        sleep_until(clock_now() + USB_STEP_US);
        input_poll();
    }
}

void input_reboot(void)
{
    log_line("reboot: now");
    reboot(reset_tables);
}
