/* The sheet's pixels are letters and the target is one row, so a picture reads as a string. */
#include <string.h>

#include "lib/gfx/pixel.h"
#include "lib/image/scene.h"
#include "tests/unit/support/unit.h"

static uint8_t letters[] = "aaabbbcccx\0y";

static const struct cel cels[] = {
    {0, 0, 3, 1, 2}, {3, 0, 3, 1, 3}, {6, 0, 3, 1, 7}, {9, 0, 3, 1, 1}};
static const struct animation a = {&cels[0], 1, true, 0}, b = {&cels[1], 1, true, 0};
static const struct animation c = {&cels[2], 1, true, 0}, holed = {&cels[3], 1, true, 0};
static const struct animation looping = {cels, 3, true, 0}, once = {cels, 3, false, 0};

static struct scene scene;

static void begin(void)
{
    scene = (struct scene){.sheet = bitmap_over(letters, 12, 1)};
}

static const char *view(void)
{
    static char row[11];
    struct bitmap target = bitmap_over(memset(row, '.', 10), 10, 1);

    scene_draw(&scene, &target);
    return row;
}

TEST(frames_last_their_ticks)
{
    begin();
    for (int age = -2; age < 14; age++) {
        assert_int_equal(*animation_at(&looping, &scene.sheet, age).pixels,
                         "aaaabccccaabcccc"[age + 2]);
        assert_int_equal(*animation_at(&once, &scene.sheet, age).pixels,
                         "aaaabccccccccccc"[age + 2]);
    }
    assert_int_equal(animation_duration(&once), 7);
    assert_int_equal(*animation_frame(&once, &scene.sheet, 1).pixels, 'b');
    assert_int_equal(*animation_frame(&once, &scene.sheet, 99).pixels, 'c');
    assert_int_equal(*animation_frame(&once, &scene.sheet, -1).pixels, 'a');
}

TEST(a_node_plays_from_when_it_started)
{
    struct node node = {.animation = &once, .started = INT32_MAX};

    begin();
    node_attach(&scene.root, &node);
    scene.tick = INT32_MIN + 1;
    assert_string_equal(view(), "bbb.......");
}

TEST(children_go_with_their_parent)
{
    struct node parent = {.animation = &a, .x = 1, .y = 5};
    struct node child = {.animation = &holed, .x = 4, .y = -5, .flags = GFX_FLIP_H};

    begin();
    node_attach(&scene.root, &parent);
    node_attach(&parent, &child);
    assert_string_equal(view(), ".....y.x..");
    scene.view_x = 2;
    scene.view_y = 5;
    assert_string_equal(view(), "aa........");
    scene.view_y = 0;
    parent.hidden = true;
    assert_string_equal(view(), "..........");
}

TEST(depth_decides_and_then_order_of_arrival)
{
    struct node nodes[] = {
        {.animation = &a, .depth = 2}, {.animation = &b, .x = 1}, {.animation = &c, .x = 2}};

    begin();
    for (int i = 0; i < COUNT_OF(nodes); i++)
        node_attach(&scene.root, &nodes[i]);
    assert_string_equal(view(), "aaacc.....");
    node_attach(&scene.root, &nodes[1]);
    assert_string_equal(view(), "aaabc.....");

    nodes[0].depth = -1;
    nodes[0].x = -1;
    node_attach(&nodes[1], &nodes[0]);
    assert_string_equal(view(), "abbbc.....");
    node_detach(&nodes[1]);
    node_detach(&nodes[1]);
    assert_string_equal(view(), "..ccc.....");
}

TEST(far_layers_move_less_and_repeat)
{
    struct node far = {.animation = &holed, .drift = FIX_ONE * 3 / 4, .repeats = true};
    struct node still = {.animation = &a, .drift = FIX_ONE, .x = 7};

    begin();
    node_attach(&scene.root, &far);
    node_attach(&scene.root, &still);
    assert_string_equal(view(), "x.yx.yxaaa");
    scene.view_x = 4;
    assert_string_equal(view(), ".yx.yx.aaa");
    scene.view_x = -4 - 12 * 100000000;
    assert_string_equal(view(), "yx.yx.yaaa");
}

TEST(solid_rows_change_nothing_in_the_picture)
{
    static uint8_t hill[] = "\0h\0ill";
    const struct cel cel = {0, 0, 3, 2, 1};

    for (int solid = 0; solid <= 1; solid++) {
        struct node node = {.animation = &(struct animation){&cel, 1, true, solid}, .x = -1};

        scene = (struct scene){.sheet = bitmap_over(hill, 3, 2)};
        node_attach(&scene.root, &node);
        assert_string_equal(view(), "h.........");
        scene.view_y = 1;
        assert_string_equal(view(), "ll........");
        node.flags = GFX_FLIP_V;
        assert_string_equal(view(), "h.........");
    }
}

TEST(any_position_is_safe)
{
    struct node parent = {.x = INT32_MAX}, child = {.animation = &a, .x = INT32_MAX};

    begin();
    node_attach(&scene.root, &parent);
    node_attach(&parent, &child);
    child.y = INT32_MAX;
    scene.view_y = INT32_MIN;
    assert_string_equal(view(), "..........");
    child.x = child.y = scene.view_y = 0;
    scene.view_x = INT32_MAX;
    assert_string_equal(view(), "aaa.......");
}
