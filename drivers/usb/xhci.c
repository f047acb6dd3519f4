/* xHCI 1.2, chapters 4.2 (starting), 4.6 (commands), 4.9.4 (events) and 4.22.1 (the firmware). */
#include "drivers/usb/xhci.h"

#include "drivers/cpu/io.h"
#include "drivers/platform/pci.h"
#include "drivers/platform/physical.h"
#include "drivers/usb/task.h"
#include "drivers/usb/xhci_registers.h"

enum {
    MAPPED_BYTES = 0x10000,
    REGISTER_TIMEOUT_MS = 1000,
    ABORT_TIMEOUT_MS = 5000,  /* chapter 4.6.1.2 allows it that long */
    AFTER_RESET_MS = 1,       /* Intel's controllers hang the PC if touched sooner */
    COMMAND_TIMEOUT_MS = 250, /* a device must take its address in 50, and holds up all others */
    PORT_EVENT_SHIFT = 24,
};

static void write_address(uint8_t *reg, uintptr_t address)
{
    mmio_write32(reg, address);
    mmio_write32(reg + 4, (uint64_t)address >> 32);
}

static bool await_bits_for(const uint8_t *reg, uint32_t mask, uint32_t wanted, int milliseconds)
{
    uint32_t deadline = task_deadline(milliseconds);

    while ((mmio_read32(reg) & mask) != wanted)
        if (!task_wait(deadline))
            return false;
    return true;
}

static bool await_bits(const uint8_t *reg, uint32_t mask, uint32_t wanted)
{
    return await_bits_for(reg, mask, wanted, REGISTER_TIMEOUT_MS);
}

static bool fail(struct xhci *xhci, const char *trouble)
{
    xhci->trouble = trouble;
    return false;
}

static bool map_registers(struct xhci *xhci, uint64_t address)
{
    uint8_t *base = address ? physical_map(address, MAPPED_BYTES, CACHE_OFF) : NULL;

    if (!base)
        return fail(xhci, "registers out of reach");
    pci_enable(xhci->function, PCI_MEMORY);

    uint32_t length = mmio_read32(base + CAPLENGTH);
    if (length == UINT32_MAX)
        return fail(xhci, "no answer");

    uint32_t runtime = mmio_read32(base + RTSOFF) & ~RTSOFF_RESERVED;
    uint32_t doorbells = mmio_read32(base + DBOFF) & ~DBOFF_RESERVED;

    xhci->capabilities = base;
    xhci->operational = base + (uint8_t)length;
    xhci->runtime = physical_map(address + runtime, RUNTIME_BYTES, CACHE_OFF);
    xhci->doorbells = physical_map(address + doorbells, DOORBELL_BYTES, CACHE_OFF);
    xhci->port_count = mmio_read32(base + HCSPARAMS1) >> HCSPARAMS1_PORTS_SHIFT;
    xhci->context_size = mmio_read32(base + HCCPARAMS1) & HCCPARAMS1_64_BYTE_CONTEXTS ? 64 : 32;
    return (xhci->runtime && xhci->doorbells) || fail(xhci, "registers out of reach");
}

/* Some firmware never lets go. It loses the controller all the same. */
static void take_from_firmware(uint8_t *legacy)
{
    uint8_t *control = legacy + LEGACY_CONTROL;

    mmio_write32(legacy, mmio_read32(legacy) | LEGACY_SYSTEM_OWNS);
    if (!await_bits(legacy, LEGACY_FIRMWARE_OWNS, 0))
        mmio_write32(legacy, mmio_read32(legacy) & ~LEGACY_FIRMWARE_OWNS);
    mmio_write32(control,
                 (mmio_read32(control) & LEGACY_CONTROL_RESERVED) | LEGACY_CONTROL_CLEAR_EVENTS);
}

static void note_usb3_ports(struct xhci *xhci, uint32_t ports)
{
    int first = (uint8_t)ports, count = (uint8_t)(ports >> 8);

    for (int port = first; port < first + count && port <= XHCI_MAX_PORTS; port++)
        xhci->port_is_usb3[port] = true;
}

