/* xHCI is the USB host controller of PCs since about 2012. This takes one from the firmware and
 * starts it (xHCI 1.2, chapters 4.22.1 and 4.2). The table of all operations is at the end. */
#include "drivers/cpu/io.h"
#include "drivers/platform/pci.h"
#include "drivers/platform/physical.h"
#include "drivers/usb/xhci/operations.h"
#include "drivers/usb/xhci/registers.h"

enum {
    CLASS_XHCI = 0x0C0330,
    MAPPED_BYTES = 0x10000,
    TIMEOUT_MS = 1000,
    AFTER_RESET_MS = 1, /* Intel's controllers hang the PC if touched sooner */
};

static bool wait_clear(const uint8_t *reg, uint32_t bit)
{
    return xhci_wait_bits(reg, bit, 0, TIMEOUT_MS);
}

static bool map_registers(struct xhci *xhci, uint64_t address)
{
    uint8_t *base = address ? physical_map(address, MAPPED_BYTES, CACHE_OFF) : NULL;

    if (!base)
        return xhci_fail(xhci, "registers out of reach");
    pci_enable(xhci->controller.function, PCI_MEMORY);

    uint32_t length = mmio_read32(base + CAPLENGTH);
    if (length == UINT32_MAX)
        return xhci_fail(xhci, "no answer");

    uint32_t runtime = mmio_read32(base + RTSOFF) & ~RTSOFF_RESERVED;
    uint32_t doorbells = mmio_read32(base + DBOFF) & ~DBOFF_RESERVED;

    xhci->capabilities = base;
    xhci->operational = base + (uint8_t)length;
    xhci->runtime = physical_map(address + runtime, RUNTIME_BYTES, CACHE_OFF);
    xhci->doorbells = physical_map(address + doorbells, DOORBELL_BYTES, CACHE_OFF);
    xhci->controller.root_hub.port_count = mmio_read32(base + HCSPARAMS1) >> HCSPARAMS1_PORTS_SHIFT;
    xhci->context_words = mmio_read32(base + HCCPARAMS1) & HCCPARAMS1_64_BYTE_CONTEXTS ? 16 : 8;
    return (xhci->runtime && xhci->doorbells) || xhci_fail(xhci, "registers out of reach");
}

/* The BIOS handoff. Firmware that never lets go loses the controller all the same. */
static void take_from_firmware(uint8_t *legacy)
{
    uint8_t *control = legacy + LEGACY_CONTROL;

    mmio_write32(legacy, mmio_read32(legacy) | LEGACY_OS_OWNED);
    if (!wait_clear(legacy, LEGACY_BIOS_OWNED))
        mmio_write32(legacy, mmio_read32(legacy) & ~LEGACY_BIOS_OWNED);
    mmio_write32(control,
                 (mmio_read32(control) & LEGACY_CONTROL_RESERVED) | LEGACY_CONTROL_CLEAR_EVENTS);
}

static void note_usb3_ports(struct xhci *xhci, uint32_t ports)
{
    int first = (uint8_t)ports, count = (uint8_t)(ports >> 8);

    for (int port = first; port < first + count && port <= MAX_PORTS; port++)
        xhci->port_is_usb3[port] = true;
}

static void read_extended_capabilities(struct xhci *xhci)
{
    unsigned words = mmio_read32(xhci->capabilities + HCCPARAMS1) >> HCCPARAMS1_XECP_SHIFT;

    for (unsigned at = words * 4; words && at <= MAPPED_BYTES - CAPABILITY_BYTES; at += words * 4) {
        uint8_t *capability = xhci->capabilities + at;
        uint32_t header = mmio_read32(capability);

        if ((uint8_t)header == CAPABILITY_LEGACY)
            take_from_firmware(capability);
        if ((uint8_t)header == CAPABILITY_PROTOCOL && header >> PROTOCOL_MAJOR_VERSION_SHIFT >= 3)
            note_usb3_ports(xhci, mmio_read32(capability + PROTOCOL_PORTS));
        words = (uint8_t)(header >> 8);
    }
}

/* Intel's 7 to 9 series and Bay Trail share their sockets with an older, EHCI controller. */
static void take_ports_from_ehci(unsigned function)
{
    static const uint16_t device_ids[] = {0x1E31, 0x8C31, 0x9C31, 0x8D31, 0x8CB1, 0x9CB1, 0x0F35};

    for (int i = 0; i < COUNT_OF(device_ids); i++)
        if (pci_read(function, PCI_IDS) == ((uint32_t)device_ids[i] << 16 | PCI_VENDOR_INTEL)) {
            pci_write(function, INTEL_USB3_ROUTED, pci_read(function, INTEL_USB3_ROUTABLE));
            pci_write(function, INTEL_USB2_ROUTED, pci_read(function, INTEL_USB2_ROUTABLE));
        }
}

