/* Comparing a word costs as much as copying it, so doing both would double a 486's work. Where the
 * picture is quiet, a block of 80 pixels is compared and only its changes are written. After a
 * block with many changes, the next ones are only sampled, and copied whole for as long as they
 * differ. */
#include "lib/display/changes.h"

#include "lib/inline.h"

union __attribute__((may_alias)) word {
    uint32_t whole;
    uint16_t halves[2]; /* the width of an ISA card's bus: a lone byte would be no faster */
};

enum { BLOCK_WORDS = 20, BUSY_BYTES = 16 }; /* a block with this many changed is "busy" */

/* Writes half of a word if it differs. Returns the bytes written. */
static inline size_t write_half(union word *video, union word *shown, const union word *next,
                                int half)
{
    if (shown->halves[half] == next->halves[half])
        return 0;
    video->halves[half] = shown->halves[half] = next->halves[half];
    return sizeof video->halves[half];
}

/* Is there a change near each end of the block? */
static inline bool looks_changed(const union word *shown, const union word *next)
{
    enum { LAST = BLOCK_WORDS - 1, NEAR = 3 };

    return (shown[0].whole != next[0].whole || shown[NEAR].whole != next[NEAR].whole) &&
           (shown[LAST].whole != next[LAST].whole ||
            shown[LAST - NEAR].whole != next[LAST - NEAR].whole);
}

/* Copies the blocks from `next` on that look changed. Returns their length in words. */
HOT NEVER_INLINE size_t copy_busy(union word *video, union word *shown, const union word *next,
                                  const union word *end)
{
    size_t words = 0;

    while (next + words < end && looks_changed(shown + words, next + words))
        words += BLOCK_WORDS;
    mem_copy(video, next, words * sizeof *next);
    mem_copy(shown, next, words * sizeof *next);
    return words;
}

HOT size_t changes_copy(uint8_t *video_bytes, uint8_t *shown_bytes, const uint8_t *next_bytes,
                        size_t size)
{
    union word *video = (union word *)video_bytes, *shown = (union word *)shown_bytes;
    const union word *next = (const union word *)next_bytes, *end = next + size / sizeof *next;
    size_t written = 0;

    while (next < end) {
        size_t changed = 0;

#pragma GCC unroll 20
        for (int i = 0; i < BLOCK_WORDS; i++, video++, shown++, next++) {
            if (shown->whole != next->whole) {
                changed += write_half(video, shown, next, 0);
                changed += write_half(video, shown, next, 1);
            }
        }
        written += changed;

        if (changed >= BUSY_BYTES) {
            size_t words = copy_busy(video, shown, next, end);

            written += words * sizeof *next;
            video += words;
            shown += words;
            next += words;
        }
    }
    return written;
}