static void walk_extensions(struct xhci *xhci)
{
    unsigned words = mmio_read32(xhci->capabilities + HCCPARAMS1) >> HCCPARAMS1_EXTENSIONS_SHIFT;

    for (unsigned at = words * 4; words && at <= MAPPED_BYTES - EXTENSION_BYTES; at += words * 4) {
        uint8_t *extension = xhci->capabilities + at;
        uint32_t header = mmio_read32(extension);

        if ((uint8_t)header == EXTENSION_LEGACY)
            take_from_firmware(extension);
        if ((uint8_t)header == EXTENSION_PROTOCOL && header >> PROTOCOL_MAJOR_VERSION_SHIFT >= 3)
            note_usb3_ports(xhci, mmio_read32(extension + PROTOCOL_PORTS));
        words = (uint8_t)(header >> 8);
    }
}

/* Intel's 7 to 9 series and Bay Trail share their sockets with an EHCI controller. */
static void take_ports_from_ehci(unsigned function)
{
    static const uint16_t sharing[] = {0x1E31, 0x8C31, 0x9C31, 0x8D31, 0x8CB1, 0x9CB1, 0x0F35};

    for (int i = 0; i < COUNT_OF(sharing); i++)
        if (pci_is(function, PCI_VENDOR_INTEL, sharing[i])) {
            pci_write(function, INTEL_USB3_ROUTED, pci_read(function, INTEL_USB3_ROUTABLE));
            pci_write(function, INTEL_USB2_ROUTED, pci_read(function, INTEL_USB2_ROUTABLE));
        }
}

bool xhci_claim(struct xhci *xhci)
{
    unsigned function = xhci->function;
    uint64_t address = pci_address(function);

    if (pci_wake(function)) {
        task_sleep(PCI_WAKE_MS);
        pci_restore_address(function, address);
    }
    if (!map_registers(xhci, address))
        return false;
    walk_extensions(xhci);
    take_ports_from_ehci(function);
    return true;
}

static bool reset(struct xhci *xhci)
{
    uint8_t *command = xhci->operational + USBCMD, *status = xhci->operational + USBSTS;

    if (!await_bits(status, USBSTS_NOT_READY, 0))
        return false;
    mmio_write32(command, 0);
    if (!await_bits(status, USBSTS_HALTED, USBSTS_HALTED))
        return false;
    mmio_write32(command, USBCMD_RESET);
    task_sleep(AFTER_RESET_MS);
    return await_bits(command, USBCMD_RESET, 0) && await_bits(status, USBSTS_NOT_READY, 0);
}

/* Scratchpads are pages of our memory that the controller wants for itself. */
static bool give_scratchpads(struct xhci *xhci, struct arena *arena)
{
    uint32_t parameters = mmio_read32(xhci->capabilities + HCSPARAMS2);
    size_t count = (parameters >> HCSPARAMS2_SCRATCHPADS_HIGH_SHIFT) % 32 * 32 +
                   (parameters >> HCSPARAMS2_SCRATCHPADS_LOW_SHIFT);
    uint16_t sizes = mmio_read32(xhci->operational + PAGESIZE);
    size_t page = XHCI_PAGE * (size_t)int_max(sizes & -sizes, 1);

    if (count == 0)
        return true;

    uint64_t *table = arena_try(arena, count * sizeof *table, XHCI_PAGE);
    uint8_t *pages = count <= arena->size / page ? arena_try(arena, count * page, page) : NULL;
    if (!table || !pages)
        return false;
    for (size_t i = 0; i < count; i++)
        table[i] = (uintptr_t)(pages + i * page);
    xhci->contexts[0] = (uintptr_t)table;
    return true;
}

static void open_command_ring(struct xhci *xhci)
{
    ring_reset(&xhci->commands);
    write_address(xhci->operational + CRCR, ring_position(&xhci->commands));
}

