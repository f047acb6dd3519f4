#include "drivers/usb/xhci/ring.h"

enum { EVENT_CODE_SHIFT = 24 };

void ring_reset(struct ring *ring)
{
    for (int i = 0; i < RING_SIZE; i++)
        ring->trbs[i].control = 0;
    ring->enqueue = 0;
    ring->cycle = TRB_CYCLE;
}

static void write_trb(struct ring *ring, uint64_t parameter, uint32_t status, uint32_t control)
{
    volatile struct trb *trb = &ring->trbs[ring->enqueue++];

    trb->parameter = parameter;
    trb->status = status;
    trb->control = control | ring->cycle; /* last, since it hands the TRB over */
}

const struct completion *ring_push(struct ring *ring, uint64_t parameter, uint32_t status,
                                   uint32_t control)
{
    struct completion *completion = &ring->completions[ring->enqueue];

    completion->code = ring->error = CODE_NONE;
    write_trb(ring, parameter, status, control);
    if (ring->enqueue == RING_SIZE - 1) {
        write_trb(ring, (uintptr_t)ring->trbs, 0, TRB_LINK | TRB_TOGGLE_CYCLE);
        ring->enqueue = 0;
        ring->cycle ^= TRB_CYCLE;
    }
    return completion;
}

uintptr_t ring_enqueue_pointer(const struct ring *ring)
{
    return (uintptr_t)&ring->trbs[ring->enqueue] | ring->cycle;
}

void ring_complete(struct ring *ring, const volatile struct trb *event)
{
    uintptr_t offset = (uintptr_t)event->parameter - (uintptr_t)ring->trbs;
    uint8_t code = event->status >> EVENT_CODE_SHIFT;

    if (offset >= RING_BYTES)
        return;
    if (code == CODE_SHORT_PACKET)
        code = CODE_SUCCESS;
    if (code != CODE_SUCCESS)
        ring->error = code;
    ring->completions[offset / sizeof(struct trb)] = (struct completion){
        .code = code,
        .slot_id = event->control >> TRB_SLOT_SHIFT,
        .residue = event->status,
    };
}
