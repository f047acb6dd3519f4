/* Motorola's MC146818 data sheet. */
#include "drivers/time/rtc.h"

#include "drivers/cpu/io.h"

enum { RTC_INDEX = 0x70, RTC_DATA = 0x71 };
enum { RTC_SECOND = 0, RTC_MINUTE = 2, RTC_HOUR = 4, RTC_DAY = 7 };

static uint32_t read_register(uint8_t index)
{
    outb(RTC_INDEX, index);
    return inb(RTC_DATA);
}

uint32_t rtc_stamp(void)
{
    return read_register(RTC_DAY) << 24 | read_register(RTC_HOUR) << 16 |
           read_register(RTC_MINUTE) << 8 | read_register(RTC_SECOND);
}
