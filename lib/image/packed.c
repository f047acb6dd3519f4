/* A byte at a time, a screen of short runs would take a 486 two ticks. So the decoder works in
 * words, writing a few bytes too many and covering them with what comes next. Only the last
 * few entries, where that would overrun, go singly. */
#include "lib/image/packed.h"

#include "lib/bytes.h"
#include "lib/gfx/quad.h"

enum { SHORT_RUN = 2 * sizeof(quad) };
enum { MARGIN = sizeof(quad) + SHORT_RUN }; /* as far as one turn goes unchecked */

struct decoder {
    const uint8_t *in, *in_end;
    uint8_t *out, *out_end;
};

bool packed_read_header(const struct picture *picture, struct packed_header *header)
{
    if (picture->size < PACKED_HEADER_BYTES)
        return false;

    *header = (struct packed_header){
        .height = bytes_read16(picture->bytes),
        .width = bytes_read16(picture->bytes + 2),
        .color_count = bytes_read16(picture->bytes + 4),
        .colors = (const struct rgba *)(picture->bytes + PACKED_HEADER_BYTES),
    };
    return header->width > 0 && header->height > 0 && header->color_count > 0 &&
           header->color_count <= PACKED_MAX_COLORS &&
           picture->size - PACKED_HEADER_BYTES >= header->color_count * sizeof(struct rgba);
}

/* Stops before an entry that is near either end, or is wrong. */
HOT static void decode_in_words(struct decoder *decoder)
{
    const uint8_t *in = decoder->in;
    uint8_t *out = decoder->out;

    if (decoder->in_end - in < MARGIN || decoder->out_end - out < MARGIN)
        return;

    const uint8_t *in_limit = decoder->in_end - MARGIN, *out_limit = decoder->out_end - MARGIN;

    /* Each turn takes four single pixels, or fewer and the run after them. */
    while (in < in_limit && out < out_limit) {
        quad word = quad_load(in);

        if (!(word & PACKED_RUN_FLAG)) {
            quad_store(out, word);
            if (!(word & QUAD(PACKED_RUN_FLAG))) {
                in += sizeof(quad);
                out += sizeof(quad);
                continue;
            }
            do {
                in++;
                out++;
                word >>= 8;
            } while (!(word & PACKED_RUN_FLAG));
        }

        ptrdiff_t length = bytes_read16(in + 1);
        quad fill = QUAD(word & (PACKED_RUN_FLAG - 1));

        if (length == 0 || length > SHORT_RUN) {
            if (length == 0 || length > out_limit - out)
                break;
            for (uint8_t *at = out + SHORT_RUN; at < out + length; at += sizeof(quad))
                quad_store(at, fill);
        }
        quad_store(out, fill);
        quad_store(out + sizeof(quad), fill);
        in += PACKED_RUN_BYTES;
        out += length;
    }
    decoder->in = in;
    decoder->out = out;
}

static bool decode_singly(struct decoder *decoder)
{
    while (decoder->in < decoder->in_end) {
        bool is_run = *decoder->in & PACKED_RUN_FLAG;

        if (is_run && decoder->in_end - decoder->in < PACKED_RUN_BYTES)
            return false;

        size_t length = is_run ? bytes_read16(decoder->in + 1) : 1;
        if (length == 0 || length > (size_t)(decoder->out_end - decoder->out))
            return false;

        mem_set(decoder->out, *decoder->in & ~PACKED_RUN_FLAG, length);
        decoder->in += is_run ? PACKED_RUN_BYTES : 1;
        decoder->out += length;
    }
    return decoder->out == decoder->out_end;
}

bool packed_decode(const struct picture *picture, uint8_t *pixels, size_t capacity)
{
    struct packed_header header;

    if (!packed_read_header(picture, &header))
        return false;

    size_t count = (size_t)header.width * (size_t)header.height;
    if (count > capacity)
        return false;

    struct decoder decoder = {(const uint8_t *)(header.colors + header.color_count),
                              picture->bytes + picture->size, pixels, pixels + count};

    if (header.color_count <= PACKED_MAX_RUN_COLORS) {
        decode_in_words(&decoder);
        return decode_singly(&decoder);
    }
    if ((size_t)(decoder.in_end - decoder.in) != count)
        return false;
    mem_copy(pixels, decoder.in, count);
    return true;
}
