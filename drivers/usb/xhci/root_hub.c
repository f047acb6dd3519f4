/* xHCI 1.2, chapter 4.19. */
#include "drivers/cpu/io.h"
#include "drivers/usb/xhci/operations.h"
#include "drivers/usb/xhci/registers.h"

static uint8_t *portsc(struct controller *controller, int port)
{
    return ((struct xhci *)controller)->operational + PORTSC + (port - 1) * PORTSC_STRIDE;
}

bool root_hub_status(struct controller *controller, int port, uint32_t *status)
{
    struct xhci *xhci = (struct xhci *)controller;

    /* USB 3 ports pass for empty: keyboards are USB 2, and so is half of every USB 3 hub. */
    *status = PORT_POWERED;
    if (xhci->port_is_usb3[port])
        return true;

    /* The next event comes only once all changes are clear, so look again for any that slip in. */
    uint32_t bits = mmio_read32(portsc(controller, port));
    if (bits & PORTSC_CHANGES) {
        mmio_write32(portsc(controller, port), PORTSC_POWER | (bits & PORTSC_CHANGES));
        controller->root_hub.changed[port] = true;
    }

    /* The first three are the same bits as in a hub's status. */
    int speed = bits >> PORTSC_SPEED_SHIFT & PORTSC_SPEED_MASK;
    *status = (bits & (PORTSC_CONNECTED | PORTSC_ENABLED | PORTSC_OVER_CURRENT)) |
              (bits & PORTSC_POWER ? PORT_POWERED : 0) |
              (speed == SPEED_ID_LOW ? PORT_LOW_SPEED : 0) |
              (speed == SPEED_ID_HIGH ? PORT_HIGH_SPEED : 0) |
              (bits & PORTSC_CONNECT_CHANGE ? PORT_CONNECT_CHANGE : 0) |
              (bits & PORTSC_RESET_CHANGE ? PORT_RESET_CHANGE : 0);
    xhci_check(xhci);
    return !controller->error;
}

/* Never writes back what was read: that would disable the port and clear its changes. */
void root_hub_control(struct controller *controller, int port, enum port_action action)
{
    uint32_t bit = action == PORT_RESET     ? PORTSC_RESET
                   : action == PORT_DISABLE ? PORTSC_ENABLED
                                            : 0;

    mmio_write32(portsc(controller, port), PORTSC_POWER | bit);
}
