/* Solids in fixed-point 3D. Each frame, their corners are turned by a matrix and divided by their
 * depth. A face whose corners then run anticlockwise has its back to us and is dropped (back-face
 * culling), unless it is glass. The rest are lit by how squarely they face each light, and painted
 * from far to near (the painter's algorithm), so that nothing needs a depth for each pixel. Glass
 * is painted through a table of mixed colours. */
#include "demos/demo.h"
#include "demos/vectors/backdrop.h"
#include "demos/vectors/solid.h"
#include "lib/gfx/gfx.h"

enum { BALL, RING, CUBE, GEM, KINDS };
enum { MOONS = 3, MAX_POLYGONS = (2 + MOONS) * SOLID_CORNERS, DEPTHS = 512 };

static const struct outline outlines[KINDS] = {
    [BALL] = {8, 5, {{0, -46}, {33, -33}, {46, 0}, {33, 33}, {0, 46}}},
    [RING] = {12, 4, {{64, -8}, {74, -5}, {74, 5}, {64, 8}}},
    [CUBE] = {4, 4, {{0, -10}, {14, -10}, {14, 10}, {0, 10}}},
    [GEM] = {4, 3, {{0, -19}, {14, 0}, {0, 19}}},
};

/* A face, ready to paint. */
struct polygon {
    struct point corners[FACE_CORNERS];
    uint8_t color;
    bool glass;
    struct polygon *next; /* at the same depth */
};

static struct vectors {
    struct solid solids[KINDS];
    struct backdrop *backdrop;
    struct color_table *glass;
    fixed pitch, yaw; /* the user's */
    bool swapped;     /* glass for metal and metal for glass */

    /* A bucket sort: a list of the faces at each depth, to the nearest two units. */
    struct polygon polygons[MAX_POLYGONS], *at_depth[DEPTHS];
    int polygon_count;
} * vectors;

static void start(const struct stage *stage)
{
    vectors = arena_take(stage->memory, sizeof *vectors);
    vectors->backdrop = backdrop_create(stage->memory, stage->palette, random_bits(stage->random));
    vectors->glass = color_table_translucent(stage->memory, stage->palette, OPACITY_FULL * 4 / 9);
    for (int i = 0; i < KINDS; i++)
        solid_revolve(&vectors->solids[i], &outlines[i]);
}

static void update(const struct stage *stage)
{
    struct direction push = keys_direction(stage->keys, key_held);

    vectors->pitch = (vectors->pitch + push.y * FIX(2)) & (FIX_TURN - 1);
    vectors->yaw = (vectors->yaw - push.x * FIX(2)) & (FIX_TURN - 1);
    vectors->swapped ^= key_pressed(stage->keys, KEY_SPACE);
}

static struct point on_screen(struct vec3 v)
{
    v = vec3_project(v, FIX(LENS));
    return (struct point){SCREEN_WIDTH / 2 + fix_round(v.x), HORIZON + fix_round(v.y)};
}

/* Lambert's law: a light's strength is the cosine of its angle with the normal: a dot product. */
static int shade(struct vec3 normal, bool chequered, bool odd)
{
    static const struct vec3 to_warm = {FIX(-0.74), FIX(-0.2), FIX(-0.64)};
    static const struct vec3 to_cool = {FIX(0.62), FIX(-0.6), FIX(-0.5)};
    int warm = int_max(fix_round(14 * vec3_dot(normal, to_warm)), 0);
    int cool = int_max(fix_round(13 * vec3_dot(normal, to_cool)), 0);
    int both = (warm + cool) / 2;

    if (!chequered)
        return light_color(warm + 2, cool + 3);
    return odd ? light_color(9 + both, both / 4) : light_color(both, 12 + both);
}

/* Projects a solid, and puts each face that shows in the list for its depth. */
static HOT void add_solid(int kind, struct vec3 middle, const struct rotation *rotation)
{
    const struct solid *solid = &vectors->solids[kind];
    bool glass = (kind == BALL) != vectors->swapped;
    struct point points[SOLID_CORNERS];
    fixed depths[SOLID_CORNERS];

    for (int i = 0; i < solid->corner_count; i++) {
        struct vec3 corner = vec3_add(middle, vec3_rotate(solid->corners[i], rotation));

        points[i] = on_screen(corner);
        depths[i] = corner.z;
    }

    for (const struct face *face = solid->faces; face < solid->faces + solid->face_count; face++) {
        struct polygon *polygon = &vectors->polygons[vectors->polygon_count];
        struct point *p = polygon->corners;
        int depth = 0;

        for (int i = 0; i < FACE_CORNERS; i++) {
            p[i] = points[face->corners[i]];
            depth += fix_floor(depths[face->corners[i]]);
        }
        /* The sign of the diagonals' cross product tells which way round the corners run. */
        bool back = (p[2].x - p[0].x) * (p[3].y - p[1].y) <= (p[2].y - p[0].y) * (p[3].x - p[1].x);
        if (back && !glass)
            continue;

        struct polygon **list =
            &vectors->at_depth[int_clamp(depth / FACE_CORNERS / 2, 0, DEPTHS - 1)];
        polygon->color = shade(vec3_rotate(face->normal, rotation), kind == BALL, face->odd);
        polygon->glass = glass;
        polygon->next = *list;
        *list = polygon;
        vectors->polygon_count++;
    }
}

