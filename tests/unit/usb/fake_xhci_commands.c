/* Commands and contexts (xHCI 1.2, chapters 4.5, 4.6 and 6.2). */
#include <string.h>

#include "tests/unit/usb/fake_xhci.h"

enum {
    ENABLE_SLOT = 9,
    DISABLE_SLOT,
    ADDRESS_DEVICE,
    CONFIGURE_ENDPOINT,
    EVALUATE_CONTEXT,
    RESET_ENDPOINT,
    STOP_ENDPOINT,
    SET_DEQUEUE,
};
enum { BSR = BIT(9), TYPE_CONTROL = 4, TYPE_INTERRUPT_IN = 7, STILL_BUSY = 0 };

/* Context 0 is the slot's. All that the add flags do not name must be zero. */
static const uint32_t *input_context(const struct fake_xhci *xhci, uint64_t address, int number)
{
    const uint32_t *input = fake_dma(xhci, address, 33 * xhci->context_size, 16, xhci->page_size);
    int words = xhci->context_size / 4;

    for (int context = 0; context < 33; context++)
        for (int i = 0; i < words; i++) {
            bool counts = context == 0 ? i == 1 : input[1] & BIT(context - 1) && i < 5;
            REQUIRE(counts || input[context * words + i] == 0);
        }
    return input + (1 + number) * words;
}

static uint32_t add_flags(const struct fake_xhci *xhci, uint64_t address)
{
    return input_context(xhci, address, -1)[1];
}

static struct fake_ring ring_at(uint64_t position)
{
    REQUIRE(field(position, 1, 3) == 0);
    return (struct fake_ring){position & ~1ULL, position & 1};
}

static void open_pipe(struct fake_pipe *pipe, const uint32_t *context, uint32_t type)
{
    REQUIRE(field(context[1], 0, 16) == (type << 3 | 3 << 1) && field(context[0], 0, 16) == 0);
    REQUIRE(field(context[4], 0, 16) > 0);
    *pipe = (struct fake_pipe){
        .state = PIPE_RUNNING,
        .ring = ring_at((uint64_t)context[3] << 32 | context[2]),
        .packet_size = field(context[1], 16, 16),
    };
}

static int address_device(struct fake_xhci *xhci, int id, const struct fake_trb *trb)
{
    struct fake_slot *slot = &xhci->slots[id];
    const uint32_t *control = input_context(xhci, trb->parameter, 1);
    const uint64_t *dcbaa = fake_dma(xhci, xhci->contexts, 8, 64, xhci->page_size);
    uint32_t *output = fake_dma(xhci, dcbaa[id], 32 * xhci->context_size, 64, xhci->page_size);

    REQUIRE(slot->state == SLOT_ENABLED || (slot->state == SLOT_DEFAULT && !(trb->control & BSR)));
    REQUIRE(slot->state == SLOT_DEFAULT || (output[0] == 0 && output[3] == 0));
    memcpy(slot->context, input_context(xhci, trb->parameter, 0), sizeof slot->context);
    REQUIRE(add_flags(xhci, trb->parameter) == 3 && field(slot->context[0], 25, 7) == 1 << 2);
    REQUIRE(slot->context[3] == 0 && control[4] == 8);
    REQUIRE(field(control[1], 16, 16) == (field(slot->context[0], 20, 4) == HIGH ? 64 : 8));

    if (!(trb->control & BSR)) {
        struct fake_device *device = fake_reach(xhci, slot);
        struct setup setup = {REQ_SET_ADDRESS, ADDRESS_OF(id), 0, 0};
        int reply = device ? fake_device_request(device, setup, NULL) : REPLY_SILENCE;

        if (reply < 0)
            return reply == REPLY_NAK ? STILL_BUSY : CODE_TRANSACTION_ERROR;
        slot->address = setup.value;
    }
    open_pipe(&slot->pipes[1], control, TYPE_CONTROL);
    slot->state = trb->control & BSR ? SLOT_DEFAULT : SLOT_ADDRESSED;
    memset(output, 0x5A, 32 * xhci->context_size);
    output[3] = slot->address | (slot->state - 1) << 27;
    return CODE_SUCCESS;
}

static void open_interrupt_pipe(struct fake_slot *slot, int number, const uint32_t *context,
                                const struct fake_device *device)
{
    struct fake_pipe *pipe = &slot->pipes[number];
    int speed = field(slot->context[0], 20, 4), interval = field(context[0], 16, 8);

    open_pipe(pipe, context, TYPE_INTERRUPT_IN);
    pipe->interval_ms = int_max(1, (1 << interval) / 8);
    REQUIRE(number % 2 == 1 && (speed == HIGH ? interval <= 15 : interval >= 3 && interval <= 10));
    REQUIRE(pipe->packet_size > 0 && (int)field(context[4], 16, 16) == pipe->packet_size);
    REQUIRE(pipe->packet_size <= (speed == HIGH ? 1024 : speed == FULL ? 64 : 8));
    if (device && !device->arbitrary) {
        REQUIRE(pipe->packet_size == device->endpoints[number / 2].packet_size);
        REQUIRE(pipe->interval_ms <= device->endpoints[number / 2].interval_ms);
    }
}

