/* What we keep for a controller and for each of its devices, and how commands go to the controller
 * and events come back. */
#pragma once

#include "drivers/usb/controller.h"
#include "drivers/usb/xhci/ring.h"

enum {
    MAX_SLOTS = 255,
    EVENT_RING_SIZE = USB_PAGE / sizeof(struct trb),
    MAX_CONTEXT_WORDS = 16,
    CONTEXTS_PER_DEVICE = 32, /* one for the slot, and one for each endpoint */
    REPORT_BYTES = 64,
    REPORTS_QUEUED = 16, /* so that what is typed during a long frame is all there after it */
};

/* Alignment keeps each thing that a controller reads or writes, here and below, within a page. */
struct xhci {
    struct controller controller;
    uint8_t *capabilities, *operational, *runtime, *doorbells; /* the four blocks of registers */
    int context_words;
    unsigned polls, events_read;
    bool port_is_usb3[1 + MAX_PORTS];
    struct mutex command_mutex;

    _Alignas(64) struct {
        uint64_t address, size;
    } event_segment; /* the event ring's segment table, of one entry */
    struct ring commands;
    _Alignas(2048) uint64_t dcbaa[1 + MAX_SLOTS]; /* the address of each slot's device context */
    _Alignas(USB_PAGE) volatile struct trb events[EVENT_RING_SIZE];
};

/* The transfers that are queued on an interrupt endpoint. */
struct pipe {
    struct ring ring;
    _Alignas(REPORT_BYTES) uint8_t reports[REPORTS_QUEUED][REPORT_BYTES];
    const struct completion *completions[REPORTS_QUEUED];
    unsigned queued, taken;
    int endpoint_id;
    int report_size;
};

/* A device slot is the controller's record of a device: where it is, how fast, and which endpoints
 * it has. The controller keeps that in the output context; commands change it from the input. */
struct slot {
    struct device device;
    _Alignas(USB_PAGE) uint32_t input[(1 + CONTEXTS_PER_DEVICE) * MAX_CONTEXT_WORDS];
    int id; /* 0 while the device has no slot */
    int pipe_count;
    struct ring control;
    _Alignas(USB_PAGE) uint32_t output[CONTEXTS_PER_DEVICE * MAX_CONTEXT_WORDS];
    struct pipe pipes[MAX_ENDPOINTS];
};

static inline struct xhci *xhci_of(const struct slot *slot)
{
    return (struct xhci *)slot->device.controller;
}

/* Records why the controller is of no more use, and returns false. */
bool xhci_fail(struct xhci *xhci, const char *error);

/* Fails if the controller has halted or vanished, of which no event tells. */
void xhci_check(struct xhci *xhci);

void xhci_write_address(uint8_t *reg, uintptr_t address);

/* Waits until the bits of `mask` in a register are as `wanted`. Returns false if time runs out. */
bool xhci_wait_bits(const uint8_t *reg, uint32_t mask, uint32_t wanted, int milliseconds);

/* The operation of controller.h. With no new event, it seldom touches a register. */
void xhci_poll(struct controller *controller);

/* Tells the controller that an endpoint's ring has new TRBs. */
void xhci_ring_doorbell(struct xhci *xhci, int slot_id, int endpoint_id);

/* Waits for a TRB to complete, or an earlier one to fail. Returns CODE_NONE if time runs out. */
enum completion_code xhci_wait(struct xhci *xhci, const struct ring *ring,
                               const struct completion *completion, int milliseconds);

/* Empties the command ring, which must be stopped, and points the controller to it. */
void xhci_reset_command_ring(struct xhci *xhci);

/* Runs a command. Returns NULL if it fails; the completion holds until the caller next waits. */
const struct completion *xhci_command(struct xhci *xhci, uintptr_t parameter, uint32_t control);
