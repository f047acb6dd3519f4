/* The registers, the root ports and the event ring (xHCI 1.2, chapters 4.2, 4.19, 5 and 7). */
#include "tests/unit/usb/fake_xhci.h"

#include <string.h>

#include "drivers/cpu/io.h"
#include "drivers/platform/physical.h"

enum {
    CAPLENGTH = 0x00,
    HCSPARAMS1 = 0x04,
    HCSPARAMS2 = 0x08,
    HCCPARAMS1 = 0x10,
    DBOFF = 0x14,
    RTSOFF = 0x18,
    OPERATIONAL = 0x80,
    USBCMD = OPERATIONAL,
    USBSTS = OPERATIONAL + 0x04,
    PAGESIZE = OPERATIONAL + 0x08,
    CRCR = OPERATIONAL + 0x18,
    DCBAAP = OPERATIONAL + 0x30,
    CONFIG = OPERATIONAL + 0x38,
    PORTSC = OPERATIONAL + 0x400,
    RUNTIME = 0x2000,
    ERSTSZ = RUNTIME + 0x28,
    ERSTBA = RUNTIME + 0x30,
    ERDP = RUNTIME + 0x38,
    USB2_PROTOCOL = 0x8000,
    USB3_PROTOCOL = 0x8020,
    LEGACY = 0x8400,
    DOORBELLS = 0x13000, /* far out, as a large BAR allows */
};
enum { RUN = 1, HCRST = 2, HCH = 1, CNR = BIT(11), CA = 4, CRR = 8, EHB = 8 };
enum { PED = 2, PR = 16, PP = BIT(9), CHANGES_SHIFT = 17, CHANGES = 0x7F << 17 };
enum { BIOS_OWNED = BIT(16), OS_OWNED = BIT(24), SMI_ENABLES = 0xE011, SMI_RESERVED = 0x20 };
enum { CLASS_XHCI = 0x0C0330, TYPE_LINK = 6, TOGGLE_CYCLE = 2, ROOT_RESET_MS = 50 };

static struct fake_xhci controllers[4];
static char registers[COUNT_OF(controllers)][BAR_BYTES]; /* only for their addresses */

struct fake_xhci *fake_xhci_add(unsigned pci_address)
{
    int index = pc.controller_count++;

    controllers[index] = (struct fake_xhci){
        .function = fake_pci_add(pci_address, CLASS_XHCI, 0x7000000000 + index * BAR_BYTES),
        .context_size = 32,
        .page_size = 4096,
        .slot_count = FAKE_SLOTS,
        .reset_ms = 2,
        .legacy = BIOS_OWNED,
        .legacy_control = SMI_ENABLES | SMI_RESERVED,
        .halts_at = UINT64_MAX,
    };
    return &controllers[index];
}

void *physical_map(uint64_t physical, size_t size, enum caching caching)
{
    REQUIRE(caching == CACHE_OFF);
    if (pc.without_pae && physical >> 32)
        return NULL;
    for (int i = 0;; i++) {
        REQUIRE(i < pc.controller_count);
        uint64_t offset = physical - fake_pci_bar(controllers[i].function);

        if (offset < BAR_BYTES) {
            REQUIRE(offset + size <= BAR_BYTES);
            for (size_t page = offset / 4096; page <= (offset + size - 1) / 4096; page++)
                controllers[i].mapped[page] = true;
            return registers[i] + offset;
        }
    }
}

void *fake_dma(const struct fake_xhci *xhci, uint64_t address, size_t size, size_t alignment,
               size_t boundary)
{
    REQUIRE(fake_pci_allows(xhci->function, COMMAND_MASTER));
    REQUIRE(address - (uintptr_t)pc.arena.base < pc.arena.used);
    REQUIRE(address % alignment == 0 && address % boundary + size <= boundary);
    return (void *)(uintptr_t)address;
}

