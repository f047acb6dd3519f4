/* xHCI 1.2, chapters 4.3, 4.6 and 6.2. A command changes a slot by way of the input context: flags
 * that say which contexts count, then the slot context, then a context for each endpoint. */
#include "drivers/usb/xhci/operations.h"
#include "drivers/usb/xhci/registers.h"

/* The words of each kind of context, and their fields. */
enum {
    INPUT_ADD_FLAGS = 1, /* a bit for each context */

    SLOT_ROUTE = 0, /* the route string: four bits for the port of each hub on the way */
    ROUTE_PORT_BITS = 4,
    ROUTE_MAX_PORT = 15, /* stands for the higher ones too */
    SLOT_SPEED_SHIFT = 20,
    SLOT_IS_HUB = BIT(26),
    SLOT_LAST_ENDPOINT_SHIFT = 27,
    SLOT_PORTS = 1,
    SLOT_ROOT_PORT_SHIFT = 16,
    SLOT_PORT_COUNT_SHIFT = 24,
    SLOT_TT = 2, /* the low byte is the slot ID of the hub that translates */
    SLOT_TT_PORT_SHIFT = 8,
    SLOT_TT_THINK_TIME_SHIFT = 16,
    SLOT_ADDRESS = 3,

    ENDPOINT_TIMING = 0,
    ENDPOINT_INTERVAL_SHIFT = 16,
    ENDPOINT_TYPE = 1,
    ENDPOINT_ERROR_COUNT_3 = 3 << 1, /* it halts at the third error in a row */
    ENDPOINT_CONTROL = 4 << 3,
    ENDPOINT_INTERRUPT_IN = 7 << 3,
    ENDPOINT_MAX_PACKET_SHIFT = 16,
    ENDPOINT_DEQUEUE_LOW = 2,
    ENDPOINT_DEQUEUE_HIGH = 3,
    ENDPOINT_BANDWIDTH = 4,      /* the low half is the average length of a TRB */
    ENDPOINT_PAYLOAD_SHIFT = 16, /* the most bytes in one interval */
    CONTROL_AVERAGE_LENGTH = 8,
};

static bool command(struct slot *slot, uint32_t control, uintptr_t parameter)
{
    return xhci_command(xhci_of(slot), parameter, control | (uint32_t)slot->id << TRB_SLOT_SHIFT);
}

/* Leaves the input context all zeros, since controllers reject what an earlier command left. */
static bool send_input(struct slot *slot, uint32_t control, const char *error)
{
    bool done = command(slot, control, (uintptr_t)slot->input);

    mem_set(slot->input, 0, sizeof slot->input);
    return done || device_fail(&slot->device, error);
}

/* Index 0 is the slot context. */
static uint32_t *add_context(struct slot *slot, int index)
{
    slot->input[INPUT_ADD_FLAGS] |= BIT(index);
    return slot->input + (1 + index) * xhci_of(slot)->context_words;
}

static uint32_t *add_slot_context(struct slot *slot, uint32_t last_endpoint_id)
{
    static const uint8_t speed_ids[] = {
        [SPEED_LOW] = SPEED_ID_LOW, [SPEED_FULL] = SPEED_ID_FULL, [SPEED_HIGH] = SPEED_ID_HIGH};
    const struct device *device = &slot->device, *step = device;
    uint32_t *context = add_context(slot, 0);
    uint32_t route = 0;

    for (; step->hub->device; step = step->hub->device)
        route = route << ROUTE_PORT_BITS | int_min(step->port, ROUTE_MAX_PORT);
    context[SLOT_ROUTE] = route | speed_ids[device->speed] << SLOT_SPEED_SHIFT |
                          last_endpoint_id << SLOT_LAST_ENDPOINT_SHIFT;
    context[SLOT_PORTS] = step->port << SLOT_ROOT_PORT_SHIFT;
    if (device->tt_hub) {
        int hub_id = ((struct slot *)device->tt_hub->device)->id;
        context[SLOT_TT] = hub_id | device->tt_port << SLOT_TT_PORT_SHIFT;
    }
    return context;
}

static uint32_t *add_endpoint_context(struct slot *slot, int id, uint32_t type, int max_packet,
                                      const struct ring *ring)
{
    uint32_t *context = add_context(slot, id);
    uint64_t dequeue = ring_enqueue_pointer(ring);

    context[ENDPOINT_TYPE] =
        type | ENDPOINT_ERROR_COUNT_3 | max_packet << ENDPOINT_MAX_PACKET_SHIFT;
    context[ENDPOINT_DEQUEUE_LOW] = dequeue;
    context[ENDPOINT_DEQUEUE_HIGH] = dequeue >> 32;
    return context;
}

