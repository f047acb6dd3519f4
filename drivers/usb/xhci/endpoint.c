/* xHCI 1.2, chapters 4.10 and 4.11.2. */
#include "drivers/usb/xhci/operations.h"

static int failure_of(enum completion_code code)
{
    if (code == CODE_NONE)
        return TRANSFER_PENDING;
    return code == CODE_STALL ? TRANSFER_STALL : TRANSFER_ERROR;
}

int endpoint_control(struct device *device, struct setup_packet setup)
{
    struct slot *slot = (struct slot *)device;
    struct ring *ring = &slot->control;
    uint64_t packet;

    /* A TRB for each stage. The status stage runs against the data, or inwards if there is none. */
    mem_copy(&packet, &setup, sizeof packet);
    ring_push(ring, packet, sizeof packet,
              TRB_SETUP_STAGE | TRB_IMMEDIATE_DATA | (setup.length ? TRB_SETUP_WITH_DATA_IN : 0));
    if (setup.length)
        ring_push(ring, (uintptr_t)device->buffer, setup.length, TRB_DATA_STAGE | TRB_IN);
    const struct completion *completion =
        ring_push(ring, 0, 0, TRB_STATUS_STAGE | TRB_IOC | (setup.length ? 0 : TRB_IN));
    xhci_ring_doorbell(xhci_of(slot), slot->id, CONTROL_ENDPOINT_ID);

    enum completion_code code = xhci_wait(xhci_of(slot), ring, completion, CONTROL_TIMEOUT_MS);
    if (code == CODE_SUCCESS)
        return TRANSFER_DONE;
    slot_cancel_control(slot, code != CODE_NONE);
    return failure_of(code);
}

int endpoint_read_report(struct device *device, int pipe_index, const uint8_t **report)
{
    struct slot *slot = (struct slot *)device;
    struct pipe *pipe = &slot->pipes[pipe_index];

    while (pipe->queued - pipe->taken < REPORTS_QUEUED) {
        unsigned i = pipe->queued++ % REPORTS_QUEUED;

        pipe->completions[i] = ring_push(&pipe->ring, (uintptr_t)pipe->reports[i],
                                         pipe->report_size, TRB_NORMAL | TRB_ISP | TRB_IOC);
        xhci_ring_doorbell(xhci_of(slot), slot->id, pipe->endpoint_id);
    }

    const struct completion *oldest = pipe->completions[pipe->taken % REPORTS_QUEUED];
    if (oldest->code != CODE_SUCCESS)
        return failure_of(oldest->code);
    *report = pipe->reports[pipe->taken++ % REPORTS_QUEUED];
    return int_max(pipe->report_size - oldest->residue, 0);
}
