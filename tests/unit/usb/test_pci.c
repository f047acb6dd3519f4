#include "drivers/platform/pci.h"
#include "tests/unit/usb/fixture.h"

enum { CLASS_AUDIO = 0x040300, CLASS_EHCI = 0x0C0320, CLASS_LPC = 0x060100 };

TEST(controllers_are_found_behind_bridges_and_on_other_root_buses)
{
    const unsigned functions[] = {AT(0, 2, 7), AT(7, 0, 0), AT(0xFF, 31, 0)};
    struct fake_device *keyboards[COUNT_OF(functions)];

    pc_reset();
    fake_pci_add(AT(0, 2, 0), CLASS_LPC, 0)->config[CONFIG_HEADER] = HEADER_MULTI_FUNCTION;
    fake_pci_add_bridge(AT(0, 2, 4), 3, 9);
    fake_pci_add_bridge(AT(3, 0, 0), 7, 7);
    for (int i = 0; i < COUNT_OF(functions); i++)
        keyboards[i] = fake_xhci_add(functions[i])->ports[1].device = fake_keyboard(LOW);
    pc_run(1000);
    assert_int_equal(pc_said("usb: xhci"), 3);
    assert_true(pc_facts("keyboard: usb 00:02.7 port 1") && pc_facts("keyboard: usb 07:00.0") &&
                pc_facts("keyboard: usb ff:1f.0"));
    for (int i = 0; i < COUNT_OF(functions); i++)
        expect_tap(keyboards[i]);
}

TEST(usb_scans_a_quarter_in_each_poll_and_leaves_other_controllers_alone)
{
    pc_reset();
    const struct fake_function *ehci = fake_pci_add(AT(0, 0x1D, 0), CLASS_EHCI, 0xF0000000);

    pc_run(1);
    assert_in_range(pc.port_accesses, 4096, 4100);
    pc_run(500);
    assert_int_equal(pci_find(CLASS_EHCI, 0), ehci->address);
    assert_in_range(pc.port_accesses, 4 * 4096, 4 * 4100);
    assert_string_equal(pc.com1, "usb: no xhci controller\n");
    assert_false(fake_pci_allows(ehci, COMMAND_MEMORY));
}

TEST(another_driver_may_ask_first_and_the_list_may_overflow)
{
    pc_reset();
    fake_pci_add_bridge(AT(0, 1, 0), 0, 0); /* never set up */
    fake_pci_add_bridge(AT(0, 2, 0), 1, 1);
    const struct fake_function *audio = fake_pci_add(AT(1, 0, 0), CLASS_AUDIO, 0xF0000000);

    for (int i = 0; i < PCI_MAX_FUNCTIONS; i++)
        fake_pci_add(AT(2, 0, 0) + AT(0, i, 0), CLASS_LPC, 0);
    pci_enable(pci_find(CLASS_AUDIO, 0), PCI_BUS_MASTER);
    assert_true(fake_pci_allows(audio, COMMAND_MASTER));
    assert_int_equal(pci_find(CLASS_AUDIO, 1), PCI_NONE);
}