const struct fake_trb *fake_ring_peek(const struct fake_xhci *xhci, struct fake_ring *ring)
{
    const struct fake_trb *trb = fake_dma(xhci, ring->address, sizeof *trb, 16, 16);

    if (field(trb->control, 0, 1) != ring->cycle)
        return NULL;
    if (field(trb->control, 10, 6) != TYPE_LINK)
        return trb;
    fake_dma(xhci, trb->parameter, ring->address + sizeof *trb - trb->parameter, 64, 0x10000);
    ring->address = trb->parameter;
    ring->cycle ^= (trb->control & TOGGLE_CYCLE) != 0;
    return fake_ring_peek(xhci, ring);
}

void fake_event(struct fake_xhci *xhci, int type, uint64_t parameter, uint32_t code,
                uint32_t residue, int slot, int pipe)
{
    struct fake_trb *events = fake_dma(xhci, xhci->events, xhci->event_count * 16, 64, 0x10000);

    events[xhci->event_index++] = (struct fake_trb){
        .parameter = parameter,
        .status = code << 24 | residue,
        .control = slot << 24 | pipe << 16 | type << 10 | xhci->event_cycle,
    };
    if (xhci->event_index == xhci->event_count) {
        xhci->event_index = 0;
        xhci->event_cycle ^= 1;
    }
    REQUIRE((uintptr_t)&events[xhci->event_index] != xhci->events_read);
}

static bool resetting(const struct fake_xhci *xhci, int extra_ms)
{
    return xhci->was_reset && pc.now < xhci->reset_at + MS(xhci->reset_ms + extra_ms);
}

static bool halted(const struct fake_xhci *xhci)
{
    return !xhci->running && pc.now >= xhci->halts_at;
}

static uint32_t read_port(const struct fake_port *port)
{
    bool in_reset = port->reset_ends && pc.now >= port->reset_starts;
    int speed = port->enabled ? port->device->speed : 0;

    return port->connected | port->enabled << 1 | in_reset << 4 | port->powered << 9 | speed << 10 |
           port->changes << CHANGES_SHIFT;
}

static uint32_t read_register(struct fake_xhci *xhci, int offset)
{
    uint32_t scratchpads = xhci->scratchpads;

    switch (offset) {
    case CAPLENGTH:
        return 0x0110 << 16 | OPERATIONAL;
    case HCSPARAMS1:
        return FAKE_ROOT_PORTS << 24 | 8 << 8 | xhci->slot_count;
    case HCSPARAMS2:
        return scratchpads % 32 << 27 | BIT(26) | scratchpads / 32 << 21;
    case HCCPARAMS1:
        return (uint32_t)USB2_PROTOCOL / 4 << 16 | (xhci->context_size == 64) << 2 | 1;
    case DBOFF:
        return DOORBELLS;
    case RTSOFF:
        return RUNTIME;
    case USBCMD:
        return resetting(xhci, 0) ? HCRST : xhci->running;
    case USBSTS:
        return (halted(xhci) ? HCH : 0) | (resetting(xhci, xhci->reset_ms) ? CNR : 0);
    case PAGESIZE:
        return xhci->page_size / 4096;
    case CRCR:
        return xhci->commands_running ? CRR : 0;
    case USB2_PROTOCOL:
        return 2 << 24 | (USB3_PROTOCOL - USB2_PROTOCOL) / 4 << 8 | 2;
    case USB3_PROTOCOL:
        return 3 << 24 | (LEGACY - USB3_PROTOCOL) / 4 << 8 | 2;
    case USB2_PROTOCOL + 8:
        return FAKE_USB2_PORTS << 8 | 1;
    case USB3_PROTOCOL + 8:
        return (FAKE_ROOT_PORTS - FAKE_USB2_PORTS) << 8 | (FAKE_USB2_PORTS + 1);
    case LEGACY:
        return xhci->legacy | 1;
    case LEGACY + 4:
        return xhci->legacy_control;
    default:
        REQUIRE(offset % 16 == 0 && offset >= PORTSC && offset < PORTSC + 16 * FAKE_ROOT_PORTS);
        return read_port(&xhci->ports[1 + (offset - PORTSC) / 16]);
    }
}

