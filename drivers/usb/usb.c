/* Finds the controllers, and gives each task its turn. */
#include "drivers/usb/usb.h"

#include "drivers/platform/log.h"
#include "drivers/platform/pci.h"
#include "drivers/usb/enumerate.h"
#include "drivers/usb/hub.h"
#include "lib/format.h"

enum {
    CLASS_XHCI = 0x0C0330,
    PCI_BUSES_PER_POLL = 64, /* 2,048 questions, at some microseconds each */
};

static struct usb {
    struct arena *arena;
    struct keyboard *keyboard;
    struct bus *buses;
    int pci_buses_left;
    int unclaimed; /* controllers that the firmware still has */
} usb;

/* A controller's task. */
static void run_controller(void *argument)
{
    struct bus *bus = argument;

    if (bus->xhci->trouble)
        return;

    bool claimed = xhci_claim(bus->xhci);
    usb.unclaimed--;
    if (claimed && xhci_start(bus->xhci, usb.arena)) {
        log_fact("usb: xhci %s", bus->name);
        /* Firmware that still drives one controller can be upset by devices on another. */
        while (usb.pci_buses_left || usb.unclaimed)
            task_yield();
        hub_serve_root(bus);
    }
    log_fact(GAVE_UP, bus->name, bus->xhci->trouble);
}

static void add_controller(unsigned function)
{
    struct bus *bus = arena_try(usb.arena, sizeof *bus, _Alignof(struct bus));
    struct xhci *xhci = arena_try(usb.arena, sizeof *xhci, _Alignof(struct xhci));

    if (!bus || !xhci) {
        log_fact(GAVE_UP, "a controller", "out of memory");
        return;
    }
    bus->next = usb.buses;
    bus->xhci = xhci;
    xhci->function = function;
    bus->arena = usb.arena;
    bus->keyboard = usb.keyboard;
    format_text(bus->name, sizeof bus->name, PCI_PATTERN, PCI_PARTS(function));
    task_init(&bus->task, run_controller, bus);
    usb.buses = bus;
    usb.unclaimed++;
}

static void scan_some_of_pci(void)
{
    for (int i = 0; i < PCI_BUSES_PER_POLL; i++)
        pci_scan(PCI_BUSES - usb.pci_buses_left--, CLASS_XHCI, add_controller);
    if (!usb.pci_buses_left && !usb.buses)
        log_fact("usb: no xhci controller");
}

void usb_start(struct arena *arena, struct keyboard *keyboard)
{
    usb = (struct usb){.arena = arena, .keyboard = keyboard, .pci_buses_left = PCI_BUSES};
}

bool usb_poll(void)
{
    bool hurried = false;

    if (usb.pci_buses_left)
        scan_some_of_pci();

    for (struct bus *bus = usb.buses; bus; bus = bus->next) {
        xhci_read_events(bus->xhci);
        hurried |= task_turn(&bus->task);
        for (struct device *device = bus->devices; device; device = device->next)
            hurried |= task_turn(&device->task);
    }
    return hurried;
}