bool xhci_start(struct xhci *xhci, struct arena *arena)
{
    if (!reset(xhci))
        return fail(xhci, "reset failed");
    if (!give_scratchpads(xhci, arena))
        return fail(xhci, "out of memory");

    /* Not sooner: until the reset it may point into the firmware's memory, which is ours now. */
    pci_enable(xhci->function, PCI_BUS_MASTER);

    xhci->event_segment.address = (uintptr_t)xhci->events;
    xhci->event_segment.size = XHCI_EVENTS;

    mmio_write32(xhci->operational + CONFIG, (uint8_t)mmio_read32(xhci->capabilities + HCSPARAMS1));
    write_address(xhci->operational + DCBAAP, (uintptr_t)xhci->contexts);
    open_command_ring(xhci);
    mmio_write32(xhci->runtime + ERSTSZ, 1);
    write_address(xhci->runtime + ERDP, (uintptr_t)xhci->events);
    write_address(xhci->runtime + ERSTBA, (uintptr_t)&xhci->event_segment);
    mmio_write32(xhci->operational + USBCMD, USBCMD_RUN);
    return await_bits(xhci->operational + USBSTS, USBSTS_HALTED, 0) || fail(xhci, "will not run");
}

void xhci_check(struct xhci *xhci)
{
    if (mmio_read32(xhci->operational + USBSTS) &
        (USBSTS_HALTED | USBSTS_SYSTEM_ERROR | USBSTS_CONTROLLER_ERROR))
        fail(xhci, "it has stopped");
}

void xhci_add_ring(struct xhci *xhci, struct ring *ring)
{
    ring->next = xhci->commands.next;
    xhci->commands.next = ring;
}

static void pass_on(struct xhci *xhci, const volatile struct trb *event)
{
    uint32_t type = event->control & TRB_TYPE;

    if (type == TRB_PORT_EVENT)
        xhci->port_changed[(uint32_t)event->parameter >> PORT_EVENT_SHIFT] = true;
    if (type == TRB_TRANSFER_EVENT || type == TRB_COMMAND_EVENT)
        for (struct ring *ring = &xhci->commands; ring; ring = ring->next)
            ring_note(ring, event);
}

void xhci_read_events(struct xhci *xhci)
{
    unsigned first = xhci->events_read;

    for (;; xhci->events_read++) {
        const volatile struct trb *next = &xhci->events[xhci->events_read % XHCI_EVENTS];
        unsigned lap = xhci->events_read / XHCI_EVENTS;

        /* The controller writes a cycle bit of 1 on lap 0, of 0 on lap 1, and so on. */
        if ((next->control & TRB_CYCLE) == lap % 2) {
            if (xhci->events_read != first)
                write_address(xhci->runtime + ERDP, (uintptr_t)next | ERDP_HANDLED);
            return;
        }
        pass_on(xhci, next);
    }
}

void xhci_ring_doorbell(struct xhci *xhci, int slot, int endpoint)
{
    mmio_write32(xhci->doorbells + slot * 4, endpoint);
}

enum completion xhci_await(struct xhci *xhci, const struct ring *ring,
                           const struct outcome *outcome, unsigned milliseconds)
{
    uint32_t deadline = task_deadline(milliseconds);

    do
        xhci_read_events(xhci);
    while (!ring->error && !outcome->completion && !xhci->trouble && task_wait(deadline));
    return ring->error ? ring->error : outcome->completion;
}

/* The command may still be on the ring afterwards, so the ring starts afresh. */
static void abort_command(struct xhci *xhci)
{
    uint8_t *reg = xhci->operational + CRCR;

    /* The address is ignored while the ring runs, but it may stop between the two halves. */
    write_address(reg, (uintptr_t)xhci->commands.trbs | CRCR_ABORT);
    if (!await_bits_for(reg, CRCR_RUNNING, 0, ABORT_TIMEOUT_MS))
        fail(xhci, "no answer");
    task_yield(); /* for the last events */
    open_command_ring(xhci);
}

const struct outcome *xhci_command(struct xhci *xhci, uintptr_t parameter, uint32_t control)
{
    const struct outcome *outcome = NULL;

    task_lock(&xhci->commanding);
    if (!xhci->trouble) {
        outcome = ring_push(&xhci->commands, parameter, 0, control);
        xhci_ring_doorbell(xhci, 0, 0);
        if (!xhci_await(xhci, &xhci->commands, outcome, COMMAND_TIMEOUT_MS))
            abort_command(xhci);
    }
    xhci->commanding = false;
    return outcome && outcome->completion == COMPLETION_SUCCESS ? outcome : NULL;
}