static bool claim(struct controller *controller)
{
    struct xhci *xhci = (struct xhci *)controller;
    unsigned function = controller->function;
    uint64_t address = pci_address(function);

    if (pci_wake(function)) {
        thread_sleep(PCI_WAKE_MS);
        pci_restore_address(function, address);
    }
    if (!map_registers(xhci, address))
        return false;
    read_extended_capabilities(xhci);
    take_ports_from_ehci(function);
    return true;
}

static bool reset(struct xhci *xhci)
{
    uint8_t *command = xhci->operational + USBCMD, *status = xhci->operational + USBSTS;

    if (!wait_clear(status, USBSTS_NOT_READY))
        return false;
    mmio_write32(command, 0);
    if (!xhci_wait_bits(status, USBSTS_HALTED, USBSTS_HALTED, TIMEOUT_MS))
        return false;
    mmio_write32(command, USBCMD_RESET);
    thread_sleep(AFTER_RESET_MS);
    return wait_clear(command, USBCMD_RESET) && wait_clear(status, USBSTS_NOT_READY);
}

/* Scratchpads are pages of our memory that the controller wants for itself. */
static bool allocate_scratchpads(struct xhci *xhci, struct arena *arena)
{
    uint32_t parameters = mmio_read32(xhci->capabilities + HCSPARAMS2);
    size_t count = (parameters >> HCSPARAMS2_SCRATCHPADS_HIGH_SHIFT) % 32 * 32 +
                   (parameters >> HCSPARAMS2_SCRATCHPADS_LOW_SHIFT);
    uint16_t sizes = mmio_read32(xhci->operational + PAGESIZE);
    size_t page = USB_PAGE * (size_t)int_max(sizes & -sizes, 1); /* by the lowest bit that is set */

    if (count == 0)
        return true;

    uint64_t *table = arena_try(arena, count * sizeof *table, USB_PAGE);
    uint8_t *pages = count <= arena->size / page ? arena_try(arena, count * page, page) : NULL;
    if (!table || !pages)
        return false;
    for (size_t i = 0; i < count; i++)
        table[i] = (uintptr_t)(pages + i * page);
    xhci->dcbaa[0] = (uintptr_t)table; /* there is no slot 0 */
    return true;
}

static bool start(struct controller *controller)
{
    struct xhci *xhci = (struct xhci *)controller;

    if (!reset(xhci))
        return xhci_fail(xhci, "reset failed");
    if (!allocate_scratchpads(xhci, controller->arena))
        return xhci_fail(xhci, "out of memory");

    /* No DMA before the reset: the firmware's rings may lie in memory that is ours now. */
    pci_enable(controller->function, PCI_BUS_MASTER);

    xhci->event_segment.address = (uintptr_t)xhci->events;
    xhci->event_segment.size = EVENT_RING_SIZE;

    mmio_write32(xhci->operational + CONFIG, (uint8_t)mmio_read32(xhci->capabilities + HCSPARAMS1));
    xhci_write_address(xhci->operational + DCBAAP, (uintptr_t)xhci->dcbaa);
    xhci_reset_command_ring(xhci);
    mmio_write32(xhci->runtime + ERSTSZ, 1);
    xhci_write_address(xhci->runtime + ERDP, (uintptr_t)xhci->events);
    xhci_write_address(xhci->runtime + ERSTBA, (uintptr_t)&xhci->event_segment);
    mmio_write32(xhci->operational + USBCMD, USBCMD_RUN);
    return wait_clear(xhci->operational + USBSTS, USBSTS_HALTED) || xhci_fail(xhci, "will not run");
}

const struct controller_driver xhci_driver = {
    .name = "xhci",
    .pci_class = CLASS_XHCI,
    .controller_size = sizeof(struct xhci),
    .device_size = sizeof(struct slot),
    .claim = claim,
    .start = start,
    .poll = xhci_poll,
    .port_status = root_hub_status,
    .port_control = root_hub_control,
    .open = slot_open,
    .close = slot_close,
    .address = slot_address,
    .update_max_packet = slot_update_max_packet,
    .configure = slot_configure,
    .control = endpoint_control,
    .read_report = endpoint_read_report,
};
