#include <string.h>

#include "drivers/modern/acpi.h"
#include "lib/math/random.h"
#include "tests/unit/firmware/fake_memory.h"
#include "tests/unit/support/unit.h"

enum { RSDP = 0x2000, RSDT = 0x2040, XSDT = 0x2080, HPET = 0x20C0, FADT = 0x2100, END = 0x2200 };
enum { FADT_BYTES = 244 };

static struct boot_info boot;

static void seal(uint32_t start, uint32_t length, uint32_t checksum_at)
{
    uint8_t sum = ram[start + checksum_at] = 0;

    for (uint32_t i = 0; i < length; i++)
        sum += ram[start + i];
    ram[start + checksum_at] = -sum;
}

static void seal_table(uint32_t at, const char *signature, uint32_t length)
{
    memcpy(ram + at, signature, 4);
    ram_put(at + 4, length, 4);
    seal(at, length, 9);
}

static void put_register(uint32_t at, int space, uint64_t address)
{
    ram_put(ram_put(at, space, 4), address, 8);
}

static void seal_all(void)
{
    seal_table(RSDT, "RSDT", 36 + 3 * 4);
    seal_table(XSDT, "XSDT", 36 + 3 * 8);
    seal_table(HPET, "HPET", 56);
    seal_table(FADT, "FACP", FADT_BYTES);
    seal(RSDP, 20, 8);
    seal(RSDP, 36, 32);
    memcpy(boot.rsdp, ram + RSDP, sizeof boot.rsdp);
}

static void write_tables(void)
{
    ram_clear();
    boot = (struct boot_info){.uefi = true};
    memcpy(ram + RSDP, "RSD PTR ", sizeof "RSD PTR ");
    ram_put(ram_put(ram_put(ram_put(RSDP + 15, 2, 1), RSDT, 4), 36, 4), XSDT, 8);
    ram_put(ram_put(ram_put(RSDT + 36, 0, 4), HPET, 4), FADT, 4);
    ram_put(ram_put(ram_put(XSDT + 36, 1ULL << 60, 8), HPET, 8), FADT, 8);
    put_register(HPET + 40, 0, 0xFED00000);
    ram_put(FADT + 76, 0x408, 4);
    ram_put(FADT + 112, 1 << 10, 4);
    put_register(FADT + 116, 1, 0xCF9);
    ram_put(FADT + 128, 6, 1);
    put_register(FADT + 208, 1, 0x1808);
    seal_all();
}

static struct acpi read_tables(void)
{
    struct acpi acpi = acpi_read(&boot);

    ram_forget();
    return acpi;
}

TEST(the_timers_and_the_reset_register_are_found)
{
    write_tables();
    struct acpi acpi = read_tables();
    assert_true(acpi.pm_timer.space == ACPI_PORT && acpi.pm_timer.address == 0x1808);
    assert_true(acpi.hpet.space == ACPI_MEMORY && acpi.hpet.address == 0xFED00000);
    assert_true(acpi.reset.address == 0xCF9 && acpi.reset_value == 6);
}

TEST(a_bios_is_searched_and_uefi_is_not)
{
    const uint32_t places[] = {0x9FC20, 0xF5A40};

    for (int i = 0; i < COUNT_OF(places); i++) {
        write_tables();
        ram_put(0x40E, 0x9FC0, 2);
        memcpy(ram + places[i], boot.rsdp, sizeof boot.rsdp);
        memset(boot.rsdp, 0, sizeof boot.rsdp);
        assert_false(read_tables().found);
        boot.uefi = false;
        assert_true(read_tables().found);
    }
}

TEST(a_bad_checksum_loses_that_table_alone)
{
    write_tables();
    ram[XSDT + 20]++;
    assert_true(read_tables().found); /* through the RSDT */
    ram[FADT + 20]++;
    struct acpi acpi = read_tables();
    assert_true(!acpi.found && !acpi.pm_timer.address && acpi.hpet.address);
}

TEST(a_short_fadt_gives_only_the_fields_that_it_has)
{
    write_tables();
    for (uint32_t length = 0; length <= FADT_BYTES; length++) {
        seal_table(FADT, "FACP", length);
        struct acpi acpi = read_tables();
        assert_int_equal(acpi.pm_timer.address, length >= 220 ? 0x1808 : length >= 80 ? 0x408 : 0);
        assert_int_equal(acpi.reset.address, length > 128 ? 0xCF9 : 0);
    }
}

TEST(reduced_hardware_has_no_pm_timer)
{
    write_tables();
    ram_put(FADT + 112, 1 << 20, 4);
    seal_all();
    assert_int_equal(read_tables().pm_timer.address, 0);
}

TEST(corrupt_tables_are_never_read_past)
{
    struct random random = random_seeded(2);
    uint8_t clean[END - RSDP];

    write_tables();
    memcpy(clean, ram + RSDP, sizeof clean);
    for (int i = 0; i < 10000; i++) {
        memcpy(ram + RSDP, clean, sizeof clean);
        for (int damage = 0; damage < 1 + i % 20; damage++)
            ram[RSDP + random_bits(&random) % sizeof clean] = random_bits(&random);
        if (i % 2) /* damage that the checksums do not give away */
            seal_all();
        struct acpi acpi = read_tables();
        assert_true(acpi.pm_timer.space <= ACPI_PCI && acpi.reset.space <= ACPI_PCI);
    }
}