/* A disc of black glass on the floor. */
static void draw_shadow(struct bitmap *screen, struct vec3 middle, int radius)
{
    struct point points[16];
    int corners = int_min(radius / 2, COUNT_OF(points));

    for (int i = 0; i < corners; i++) {
        fixed angle = i * (FIX_TURN / corners);

        points[i] = on_screen((struct vec3){middle.x + radius * fix_cos(angle), FIX(FLOOR),
                                            middle.z + radius * fix_sin(angle)});
    }
    gfx_trans_polygon(screen, corners, points, light_color(0, 0), vectors->glass);
}

/* What is left of a journey: FIX_ONE until tick `start`, and 0 two seconds later. */
static fixed still_away(int tick, int start)
{
    return FIX_ONE - ease_out(ease_ramp(tick, start, start + 2 * TICKS_PER_SECOND));
}

/* The ring comes down level, and only then begins to tumble. */
static void add_ring(struct vec3 middle, int tick)
{
    fixed tilt = fix_mul(FIX(30) + ease_wave(tick, 470, FIX(30)), ease_between(tick, 320, 520));
    struct rotation rotation =
        rotation_from_angles(tilt + vectors->pitch, ease_angle(tick, -530) + vectors->yaw, 0);

    middle.y -= 150 * still_away(tick, 200);
    add_solid(RING, middle, &rotation);
}

static void add_moon(struct bitmap *screen, int number, struct vec3 middle, int tick)
{
    enum { ORBIT = 100 };
    fixed away = still_away(tick, 480 + 50 * number);

    if (away == FIX_ONE)
        return;

    fixed angle = ease_angle(tick, 560) + number * (FIX_TURN / MOONS);
    struct rotation rotation =
        rotation_from_angles(ease_angle(tick, 170 + 30 * number), angle, FIX(24));

    middle.x += ORBIT * fix_cos(angle);
    middle.y += 22 * fix_sin(angle + ease_angle(tick, 1500)) - 300 * away;
    middle.z += ORBIT * fix_sin(angle);
    draw_shadow(screen, middle, ease_mix(13, 0, away));
    add_solid(number == 1 ? CUBE : GEM, middle, &rotation);
}

/* The ball comes from the horizon, the ring from above, and the moons drop in one by one. */
static void draw(const struct stage *stage)
{
    int tick = stage->tick;
    struct vec3 middle = {ease_wave(tick, 830, FIX(30)), FIX(-24) + ease_wave(tick, 290, FIX(7)),
                          FIX(278) + 640 * still_away(tick, 0)};
    struct rotation rotation =
        rotation_from_angles(ease_angle(tick, 430) + vectors->pitch,
                             ease_angle(tick, 610) + vectors->yaw, ease_angle(tick, 1270));

    backdrop_draw(vectors->backdrop, stage->screen, tick);
    draw_shadow(stage->screen, middle, 44);

    vectors->polygon_count = 0;
    add_solid(BALL, middle, &rotation);
    add_ring(middle, tick);
    for (int i = 0; i < MOONS; i++)
        add_moon(stage->screen, i, middle, tick);

    for (int depth = DEPTHS - 1; depth >= 0; depth--) {
        for (struct polygon *next = vectors->at_depth[depth]; next; next = next->next) {
            if (next->glass)
                gfx_trans_polygon(stage->screen, FACE_CORNERS, next->corners, next->color,
                                  vectors->glass);
            else
                gfx_polygon(stage->screen, FACE_CORNERS, next->corners, next->color);
        }
        vectors->at_depth[depth] = NULL;
    }
}

const struct demo demo_vectors = {
    .name = "vectors",
    .about = "Glass and metal in fixed-point 3D",
    .help = "Arrows  turn the ball and ring\nSpace  swap glass and metal\n",
    .start = start,
    .update = update,
    .draw = draw,
};
