/* The part `usb`: keyboards that the firmware does not pass off as PS/2 ones. */
#include "drivers/part.h"

#include "drivers/platform/log.h"
#include "drivers/usb/usb.h"

enum { USB_AUTO, USB_ON, USB_OFF };

static void start(struct machine *machine)
{
    int choice = options_choice(&machine->options, "usb", USB_AUTO, CHOICES("auto", "on", "off"));

    /* A BIOS may be emulating a PS/2 keyboard, which ends if we take the controller. */
    if (choice == USB_ON || (choice == USB_AUTO && (machine->boot.uefi || !machine->has_ps2)))
        usb_start(&machine->arena, &machine->keyboard);
    else
        log_fact("usb: left to the firmware");
}

PART = {.start[PHASE_DEVICES] = start, .poll = usb_poll};
