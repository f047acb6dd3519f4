/* What a device says about itself (USB 2.0, chapters 9.6 and 11.23). None of it is trusted. */
#pragma once

#include "lib/util.h"

enum speed { SPEED_LOW, SPEED_FULL, SPEED_HIGH };

enum {
    DESCRIPTOR_DEVICE = 1,
    DESCRIPTOR_CONFIGURATION = 2,
    DESCRIPTOR_INTERFACE = 4,
    DESCRIPTOR_ENDPOINT = 5,
    DESCRIPTOR_HUB = 0x29,

    DEVICE_DESCRIPTOR_HEAD = 8, /* fits in one packet, and says how large those are */
    HUB_DESCRIPTOR_HEAD = 7,
};

/* Gaming keyboards and wireless receivers may be more than one keyboard. */
enum { MAX_ENDPOINTS = 3 };

/* An interrupt-IN endpoint, which sends reports. */
struct endpoint {
    int interface;
    int number;
    int max_packet;
    int interval; /* it is polled every 125 microseconds << interval */
};

struct configuration {
    enum { KIND_OTHER, KIND_KEYBOARD, KIND_HUB } kind;
    int value; /* for SET_CONFIGURATION */
    int endpoint_count;
    struct endpoint endpoints[MAX_ENDPOINTS]; /* the hub's, or one for each keyboard */
};

struct hub_descriptor {
    int port_count;
    int think_time; /* of its transaction translator, as the descriptor codes it */
    int power_ms;   /* from switching a port on until its power is good */
};

/* The maximum packet size of endpoint 0, from a device descriptor's head; 0 if it is invalid. */
int descriptor_max_packet(const uint8_t *bytes);

/* The length that a configuration descriptor gives for itself and all that follows it. */
int descriptor_total_length(const uint8_t *bytes);

/* Looks for a hub or boot keyboards in a configuration. Returns true if it finds an endpoint of
 * one, or if the device is neither and all its descriptors are well formed. */
bool descriptor_configuration(const uint8_t *bytes, int size, enum speed speed,
                              struct configuration *found);

bool descriptor_hub(const uint8_t *bytes, struct hub_descriptor *found);
