/* Finds the controllers, and resumes each thread in turn. */
#include "drivers/usb/usb.h"

#include "drivers/platform/log.h"
#include "drivers/platform/pci.h"
#include "drivers/usb/enumerate.h"
#include "drivers/usb/hub.h"
#include "lib/format.h"

extern const struct controller_driver xhci_driver; /* each is in its folder's driver.c */
static const struct controller_driver *const drivers[] = {&xhci_driver};

static struct usb {
    struct arena *arena;
    struct keyboard *keyboard;
    struct controller *controllers;
    bool scanning;
    int unclaimed; /* controllers that the firmware still has */
} usb;

static void controller_thread(void *argument)
{
    struct controller *controller = argument;

    if (controller->error)
        return;

    bool claimed = controller->driver->claim(controller);
    usb.unclaimed--;
    controller->started = claimed && controller->driver->start(controller);
    if (controller->started) {
        log_fact("usb: %s %s", controller->driver->name, controller->name);
        /* Firmware that still drives one controller can be upset by devices on another. */
        while (usb.unclaimed)
            thread_yield();
        hub_run_root(controller);
    }
    log_fact(GAVE_UP, controller->name, controller->error);
}

static void add_controller(const struct controller_driver *driver, unsigned function)
{
    struct controller *controller = arena_try(usb.arena, driver->controller_size, USB_PAGE);
    struct controller **link = &usb.controllers;

    if (!controller) {
        log_fact(GAVE_UP, "a controller", "out of memory");
        return;
    }
    controller->driver = driver;
    controller->function = function;
    format_text(controller->name, sizeof controller->name, PCI_PATTERN, PCI_PARTS(function));
    controller->arena = usb.arena;
    controller->keyboard = usb.keyboard;
    controller->root_hub.controller = controller;
    while (*link)
        link = &(*link)->next;
    *link = controller;
    usb.unclaimed++;
}

static void find_controllers(const struct controller_driver *driver)
{
    int count = 0, function;

    for (; (function = pci_find(driver->pci_class, count)) != PCI_NONE; count++)
        add_controller(driver, function);
    if (count == 0)
        log_fact("usb: no %s controller", driver->name);
}

void usb_start(struct arena *arena, struct keyboard *keyboard)
{
    usb = (struct usb){.arena = arena, .keyboard = keyboard, .scanning = true};
}

bool usb_poll(void)
{
    if (usb.scanning && pci_scan_step()) {
        usb.scanning = false;
        for (int i = 0; i < COUNT_OF(drivers); i++)
            find_controllers(drivers[i]);
    }

    bool busy = usb.scanning;
    for (struct controller *each = usb.controllers; each; each = each->next) {
        if (each->started)
            each->driver->poll(each);
        busy |= thread_resume(&each->thread, controller_thread, each);
        for (struct device *device = each->devices; device; device = device->next)
            busy |= thread_resume(&device->thread, enumerate_thread, device);
    }
    return busy;
}
