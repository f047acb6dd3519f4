/* Perspective is one division: what is twice as far away is half as far from the centre. And if the
 * palette is a ramp of greys, a star's distance can serve as its colour. */
#include "lessons/02-mode13h/vga.h"
#include "lessons/03-dac/dac.h"
#include "lessons/06-starfield/demo.h"

enum { STARS = 500, SPEED = 1, FARTHEST = 255 };
enum { TRAIL = 14 * SPEED }; /* how far back in z a star is erased; 0 for plain dots */

static struct star {
    int x, y, z;
} stars[STARS];

/* 0 to limit - 1, from a linear congruential generator. Its high bits are the more random. */
static int random_below(int limit)
{
    static uint32_t seed = 1;

    seed = seed * 1664525 + 1013904223;
    return (seed >> 16) % limit;
}

static void place(struct star *star, int z)
{
    do {
        star->x = random_below(320) - 160;
        star->y = random_below(200) - 100;
    } while (star->x == 0 && star->y == 0); /* dead ahead, it would never move */
    star->z = z;
}

static void plot(const struct star *star, int z, int color)
{
    int x = star->x * 256 / z + 160;
    int y = star->y * 256 / z + 100;

    if (x >= 0 && x < 320 && y >= 0 && y < 200)
        VGA[y * 320 + x] = color;
}

static void start(void)
{
    fill_rect(0, 0, 320, 200, 0);
    for (int z = 0; z < 256; z++) {
        int grey = z == 0 ? 0 : (256 - z) / 4;
        set_color(z, (struct color){grey, grey, grey});
    }
    for (struct star *star = stars; star < stars + STARS; star++)
        place(star, 1 + random_below(FARTHEST));
}

static void tick(void)
{
    for (struct star *star = stars; star < stars + STARS; star++)
        plot(star, star->z + TRAIL, 0); /* far less work than clearing 64,000 pixels */

    for (struct star *star = stars; star < stars + STARS; star++) {
        star->z -= SPEED;
        if (star->z <= 0) { /* it has passed us: erase what is left of it, and use it again */
            for (int z = 1; z <= TRAIL; z++)
                plot(star, z, 0);
            place(star, FARTHEST);
        }
        plot(star, star->z, star->z);
    }
}

const struct demo starfield = {start, tick};
