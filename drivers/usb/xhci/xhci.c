/* xHCI 1.2, chapters 4.6 (commands) and 4.9.4 (events). */
#include "drivers/usb/xhci/xhci.h"

#include "drivers/cpu/io.h"
#include "drivers/usb/xhci/registers.h"

enum {
    COMMAND_TIMEOUT_MS = 250, /* a device must take its address in 50, and holds up all others */
    ABORT_TIMEOUT_MS = 5000,  /* chapter 4.6.1.2 allows it that long */
    POLLS_PER_CHECK = 64,     /* since reading a register is slow */
    EVENT_PORT_SHIFT = 24,
};

bool xhci_fail(struct xhci *xhci, const char *error)
{
    xhci->controller.error = error;
    return false;
}

void xhci_check(struct xhci *xhci)
{
    if (mmio_read32(xhci->operational + USBSTS) &
        (USBSTS_HALTED | USBSTS_SYSTEM_ERROR | USBSTS_CONTROLLER_ERROR))
        xhci_fail(xhci, "it has stopped");
}

void xhci_write_address(uint8_t *reg, uintptr_t address)
{
    mmio_write32(reg, address);
    mmio_write32(reg + 4, (uint64_t)address >> 32);
}

bool xhci_wait_bits(const uint8_t *reg, uint32_t mask, uint32_t wanted, int milliseconds)
{
    uint32_t deadline = thread_deadline(milliseconds);

    while ((mmio_read32(reg) & mask) != wanted)
        if (!thread_wait(deadline))
            return false;
    return true;
}

static void handle_event(struct xhci *xhci, const volatile struct trb *event)
{
    uint32_t type = event->control & TRB_TYPE;

    if (type == TRB_PORT_EVENT)
        xhci->controller.root_hub.changed[(uint32_t)event->parameter >> EVENT_PORT_SHIFT] = true;
    if (type == TRB_COMMAND_EVENT)
        ring_complete(&xhci->commands, event);
    if (type == TRB_TRANSFER_EVENT)
        for (struct device *device = xhci->controller.devices; device; device = device->next) {
            struct slot *slot = (struct slot *)device;

            ring_complete(&slot->control, event);
            for (int i = 0; i < slot->pipe_count; i++)
                ring_complete(&slot->pipes[i].ring, event);
        }
}

static void read_events(struct xhci *xhci)
{
    unsigned first = xhci->events_read;

    for (;; xhci->events_read++) {
        const volatile struct trb *next = &xhci->events[xhci->events_read % EVENT_RING_SIZE];
        unsigned lap = xhci->events_read / EVENT_RING_SIZE;

        /* A new event has a cycle bit of 1 on even laps and 0 on odd ones. Stop at an old one. */
        if ((next->control & TRB_CYCLE) == lap % 2) {
            if (xhci->events_read != first)
                xhci_write_address(xhci->runtime + ERDP, (uintptr_t)next | ERDP_HANDLER_BUSY);
            return;
        }
        handle_event(xhci, next);
    }
}

void xhci_poll(struct controller *controller)
{
    struct xhci *xhci = (struct xhci *)controller;

    read_events(xhci);
    if (xhci->polls++ % POLLS_PER_CHECK == 0 && !controller->error)
        xhci_check(xhci);
}

void xhci_ring_doorbell(struct xhci *xhci, int slot_id, int endpoint_id)
{
    mmio_write32(xhci->doorbells + slot_id * 4, endpoint_id);
}

enum completion_code xhci_wait(struct xhci *xhci, const struct ring *ring,
                               const struct completion *completion, int milliseconds)
{
    uint32_t deadline = thread_deadline(milliseconds);

    do
        read_events(xhci);
    while (!ring->error && !completion->code && !xhci->controller.error && thread_wait(deadline));
    return ring->error ? ring->error : completion->code;
}

void xhci_reset_command_ring(struct xhci *xhci)
{
    ring_reset(&xhci->commands);
    xhci_write_address(xhci->operational + CRCR, ring_enqueue_pointer(&xhci->commands));
}

/* The command may still be on the ring afterwards, so the ring starts afresh. */
static void abort_command(struct xhci *xhci)
{
    uint8_t *reg = xhci->operational + CRCR;

    /* A running ring ignores the address, but it may stop between our writes of the two halves. */
    xhci_write_address(reg, (uintptr_t)xhci->commands.trbs | CRCR_ABORT);
    if (!xhci_wait_bits(reg, CRCR_RUNNING, 0, ABORT_TIMEOUT_MS))
        xhci_fail(xhci, "no answer");
    thread_yield(); /* so that the poll reads the abort's own events first */
    xhci_reset_command_ring(xhci);
}

const struct completion *xhci_command(struct xhci *xhci, uintptr_t parameter, uint32_t control)
{
    const struct completion *completion = NULL;

    mutex_lock(&xhci->command_mutex);
    if (!xhci->controller.error) {
        completion = ring_push(&xhci->commands, parameter, 0, control);
        xhci_ring_doorbell(xhci, 0, 0); /* doorbell 0 is the command ring's */
        if (xhci_wait(xhci, &xhci->commands, completion, COMMAND_TIMEOUT_MS) == CODE_NONE)
            abort_command(xhci);
    }
    mutex_unlock(&xhci->command_mutex);
    return completion && completion->code == CODE_SUCCESS ? completion : NULL;
}
