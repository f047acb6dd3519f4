/* The ACPI Specification, section 5.2, and the IA-PC HPET Specification, section 3.2.4. The root
 * pointer (RSDP) leads to a list of tables (RSDT, or XSDT with 64-bit addresses). One of those, the
 * FADT, describes the fixed hardware. */
#include "drivers/modern/acpi.h"

#include "drivers/cpu/io.h"
#include "drivers/platform/physical.h"
#include "lib/bytes.h"

/* The root pointer. A BIOS keeps it in its extended data area (EBDA) or its ROM. */
enum { RSDP_REVISION = 15, RSDP_RSDT = 16, RSDP_OLD_BYTES = 20, RSDP_XSDT = 24 };
enum { RSDP_WITH_XSDT = 2, RSDP_ALIGNMENT = 16 };
enum { EBDA_SEGMENT_AT = 0x40E, EBDA_BYTES = 1024, ROM_START = 0xE0000, ROM_BYTES = 0x20000 };

/* Every table. The limit is far above any of those that we read. */
enum { SIGNATURE_BYTES = 4, TABLE_LENGTH = 4, TABLE_HEADER_BYTES = 36, TABLE_LIMIT = 8192 };

/* A generic address structure. */
enum { GAS_SPACE = 0, GAS_ADDRESS = 4, GAS_BYTES = 12 };

enum {
    FADT_PM_TIMER = 76,
    FADT_FLAGS = 112,
    FADT_RESET = 116,
    FADT_RESET_VALUE = 128,
    FADT_X_PM_TIMER = 208,
};
enum { FLAG_CAN_RESET = BIT(10), FLAG_HARDWARE_REDUCED = BIT(20) };

enum { HPET_REGISTERS = 40 };

struct table {
    const uint8_t *bytes;
    uint32_t length; /* 0 if there is no such table */
};

static bool sums_to_zero(const uint8_t *bytes, uint32_t length)
{
    uint8_t sum = 0;

    while (length--)
        sum += *bytes++;
    return sum == 0;
}

static bool is_rsdp(const uint8_t *bytes)
{
    return mem_compare(bytes, "RSD PTR ", 8) == 0 && sums_to_zero(bytes, RSDP_OLD_BYTES);
}

static const uint8_t *scan_for_rsdp(uint32_t start, uint32_t size)
{
    const uint8_t *area = start ? physical_map(start, size, CACHE_WRITE_BACK) : NULL;

    for (uint32_t at = 0; area && at + BOOT_RSDP_BYTES <= size; at += RSDP_ALIGNMENT)
        if (is_rsdp(area + at))
            return area + at;
    return NULL;
}

static const uint8_t *find_rsdp(const struct boot_info *boot)
{
    if (is_rsdp(boot->rsdp))
        return boot->rsdp;
    if (boot->uefi)
        return NULL;

    const uint8_t *segment = physical_map(EBDA_SEGMENT_AT, sizeof(uint16_t), CACHE_WRITE_BACK);
    const uint8_t *rsdp = segment ? scan_for_rsdp(bytes_read16(segment) << 4, EBDA_BYTES) : NULL;
    return rsdp ? rsdp : scan_for_rsdp(ROM_START, ROM_BYTES);
}

static struct table table_at(uint64_t address, const char *signature)
{
    const uint8_t *bytes =
        address ? physical_map(address, TABLE_HEADER_BYTES, CACHE_WRITE_BACK) : 0;

    if (!bytes || mem_compare(bytes, signature, SIGNATURE_BYTES) != 0)
        return (struct table){0};

    uint32_t length = bytes_read32(bytes + TABLE_LENGTH);
    if (length < TABLE_HEADER_BYTES || length > TABLE_LIMIT)
        return (struct table){0};
    bytes = physical_map(address, length, CACHE_WRITE_BACK);
    return (struct table){bytes, bytes && sums_to_zero(bytes, length) ? length : 0};
}

/* Looks through a root table, whose entries are addresses of `width` bytes. */
static struct table table_in(struct table root, uint32_t width, const char *signature)
{
    struct table table = {0};

    for (uint32_t at = TABLE_HEADER_BYTES; !table.length && at + width <= root.length;
         at += width) {
        const uint8_t *entry = root.bytes + at;
        table = table_at(width == sizeof(uint64_t) ? bytes_read64(entry) : bytes_read32(entry),
                         signature);
    }
    return table;
}

static struct table find_table(const uint8_t *rsdp, const char *signature)
{
    struct table table = {0};

    if (rsdp[RSDP_REVISION] >= RSDP_WITH_XSDT && sums_to_zero(rsdp, BOOT_RSDP_BYTES)) {
        struct table xsdt = table_at(bytes_read64(rsdp + RSDP_XSDT), "XSDT");
        table = table_in(xsdt, sizeof(uint64_t), signature);
    }
    if (!table.length) {
        struct table rsdt = table_at(bytes_read32(rsdp + RSDP_RSDT), "RSDT");
        table = table_in(rsdt, sizeof(uint32_t), signature);
    }
    return table;
}

/* Tables have grown with each revision, so a field past the end counts as zero. */
static uint32_t number_in(struct table table, uint32_t at)
{
    return at + sizeof(uint32_t) <= table.length ? bytes_read32(table.bytes + at) : 0;
}

static struct acpi_register register_in(struct table table, uint32_t at)
{
    if (at + GAS_BYTES > table.length || table.bytes[at + GAS_SPACE] > ACPI_PCI)
        return (struct acpi_register){0};
    return (struct acpi_register){table.bytes[at + GAS_SPACE],
                                  bytes_read64(table.bytes + at + GAS_ADDRESS)};
}

struct acpi acpi_read(const struct boot_info *boot)
{
    const uint8_t *rsdp = find_rsdp(boot);

    if (!rsdp)
        return (struct acpi){0};

    struct table fadt = find_table(rsdp, "FACP"); /* the FADT's signature */
    uint32_t flags = number_in(fadt, FADT_FLAGS);
    struct acpi acpi = {
        .found = fadt.length != 0,
        .hpet = register_in(find_table(rsdp, "HPET"), HPET_REGISTERS),
    };

    if (!(flags & FLAG_HARDWARE_REDUCED)) {
        acpi.pm_timer = register_in(fadt, FADT_X_PM_TIMER);
        if (!acpi.pm_timer.address)
            acpi.pm_timer = (struct acpi_register){ACPI_PORT, number_in(fadt, FADT_PM_TIMER)};
    }
    if ((flags & FLAG_CAN_RESET) && fadt.length > FADT_RESET_VALUE) {
        acpi.reset = register_in(fadt, FADT_RESET);
        acpi.reset_value = fadt.bytes[FADT_RESET_VALUE];
    }
    return acpi;
}

void acpi_reset(const struct acpi *acpi)
{
    uint64_t address = acpi->reset.address;

    if (address && acpi->reset.space == ACPI_PORT) {
        outb(address, acpi->reset_value);
    } else if (address && acpi->reset.space == ACPI_MEMORY) {
        volatile uint8_t *byte = physical_map(address, 1, CACHE_OFF);
        if (byte)
            *byte = acpi->reset_value;
    }
}