static int configure_endpoint(struct fake_xhci *xhci, struct fake_slot *slot, uint64_t input)
{
    const uint32_t *context = input_context(xhci, input, 0);
    const struct fake_device *device = fake_route(xhci, slot);
    uint32_t added = add_flags(xhci, input);

    REQUIRE(slot->state == SLOT_ADDRESSED && (added & 3) == 1);
    REQUIRE(added >> field(context[0], 27, 5) == 1);
    REQUIRE(field(context[0], 0, 26) == field(slot->context[0], 0, 26));
    REQUIRE(field(context[1], 0, 24) == field(slot->context[1], 0, 24));
    REQUIRE(field(context[2], 0, 16) == field(slot->context[2], 0, 16));
    if (device && device->address == slot->address) {
        REQUIRE(field(context[0], 26, 1) == (device->port_count > 0));
        REQUIRE((int)field(context[1], 24, 8) == device->port_count);
        REQUIRE((int)field(context[2], 16, 16) == device->think_time);
    } else {
        device = NULL;
    }
    memcpy(slot->context, context, sizeof slot->context);
    for (int i = 2; i < 32; i++)
        if (added & BIT(i))
            open_interrupt_pipe(slot, i, input_context(xhci, input, i), device);
    slot->state = SLOT_CONFIGURED;
    return CODE_SUCCESS;
}

static int endpoint_command(struct fake_xhci *xhci, int id, const struct fake_trb *trb)
{
    int type = field(trb->control, 10, 6), number = field(trb->control, 16, 5);
    struct fake_pipe *pipe = &xhci->slots[id].pipes[number];

    if (type == SET_DEQUEUE) {
        REQUIRE(pipe->state == PIPE_STOPPED);
        pipe->ring = ring_at(trb->parameter);
        return CODE_SUCCESS;
    }
    REQUIRE(type == STOP_ENDPOINT || type == RESET_ENDPOINT);
    if (pipe->state != (type == STOP_ENDPOINT ? PIPE_RUNNING : PIPE_HALTED))
        return CODE_CONTEXT_STATE;
    if (type == STOP_ENDPOINT && fake_ring_peek(xhci, &pipe->ring))
        fake_event(xhci, EVENT_TRANSFER, pipe->ring.address, CODE_STOPPED, 0, id, number);
    pipe->state = PIPE_STOPPED;
    pipe->rung = false;
    return CODE_SUCCESS;
}

static int enable_slot(struct fake_xhci *xhci, uint32_t *id)
{
    for (int i = 1; i <= xhci->slots_enabled; i++)
        if (xhci->slots[i].state == SLOT_DISABLED) {
            xhci->slots[i].state = SLOT_ENABLED;
            xhci->slots_in_use++;
            *id = i;
            return CODE_SUCCESS;
        }
    return CODE_NO_SLOTS;
}

static int run_command(struct fake_xhci *xhci, const struct fake_trb *trb, uint32_t *id)
{
    int type = field(trb->control, 10, 6);

    REQUIRE(trb->status == 0 && *id <= FAKE_SLOTS);
    struct fake_slot *slot = &xhci->slots[*id];

    REQUIRE(type == ENABLE_SLOT ? *id == 0 : slot->state != SLOT_DISABLED);
    switch (type) {
    case ENABLE_SLOT:
        return enable_slot(xhci, id);
    case DISABLE_SLOT:
        for (struct fake_pipe *pipe = slot->pipes; pipe < slot->pipes + 32; pipe++)
            REQUIRE(pipe->state != PIPE_RUNNING || !fake_ring_peek(xhci, &pipe->ring));
        memset(slot, 0, sizeof *slot);
        xhci->slots_in_use--;
        return CODE_SUCCESS;
    case ADDRESS_DEVICE:
        return address_device(xhci, *id, trb);
    case CONFIGURE_ENDPOINT:
        return configure_endpoint(xhci, slot, trb->parameter);
    case EVALUATE_CONTEXT:
        REQUIRE(slot->state >= SLOT_DEFAULT && add_flags(xhci, trb->parameter) == 2);
        slot->pipes[1].packet_size = field(input_context(xhci, trb->parameter, 1)[1], 16, 16);
        return CODE_SUCCESS;
    default:
        return endpoint_command(xhci, *id, trb);
    }
}

void fake_commands_tick(struct fake_xhci *xhci)
{
    if (!xhci->commands_running || (xhci->aborting && xhci->abort_ms-- > 0))
        return;

    /* A ring that hangs has not begun its command, so an abort leaves that on the ring. */
    const struct fake_trb *trb = xhci->commands_hang ? NULL : fake_ring_peek(xhci, &xhci->commands);
    if (trb) {
        uint32_t id = field(trb->control, 24, 8);
        int code = xhci->aborting ? CODE_ABORTED : run_command(xhci, trb, &id);

        if (code == STILL_BUSY)
            return;
        fake_event(xhci, EVENT_COMMAND, xhci->commands.address, code, 0, id, 0);
        xhci->commands.address += sizeof *trb;
    }
    if (xhci->aborting) {
        fake_event(xhci, EVENT_COMMAND, xhci->commands.address, CODE_RING_STOPPED, 0, 0, 0);
        xhci->aborting = xhci->commands_running = false;
        xhci->aborts++;
    }
}
