/* HID 1.11, chapter 7.2 and appendices B and C. A report lists what is down, not what changed. */
#include "drivers/usb/hid.h"

#include "drivers/platform/log.h"
#include "drivers/usb/transfer.h"
#include "lib/input/keyboard.h"

enum { BOOT_PROTOCOL = 0, IDLE_FOR_EVER = 0 };

enum {
    REPORT_MODIFIERS = 0, /* a bit each, from the left Ctrl on */
    REPORT_KEYS = 2,      /* up to six, in any order */
    REPORT_END = 8,
};

struct held {
    bool keys[KEY_COUNT];
};

/* Returns false for a report that says nothing about the keys. */
static bool decode(const uint8_t *report, int length, struct held *held)
{
    if (length <= REPORT_KEYS)
        return false;
    for (int bit = 0; bit < 8; bit++)
        held->keys[KEY_LEFT_CTRL + bit] = report[REPORT_MODIFIERS] & BIT(bit);
    for (int i = REPORT_KEYS; i < int_min(length, REPORT_END); i++) {
        if (report[i] >= KEY_A)
            held->keys[report[i]] = true;
        else if (report[i] != KEY_NONE)
            return false; /* an error code, such as rollover: too many keys are down */
    }
    return true;
}

static void send_key_changes(struct keyboard *keyboard, struct held *before, const struct held *now)
{
    /* Downwards, so that Shift comes before a Tab in the same report. */
    for (int key = KEY_COUNT - 1; key >= KEY_A; key--) {
        if (now->keys[key] && !before->keys[key])
            keyboard_press(keyboard, key);
        if (!now->keys[key] && before->keys[key])
            keyboard_release(keyboard, key);
    }
    *before = *now;
}

/* Takes all the reports that have come. Returns false if a pipe has failed. */
static bool read_reports(struct device *device, struct held held[MAX_ENDPOINTS])
{
    for (int pipe = 0; pipe < device->configuration.endpoint_count; pipe++) {
        const uint8_t *report;
        int length;

        while ((length = transfer_report(device, pipe, &report)) >= 0) {
            struct held now = {0};
            if (decode(report, length, &now))
                send_key_changes(device->controller->keyboard, &held[pipe], &now);
        }
        if (length != TRANSFER_PENDING)
            return false;
    }
    return true;
}

static bool configure(struct device *device)
{
    if (!device->controller->driver->configure(device, NULL))
        return false;
    for (int i = 0; i < device->configuration.endpoint_count; i++) {
        int interface = device->configuration.endpoints[i].interface;

        /* A keyboard that knows no other protocol may refuse to choose. */
        if (!transfer_control(device, SET_PROTOCOL, BOOT_PROTOCOL, interface, 0) &&
            !device->stalled)
            return false;
        /* If this fails, it repeats its reports, which does no harm. */
        transfer_control(device, SET_IDLE, IDLE_FOR_EVER, interface, 0);
    }
    return !device->disconnected;
}

void hid_run(struct device *device)
{
    struct held held[MAX_ENDPOINTS] = {0};

    if (!configure(device))
        return;

    bool working = read_reports(device, held);
    log_status(device, "keyboard: usb %s", device->name);
    while (working && !device->disconnected) {
        thread_yield();
        working = read_reports(device, held);
    }
    log_forget(device);
    log_line("usb: lost the keyboard at %s", device->name);

    for (int pipe = 0; pipe < device->configuration.endpoint_count; pipe++)
        send_key_changes(device->controller->keyboard, &held[pipe], &(struct held){0});
}
