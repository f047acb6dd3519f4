/* A strict xHCI controller. Like a real one it does nothing at once: a command or a control
 * transfer takes a millisecond, and a port reset fifty. */
#pragma once

#include "tests/unit/usb/fake_device.h"
#include "tests/unit/usb/fake_pci.h"

/* Ports 1 to 8 are USB 2, and the other two USB 3. */
enum { FAKE_USB2_PORTS = 8, FAKE_ROOT_PORTS = 10, FAKE_SLOTS = 64, BAR_BYTES = 0x20000 };

/* A device's address follows from its slot ID, but is never the same number. */
#define ADDRESS_OF(slot_id) (127 - (slot_id))
#define SLOT_OF(device) (127 - (device)->address)

struct fake_trb {
    uint64_t parameter;
    uint32_t status, control;
};

struct fake_ring {
    uint64_t address;
    uint32_t cycle;
};

struct fake_slot {
    enum { SLOT_DISABLED, SLOT_ENABLED, SLOT_DEFAULT, SLOT_ADDRESSED, SLOT_CONFIGURED } state;
    uint32_t context[4];
    int address;
    struct fake_pipe {
        enum { PIPE_DISABLED, PIPE_RUNNING, PIPE_HALTED, PIPE_STOPPED } state;
        struct fake_ring ring;
        bool rung;
        int packet_size, interval_ms;
    } pipes[32];
};

struct fake_xhci {
    /* What a test may set. */
    struct fake_function *function;
    struct fake_port ports[1 + FAKE_ROOT_PORTS];
    struct fake_device *slips_in; /* is plugged in just as its port's changes are cleared */
    int context_size, scratchpads, page_size, slot_count;
    int firmware_ms; /* that the firmware takes to let go */
    int reset_ms, abort_ms;
    bool reads_all_ones, never_halts, commands_hang;

    bool was_reset, running, commands_running, aborting, port_signalled[1 + FAKE_ROOT_PORTS];
    bool mapped[BAR_BYTES / 4096]; /* by page of its registers */
    int slots_enabled, slots_in_use, aborts, segment_count, event_count, event_index;
    uint32_t legacy, legacy_control, low_half, event_cycle;
    uint64_t asked_at, reset_at, halts_at;
    uint64_t contexts, events, events_read;
    struct fake_ring commands;
    struct fake_slot slots[1 + FAKE_SLOTS];
};

/* Adds a controller that the firmware is running, with its registers above 4 GiB. */
struct fake_xhci *fake_xhci_add(unsigned pci_address);

/* Runs all controllers and devices for a millisecond. */
void fake_xhci_tick(void);

/* The rest is shared between the fake's own files. */

enum {
    CODE_SUCCESS = 1,
    CODE_BABBLE = 3,
    CODE_TRANSACTION_ERROR = 4,
    CODE_STALL = 6,
    CODE_NO_SLOTS = 9,
    CODE_SHORT_PACKET = 13,
    CODE_CONTEXT_STATE = 19,
    CODE_RING_STOPPED = 24,
    CODE_ABORTED = 25,
    CODE_STOPPED = 26,
};
enum { EVENT_TRANSFER = 32, EVENT_COMMAND = 33, EVENT_PORT = 34 };

static inline uint32_t field(uint32_t word, int low, int width)
{
    return word >> low & (BIT(width) - 1);
}

/* Memory that the controller reads or writes: aligned, and within one block of `boundary`. */
void *fake_dma(const struct fake_xhci *xhci, uint64_t address, size_t size, size_t alignment,
               size_t boundary);

/* The TRB at the ring's position, after following links; NULL if the driver still owns it. */
const struct fake_trb *fake_ring_peek(const struct fake_xhci *xhci, struct fake_ring *ring);

void fake_event(struct fake_xhci *xhci, int type, uint64_t parameter, uint32_t code,
                uint32_t residue, int slot, int pipe);

void fake_commands_tick(struct fake_xhci *xhci);
void fake_transfers_tick(struct fake_xhci *xhci, int id);

/* The device that a slot's context leads to, if it can be reached. Checks the translator. */
struct fake_device *fake_route(struct fake_xhci *xhci, const struct fake_slot *slot);

/* The same, if it also has the slot's address. Checks that no other has. */
struct fake_device *fake_reach(struct fake_xhci *xhci, const struct fake_slot *slot);
