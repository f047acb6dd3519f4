#include "drivers/usb/descriptor.h"

#include "lib/bytes.h"

/* The offsets of fields, and their values. */
enum {
    LENGTH = 0,
    TYPE = 1,

    DEVICE_MAX_PACKET = 7,

    CONFIGURATION_TOTAL_LENGTH = 2,
    CONFIGURATION_VALUE = 5,
    CONFIGURATION_BYTES = 9,

    INTERFACE_NUMBER = 2,
    INTERFACE_ALTERNATE_SETTING = 3,
    INTERFACE_CLASS = 5,
    CLASS_HID = 3,
    CLASS_HUB = 9,
    INTERFACE_SUBCLASS = 6,
    SUBCLASS_BOOT = 1,
    INTERFACE_PROTOCOL = 7,
    PROTOCOL_KEYBOARD = 1,
    INTERFACE_BYTES = 9,

    ENDPOINT_ADDRESS = 2,
    ADDRESS_NUMBER = 0x0F,
    ADDRESS_IN = 0x80,
    ENDPOINT_ATTRIBUTES = 3,
    ATTRIBUTES_TYPE = 3,
    TYPE_INTERRUPT = 3,
    ENDPOINT_MAX_PACKET = 4,
    MAX_PACKET_MASK = 0x7FF,
    ENDPOINT_INTERVAL = 6,
    ENDPOINT_BYTES = 7,

    HUB_PORTS = 2,
    HUB_CHARACTERISTICS = 3,
    THINK_TIME_SHIFT = 5,
    THINK_TIME_MASK = 3,
    HUB_POWER_TIME = 5, /* in units of 2 ms */
};

/* As struct endpoint counts them. */
enum { INTERVAL_1_MS = 3, INTERVAL_8_MS = 6 };

int descriptor_max_packet(const uint8_t *bytes)
{
    int size = bytes[DEVICE_MAX_PACKET];
    bool allowed = size == 8 || size == 16 || size == 32 || size == 64;

    return bytes[TYPE] == DESCRIPTOR_DEVICE && allowed ? size : 0;
}

int descriptor_total_length(const uint8_t *bytes)
{
    return bytes_read16(bytes + CONFIGURATION_TOTAL_LENGTH);
}

static int interface_kind(const uint8_t *interface)
{
    /* Only the default setting counts. In it, a hub has a single transaction translator. */
    if (interface[LENGTH] < INTERFACE_BYTES || interface[INTERFACE_ALTERNATE_SETTING] != 0)
        return KIND_OTHER;
    if (interface[INTERFACE_CLASS] == CLASS_HUB)
        return KIND_HUB;
    if (interface[INTERFACE_CLASS] == CLASS_HID && interface[INTERFACE_SUBCLASS] == SUBCLASS_BOOT &&
        interface[INTERFACE_PROTOCOL] == PROTOCOL_KEYBOARD)
        return KIND_KEYBOARD;
    return KIND_OTHER;
}

/* A host may poll more often than asked. Hubs ask for 255 ms, and keys should not lag a frame. */
static int polling_interval(int asked, enum speed speed)
{
    if (speed == SPEED_HIGH)
        return int_clamp(asked - 1, 0, INTERVAL_8_MS);

    int interval = INTERVAL_1_MS;
    for (int ms = asked; ms > 1 && interval < INTERVAL_8_MS; ms /= 2)
        interval++;
    return interval;
}

static bool add_endpoint(struct configuration *found, const uint8_t *bytes, int interface,
                         enum speed speed)
{
    if (bytes[LENGTH] < ENDPOINT_BYTES || !(bytes[ENDPOINT_ADDRESS] & ADDRESS_IN) ||
        (bytes[ENDPOINT_ATTRIBUTES] & ATTRIBUTES_TYPE) != TYPE_INTERRUPT)
        return false;

    int number = bytes[ENDPOINT_ADDRESS] & ADDRESS_NUMBER;
    int size = bytes_read16(bytes + ENDPOINT_MAX_PACKET) & MAX_PACKET_MASK;
    int largest = speed == SPEED_HIGH ? 1024 : speed == SPEED_FULL ? 64 : 8;

    if (number == 0 || size == 0 || found->endpoint_count == MAX_ENDPOINTS)
        return false;
    for (int i = 0; i < found->endpoint_count; i++)
        if (found->endpoints[i].number == number)
            return false;
    found->endpoints[found->endpoint_count++] = (struct endpoint){
        .interface = interface,
        .number = number,
        .max_packet = int_min(size, largest),
        .interval = polling_interval(bytes[ENDPOINT_INTERVAL], speed),
    };
    return true;
}

bool descriptor_configuration(const uint8_t *bytes, int size, enum speed speed,
                              struct configuration *found)
{
    found->kind = KIND_OTHER;
    found->endpoint_count = 0;
    if (size < CONFIGURATION_BYTES || bytes[TYPE] != DESCRIPTOR_CONFIGURATION)
        return false;
    found->value = bytes[CONFIGURATION_VALUE];

    const uint8_t *interface = NULL; /* a hub or keyboard that has no endpoint yet */
    int at = 0;

    for (; at < size && bytes[at] > TYPE && bytes[at] <= size - at; at += bytes[at]) {
        const uint8_t *descriptor = bytes + at;

        if (descriptor[TYPE] == DESCRIPTOR_INTERFACE) {
            int kind = interface_kind(descriptor);

            /* The first hub or keyboard interface decides what the device is. */
            if (found->kind == KIND_OTHER)
                found->kind = kind;
            interface = kind != KIND_OTHER && kind == (int)found->kind ? descriptor : NULL;
        } else if (descriptor[TYPE] == DESCRIPTOR_ENDPOINT && interface &&
                   add_endpoint(found, descriptor, interface[INTERFACE_NUMBER], speed)) {
            interface = NULL;
        }
    }
    return found->kind == KIND_OTHER ? at == size : found->endpoint_count > 0;
}

bool descriptor_hub(const uint8_t *bytes, struct hub_descriptor *found)
{
    found->port_count = bytes[HUB_PORTS];
    found->think_time = bytes[HUB_CHARACTERISTICS] >> THINK_TIME_SHIFT & THINK_TIME_MASK;
    found->power_ms = bytes[HUB_POWER_TIME] * 2;
    return bytes[TYPE] == DESCRIPTOR_HUB && found->port_count > 0;
}
