/* Commands and transfers go to the controller as transfer request blocks (TRBs) in rings: we add
 * them at the enqueue pointer, and it follows with its dequeue pointer. Each result comes back as
 * an event that points to its TRB (xHCI 1.2, chapters 4.9 and 6.4). */
#pragma once

#include "lib/util.h"

struct trb {
    uint64_t parameter;
    uint32_t status;
    uint32_t control;
};

/* The control word. */
enum {
    TRB_CYCLE = BIT(0), /* flips with each lap, which tells a new TRB from an old one */
    TRB_TOGGLE_CYCLE = BIT(1),
    TRB_ISP = BIT(2), /* interrupt on short packet: send an event if less data came */
    TRB_IOC = BIT(5), /* interrupt on completion: send an event in any case */
    TRB_IMMEDIATE_DATA = BIT(6),
    TRB_BLOCK_SET_ADDRESS = BIT(9),
    TRB_IN = BIT(16),
    TRB_SETUP_WITH_DATA_IN = 3 << 16,
    TRB_ENDPOINT_SHIFT = 16,
    TRB_SLOT_SHIFT = 24,

    TRB_TYPE = 63 << 10,
    TRB_NORMAL = 1 << 10,
    TRB_SETUP_STAGE = 2 << 10,
    TRB_DATA_STAGE = 3 << 10,
    TRB_STATUS_STAGE = 4 << 10,
    TRB_LINK = 6 << 10, /* the last of a ring, which leads back to the first */
    TRB_ENABLE_SLOT = 9 << 10,
    TRB_DISABLE_SLOT = 10 << 10,
    TRB_ADDRESS_DEVICE = 11 << 10,
    TRB_CONFIGURE_ENDPOINT = 12 << 10,
    TRB_EVALUATE_CONTEXT = 13 << 10,
    TRB_RESET_ENDPOINT = 14 << 10,
    TRB_STOP_ENDPOINT = 15 << 10,
    TRB_SET_DEQUEUE = 16 << 10,
    TRB_TRANSFER_EVENT = 32 << 10,
    TRB_COMMAND_EVENT = 33 << 10,
    TRB_PORT_EVENT = 34 << 10,
};

/* All other codes are errors of one kind or another. */
enum completion_code {
    CODE_NONE = 0, /* no event yet */
    CODE_SUCCESS = 1,
    CODE_STALL = 6,
    CODE_SHORT_PACKET = 13,
};

/* What the event for a TRB said. A short packet counts as success. */
struct completion {
    uint8_t code;
    uint8_t slot_id;
    uint16_t residue; /* bytes that were asked for and did not come */
};

enum { RING_SIZE = 32, RING_BYTES = RING_SIZE * sizeof(struct trb) };

struct ring {
    /* A ring must not cross a 64 KiB boundary. Aligned to its own size, it cannot. */
    _Alignas(RING_BYTES) volatile struct trb trbs[RING_SIZE];
    struct completion completions[RING_SIZE]; /* one for each TRB */
    int enqueue;                              /* the index of the next TRB to write */
    uint32_t cycle;                           /* the cycle bit of this lap */
    uint8_t error;                            /* the code of any failure since the last push */
};

/* Empties a ring that the controller is not using. */
void ring_reset(struct ring *ring);

/* Adds a TRB, and returns where its completion will be. The caller must not overfill the ring. */
const struct completion *ring_push(struct ring *ring, uint64_t parameter, uint32_t status,
                                   uint32_t control);

/* The next TRB's address and cycle bit. As a dequeue pointer, it skips all earlier TRBs. */
uintptr_t ring_enqueue_pointer(const struct ring *ring);

/* Records the completion if the event is for a TRB of this ring. */
void ring_complete(struct ring *ring, const volatile struct trb *event);
