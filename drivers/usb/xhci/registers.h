/* The registers of an xHCI controller, each with its bits (xHCI 1.2, chapters 5 and 7). */
#pragma once

#include "lib/util.h"

/* Capability registers, from the start. */
enum {
    CAPLENGTH = 0x00, /* the low byte is the offset of the operational registers */

    HCSPARAMS1 = 0x04, /* the low byte is the number of slots */
    HCSPARAMS1_PORTS_SHIFT = 24,

    HCSPARAMS2 = 0x08, /* the number of scratchpad pages is in two parts of five bits */
    HCSPARAMS2_SCRATCHPADS_HIGH_SHIFT = 21,
    HCSPARAMS2_SCRATCHPADS_LOW_SHIFT = 27,

    HCCPARAMS1 = 0x10,
    HCCPARAMS1_64_BYTE_CONTEXTS = BIT(2),
    HCCPARAMS1_XECP_SHIFT = 16, /* offset of the first extended capability, in words */

    DBOFF = 0x14,
    DBOFF_RESERVED = 0x03,
    DOORBELL_BYTES = 256 * 4,

    RTSOFF = 0x18,
    RTSOFF_RESERVED = 0x1F,
};

/* Operational registers. */
enum {
    USBCMD = 0x00,
    USBCMD_RUN = BIT(0),
    USBCMD_RESET = BIT(1),

    USBSTS = 0x04,
    USBSTS_HALTED = BIT(0),
    USBSTS_SYSTEM_ERROR = BIT(2),
    USBSTS_NOT_READY = BIT(11),
    USBSTS_CONTROLLER_ERROR = BIT(12),

    PAGESIZE = 0x08, /* in the low half, bit n stands for 4096 << n */

    CRCR = 0x18, /* command ring control: its dequeue pointer, and these bits */
    CRCR_ABORT = BIT(2),
    CRCR_RUNNING = BIT(3),

    DCBAAP = 0x30, /* the device context base address array's address */

    CONFIG = 0x38, /* the number of slots in use */

    PORTSC = 0x400, /* status and control of port 1 */
    PORTSC_STRIDE = 0x10,
    PORTSC_CONNECTED = BIT(0),
    PORTSC_ENABLED = BIT(1), /* writing 1 disables the port */
    PORTSC_OVER_CURRENT = BIT(3),
    PORTSC_RESET = BIT(4),
    PORTSC_POWER = BIT(9),
    PORTSC_SPEED_SHIFT = 10,
    PORTSC_SPEED_MASK = 0xF,
    PORTSC_CONNECT_CHANGE = BIT(17),
    PORTSC_RESET_CHANGE = BIT(21),
    PORTSC_CHANGES = 0x7F << 17, /* each clears on writing 1 */
};

/* A speed, in PORTSC and in a slot context. */
enum { SPEED_ID_FULL = 1, SPEED_ID_LOW = 2, SPEED_ID_HIGH = 3 };

/* Runtime registers: those of the first interrupter, which owns the event ring. */
enum {
    ERSTSZ = 0x28, /* the size and the base address of the event ring segment table */
    ERSTBA = 0x30,

    ERDP = 0x38,                /* the dequeue pointer: the next event that we will read */
    ERDP_HANDLER_BUSY = BIT(3), /* clears on writing 1 */

    RUNTIME_BYTES = 0x40,
};

/* An extended capability starts with its ID and the words to the next, a byte each. */
enum {
    CAPABILITY_BYTES = 16,

    CAPABILITY_LEGACY = 1,
    LEGACY_BIOS_OWNED = BIT(16),
    LEGACY_OS_OWNED = BIT(24),
    LEGACY_CONTROL = 4,
    LEGACY_CONTROL_RESERVED = 0x000E1FEE, /* the other low bits let it interrupt the firmware */

    CAPABILITY_PROTOCOL = 2,
    PROTOCOL_MAJOR_VERSION_SHIFT = 24,
    PROTOCOL_PORTS = 8, /* the first port and their number, a byte each */
};
#define LEGACY_CONTROL_CLEAR_EVENTS (7U << 29)

/* In Intel's PCI configuration space: which ports go to xHCI rather than EHCI, and which can. */
enum {
    INTEL_USB2_ROUTED = 0xD0,
    INTEL_USB2_ROUTABLE = 0xD4,
    INTEL_USB3_ROUTED = 0xD8,
    INTEL_USB3_ROUTABLE = 0xDC,
};