static void add_control_endpoint(struct slot *slot)
{
    uint32_t *context = add_endpoint_context(slot, CONTROL_ENDPOINT_ID, ENDPOINT_CONTROL,
                                             slot->device.max_packet, &slot->control);

    context[ENDPOINT_BANDWIDTH] = CONTROL_AVERAGE_LENGTH;
}

bool slot_open(struct device *device)
{
    struct slot *slot = (struct slot *)device;
    const struct completion *completion = xhci_command(xhci_of(slot), 0, TRB_ENABLE_SLOT);

    if (!completion)
        return device_fail(device, "no free slot");
    slot->id = completion->slot_id;
    mem_set(slot->output, 0, sizeof slot->output);
    xhci_of(slot)->dcbaa[slot->id] = (uintptr_t)slot->output;
    ring_reset(&slot->control);
    return true;
}

void slot_close(struct device *device)
{
    struct slot *slot = (struct slot *)device;

    if (!slot->id)
        return;
    while (slot->pipe_count > 0) {
        int endpoint_id = slot->pipes[--slot->pipe_count].endpoint_id;
        command(slot, TRB_STOP_ENDPOINT | endpoint_id << TRB_ENDPOINT_SHIFT, 0);
    }
    command(slot, TRB_DISABLE_SLOT, 0);
    xhci_of(slot)->dcbaa[slot->id] = 0;
    slot->id = 0;
}

/* The controller picks the address, and sends SET_ADDRESS itself. */
bool slot_address(struct device *device, bool stay_at_zero)
{
    struct slot *slot = (struct slot *)device;
    uint32_t control = TRB_ADDRESS_DEVICE | (stay_at_zero ? TRB_BLOCK_SET_ADDRESS : 0);

    add_slot_context(slot, CONTROL_ENDPOINT_ID);
    add_control_endpoint(slot);

    bool done = send_input(slot, control, "takes no address");
    device->address = (uint8_t)slot->output[SLOT_ADDRESS];
    return done;
}

bool slot_update_max_packet(struct device *device)
{
    add_control_endpoint((struct slot *)device);
    return send_input((struct slot *)device, TRB_EVALUATE_CONTEXT, "packet size refused");
}

/* Returns the endpoint's ID. */
static int add_pipe(struct slot *slot, const struct endpoint *endpoint)
{
    struct pipe *pipe = &slot->pipes[slot->pipe_count++];
    int id = 2 * endpoint->number + 1, max_packet = endpoint->max_packet;

    ring_reset(&pipe->ring);
    pipe->queued = pipe->taken = 0;
    pipe->endpoint_id = id;
    /* A transfer longer than a packet would run on into the next report. */
    pipe->report_size = int_min(max_packet, REPORT_BYTES);

    uint32_t *context =
        add_endpoint_context(slot, id, ENDPOINT_INTERRUPT_IN, max_packet, &pipe->ring);
    context[ENDPOINT_TIMING] = endpoint->interval << ENDPOINT_INTERVAL_SHIFT;
    context[ENDPOINT_BANDWIDTH] = pipe->report_size | max_packet << ENDPOINT_PAYLOAD_SHIFT;
    return id;
}

bool slot_configure(struct device *device, const struct hub_descriptor *hub)
{
    struct slot *slot = (struct slot *)device;
    int last_id = 0;

    for (int i = 0; i < device->configuration.endpoint_count; i++)
        last_id = int_max(last_id, add_pipe(slot, &device->configuration.endpoints[i]));

    uint32_t *context = add_slot_context(slot, last_id);
    if (hub) {
        context[SLOT_ROUTE] |= SLOT_IS_HUB;
        context[SLOT_PORTS] |= (uint32_t)hub->port_count << SLOT_PORT_COUNT_SHIFT;
        if (device->speed == SPEED_HIGH)
            context[SLOT_TT] |= hub->think_time << SLOT_TT_THINK_TIME_SHIFT;
    }
    return send_input(slot, TRB_CONFIGURE_ENDPOINT, "endpoints refused");
}

void slot_cancel_control(struct slot *slot, bool halted)
{
    const uint32_t endpoint = CONTROL_ENDPOINT_ID << TRB_ENDPOINT_SHIFT;

    /* It may halt just as it is told to stop. Then that command fails, and it needs a reset too. */
    if (halted || !command(slot, TRB_STOP_ENDPOINT | endpoint, 0))
        command(slot, TRB_RESET_ENDPOINT | endpoint, 0);
    command(slot, TRB_SET_DEQUEUE | endpoint, ring_enqueue_pointer(&slot->control));
}