static void write_legacy(struct fake_xhci *xhci, uint32_t value)
{
    if (xhci->legacy & ~value & BIOS_OWNED)
        REQUIRE(xhci->legacy & OS_OWNED && pc.now >= xhci->asked_at + MS(1000));
    if (value & ~xhci->legacy & OS_OWNED)
        xhci->asked_at = pc.now;
    xhci->legacy = value & (BIOS_OWNED | OS_OWNED);
}

static void check_scratchpads(const struct fake_xhci *xhci)
{
    const uint64_t *contexts =
        fake_dma(xhci, xhci->contexts, 8 * (1 + xhci->slots_enabled), 64, xhci->page_size);

    REQUIRE(!contexts[0] == !xhci->scratchpads);
    for (int i = 0; i < xhci->scratchpads; i++) {
        const uint64_t *table = fake_dma(xhci, contexts[0], 8 * (i + 1), 64, xhci->page_size);
        uint8_t *page = fake_dma(xhci, table[i], xhci->page_size, 1, xhci->page_size);

        REQUIRE(page[0] == 0);
        memset(page, 0xA5, xhci->page_size);
    }
}

static void write_command(struct fake_xhci *xhci, uint32_t value)
{
    REQUIRE(value == 0 || value == RUN || value == HCRST);
    if (value == HCRST) {
        REQUIRE(halted(xhci));
        xhci->was_reset = true;
        xhci->reset_at = pc.now;
    } else if (value == RUN) {
        REQUIRE(xhci->was_reset && xhci->commands.address && xhci->events && xhci->events_read);
        REQUIRE(xhci->slots_enabled > 0 && xhci->slots_enabled <= xhci->slot_count);
        check_scratchpads(xhci);
    } else if (!xhci->never_halts && !halted(xhci)) {
        xhci->halts_at = pc.now + MS(1);
    }
    xhci->running = value == RUN;
}

static void write_port(struct fake_xhci *xhci, int number, uint32_t value)
{
    struct fake_port *port = &xhci->ports[number];

    REQUIRE(value & PP && !(value & ~(PP | PED | PR | CHANGES)));
    fake_port_power(port, true, 20);
    if (xhci->slips_in && value & CHANGES) {
        port->device = xhci->slips_in;
        fake_port_tick(port);
        xhci->slips_in = NULL;
    }
    port->changes &= ~(value >> CHANGES_SHIFT);
    if (!port->changes)
        xhci->port_signalled[number] = false;
    if (value & PED)
        port->enabled = false;
    if (value & PR) {
        REQUIRE(number <= FAKE_USB2_PORTS && !(value & PED));
        for (int i = 0; i < pc.controller_count; i++)
            REQUIRE(!(controllers[i].legacy & BIOS_OWNED));
        fake_port_reset(port, ROOT_RESET_MS);
    }
}

/* A 64-bit register takes effect when its high half is written. */
static void write_wide(struct fake_xhci *xhci, int offset, uint64_t value)
{
    if (offset == DCBAAP) {
        xhci->contexts = value;
    } else if (offset == CRCR && xhci->commands_running) {
        xhci->aborting = value & CA;
    } else if (offset == CRCR) {
        /* The register has no room for bits 4 and 5 of the address. */
        REQUIRE(field(value, 4, 2) == 0);
        xhci->commands = (struct fake_ring){value & ~63ULL, value & 1};
    } else if (offset == ERDP) {
        REQUIRE(!xhci->running || (value & EHB && value - xhci->events < xhci->event_count * 16U));
        xhci->events_read = value & ~15ULL;
    } else {
        const uint64_t *segment = fake_dma(xhci, value, 16, 64, 64);

        REQUIRE(xhci->segment_count == 1 && segment[1] >= 16 && segment[1] <= 4096);
        xhci->events = segment[0];
        xhci->event_count = segment[1];
        xhci->event_cycle = 1;
    }
}

