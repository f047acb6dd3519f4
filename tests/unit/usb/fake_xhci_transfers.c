/* Routing and transfers (xHCI 1.2, chapters 4.10, 4.11 and 6.2.2). */
#include <string.h>

#include "tests/unit/usb/fake_xhci.h"

enum { NORMAL = 1, SETUP_STAGE, DATA_STAGE, STATUS_STAGE };
enum { CYCLE = 1, ISP = BIT(2), IOC = BIT(5), IDT = BIT(6), DIR_IN = BIT(16), TRT_IN = 3 << 16 };

struct fake_device *fake_route(struct fake_xhci *xhci, const struct fake_slot *slot)
{
    int root_port = field(slot->context[1], 16, 8);
    uint32_t translator = 0;

    REQUIRE(root_port >= 1 && root_port <= FAKE_USB2_PORTS);
    struct fake_port *port = &xhci->ports[root_port];

    for (uint32_t route = field(slot->context[0], 0, 20); route; route >>= 4) {
        struct fake_device *hub = port->device;
        int number = route & 15;

        if (!port->enabled || !hub->configured || !hub->port_count)
            return NULL;
        REQUIRE(number >= 1 && number <= hub->port_count);
        REQUIRE(field(xhci->slots[SLOT_OF(hub)].context[0], 26, 1));

        /* 15 stands for any port from 15 on. */
        while (number >= 15 && number < hub->port_count && !hub->ports[number].enabled)
            number++;
        if (hub->speed == HIGH)
            translator = SLOT_OF(hub) | number << 8;
        port = &hub->ports[number];
    }
    if (!port->enabled)
        return NULL;

    /* No hub was told to use all its translators, so the multi-TT bit must be clear. */
    REQUIRE(field(slot->context[0], 20, 6) == port->device->speed);
    REQUIRE(field(slot->context[2], 0, 16) == (port->device->speed == HIGH ? 0 : translator));
    return port->device;
}

static int listeners(const struct fake_port *ports, int count, int address)
{
    int found = 0;

    for (const struct fake_port *port = ports + 1; port <= ports + count; port++)
        if (port->enabled)
            found += (port->device->address == address) +
                     listeners(port->device->ports, port->device->port_count, address);
    return found;
}

struct fake_device *fake_reach(struct fake_xhci *xhci, const struct fake_slot *slot)
{
    struct fake_device *device = fake_route(xhci, slot);

    REQUIRE(listeners(xhci->ports, FAKE_ROOT_PORTS, slot->address) <= 1);
    return device && device->address == slot->address ? device : NULL;
}

static void halt(struct fake_xhci *xhci, int id, int pipe, const struct fake_trb *trb, int code)
{
    xhci->slots[id].pipes[pipe].state = PIPE_HALTED;
    xhci->slots[id].pipes[pipe].rung = false;
    fake_event(xhci, EVENT_TRANSFER, (uintptr_t)trb, code, field(trb->status, 0, 17), id, pipe);
}

static int code_for(int reply)
{
    return reply == REPLY_STALL ? CODE_STALL : CODE_TRANSACTION_ERROR;
}

static const struct fake_trb *take(struct fake_xhci *xhci, struct fake_ring *ring, uint32_t control)
{
    const struct fake_trb *trb = fake_ring_peek(xhci, ring);

    REQUIRE(trb && (trb->control & ~(CYCLE | ISP | IOC)) == control);
    ring->address += sizeof *trb;
    return trb;
}

/* Hands over what the device sent, and tells of it only if the TRB asks for that. */
static void complete(struct fake_xhci *xhci, int id, int pipe, const struct fake_trb *trb,
                     const uint8_t *bytes, int length)
{
    int residue = trb->status - length, code = residue ? CODE_SHORT_PACKET : CODE_SUCCESS;

    if (trb->status)
        memcpy(fake_dma(xhci, trb->parameter, trb->status, 1, 0x10000), bytes, length);
    if (trb->control & IOC || (residue && trb->control & ISP))
        fake_event(xhci, EVENT_TRANSFER, (uintptr_t)trb, code, residue, id, pipe);
}

static void run_control(struct fake_xhci *xhci, int id, const struct fake_trb *first)
{
    static uint8_t bytes[1 << 16];
    struct fake_pipe *pipe = &xhci->slots[id].pipes[1];
    struct fake_ring ring = pipe->ring;
    struct setup setup;

    memcpy(&setup, &first->parameter, sizeof setup);
    take(xhci, &ring, SETUP_STAGE << 10 | IDT | (setup.length ? TRT_IN : 0));
    const struct fake_trb *data = setup.length ? take(xhci, &ring, DATA_STAGE << 10 | DIR_IN) : 0;
    const struct fake_trb *status = take(xhci, &ring, STATUS_STAGE << 10 | (data ? 0 : DIR_IN));
    REQUIRE(first->status == 8 && status->status == 0 && (!data || data->status == setup.length));

    struct fake_device *device = fake_reach(xhci, &xhci->slots[id]);
    int reply = device ? fake_device_request(device, setup, bytes) : REPLY_SILENCE;
    if (reply == REPLY_NAK)
        return;
    if (reply < 0) {
        const struct fake_trb *after_setup = data ? data : status;
        halt(xhci, id, 1, reply == REPLY_STALL ? after_setup : first, code_for(reply));
        return;
    }

    /* With a wrong packet size, the first packet is babble or seems to be the last. */
    int first_packet = int_min(reply, int_max(device->descriptor[7], 8));
    if (data && first_packet > pipe->packet_size) {
        halt(xhci, id, 1, data, CODE_BABBLE);
        return;
    }
    if (data)
        complete(xhci, id, 1, data, bytes, first_packet < pipe->packet_size ? first_packet : reply);
    complete(xhci, id, 1, status, bytes, 0);
    pipe->ring = ring;
}

static void run_interrupt(struct fake_xhci *xhci, int id, int number, const struct fake_trb *trb)
{
    struct fake_pipe *pipe = &xhci->slots[id].pipes[number];
    struct fake_device *device = fake_reach(xhci, &xhci->slots[id]);
    uint8_t report[64];
    int reply = device ? fake_device_poll(device, number / 2, report) : REPLY_SILENCE;

    /* A full packet would not end a longer transfer. */
    REQUIRE(trb->status > 0 && (int)trb->status <= pipe->packet_size);
    if (reply > (int)trb->status)
        halt(xhci, id, number, trb, CODE_BABBLE);
    else if (reply >= 0)
        complete(xhci, id, number, take(xhci, &pipe->ring, NORMAL << 10), report, reply);
    else if (reply != REPLY_NAK)
        halt(xhci, id, number, trb, code_for(reply));
}

void fake_transfers_tick(struct fake_xhci *xhci, int id)
{
    for (int number = 1; number < 32; number += 2) {
        struct fake_pipe *pipe = &xhci->slots[id].pipes[number];

        if (!pipe->rung || (number > 1 && pc.now / MS(1) % pipe->interval_ms))
            continue;

        /* An empty ring is not read again until its doorbell rings. */
        const struct fake_trb *trb = fake_ring_peek(xhci, &pipe->ring);
        if (!trb)
            pipe->rung = false;
        else if (number == 1)
            run_control(xhci, id, trb);
        else
            run_interrupt(xhci, id, number, trb);
    }
}