static void ring_doorbell(struct fake_xhci *xhci, int slot, uint32_t target)
{
    REQUIRE(slot <= xhci->slots_enabled && (slot ? target >= 1 && target <= 31 : target == 0));
    if (slot == 0) {
        xhci->commands_running = true;
        return;
    }

    struct fake_pipe *pipe = &xhci->slots[slot].pipes[target];
    REQUIRE(pipe->state != PIPE_DISABLED);
    if (pipe->state != PIPE_HALTED) {
        pipe->state = PIPE_RUNNING;
        pipe->rung = true;
    }
}

static void write_register(struct fake_xhci *xhci, int offset, uint32_t value)
{
    int wide = offset & ~4;

    REQUIRE(xhci->legacy == OS_OWNED && !(xhci->legacy_control & SMI_ENABLES));
    REQUIRE(!resetting(xhci, xhci->reset_ms));
    if (offset == USBCMD) {
        write_command(xhci, value);
    } else if (offset == CONFIG) {
        xhci->slots_enabled = value;
    } else if (offset == ERSTSZ) {
        xhci->segment_count = value;
    } else if (wide == CRCR || wide == DCBAAP || wide == ERSTBA || wide == ERDP) {
        if (offset == wide)
            xhci->low_half = value;
        else
            write_wide(xhci, wide, (uint64_t)value << 32 | xhci->low_half);
    } else if (offset >= DOORBELLS) {
        ring_doorbell(xhci, (offset - DOORBELLS) / 4, value);
    } else {
        REQUIRE(offset % 16 == 0 && offset >= PORTSC && offset < PORTSC + 16 * FAKE_ROOT_PORTS);
        write_port(xhci, 1 + (offset - PORTSC) / 16, value);
    }
}

static struct fake_xhci *decode(const void *address, int *offset)
{
    size_t distance = (uintptr_t)address - (uintptr_t)registers;

    *offset = distance % BAR_BYTES;
    REQUIRE(distance < sizeof registers &&
            controllers[distance / BAR_BYTES].mapped[*offset / 4096]);

    struct fake_xhci *xhci = &controllers[distance / BAR_BYTES];
    REQUIRE(*offset % 4 == 0 && fake_pci_allows(xhci->function, COMMAND_MEMORY));
    REQUIRE(!xhci->was_reset || pc.now >= xhci->reset_at + MS(1));
    REQUIRE(++pc.register_accesses < 1000000);
    return xhci;
}

uint32_t mmio_read32(const void *address)
{
    int offset;
    struct fake_xhci *xhci = decode(address, &offset);

    return xhci->reads_all_ones ? UINT32_MAX : read_register(xhci, offset);
}

void mmio_write32(void *address, uint32_t value)
{
    int offset;
    struct fake_xhci *xhci = decode(address, &offset);

    if (xhci->reads_all_ones)
        return;
    if (offset == LEGACY) {
        write_legacy(xhci, value);
    } else if (offset == LEGACY + 4) {
        REQUIRE(value & SMI_RESERVED && value >> 29 == 7 && !(xhci->legacy & BIOS_OWNED));
        xhci->legacy_control = value;
    } else {
        write_register(xhci, offset, value);
    }
}

void fake_xhci_tick(void)
{
    for (struct fake_xhci *xhci = controllers; xhci < controllers + pc.controller_count; xhci++) {
        if (xhci->legacy & OS_OWNED && pc.now >= xhci->asked_at + MS(xhci->firmware_ms))
            xhci->legacy = OS_OWNED;
        if (!xhci->running || xhci->reads_all_ones)
            continue;

        /* A port sends no further event while any change is left uncleared. */
        for (int i = 1; i <= FAKE_ROOT_PORTS; i++) {
            fake_port_tick(&xhci->ports[i]);
            if (xhci->ports[i].changes && !xhci->port_signalled[i]) {
                xhci->port_signalled[i] = true;
                fake_event(xhci, EVENT_PORT, i << 24, CODE_SUCCESS, 0, 0, 0);
            }
        }
        fake_commands_tick(xhci);
        for (int slot = 1; slot <= FAKE_SLOTS; slot++)
            if (xhci->slots[slot].state != SLOT_DISABLED)
                fake_transfers_tick(xhci, slot);
    }
}
