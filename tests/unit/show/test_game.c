/* The game, played through its keys. */
#include "demos/game/world.h"
#include "tests/unit/show/rehearsal.h"

static struct rehearsal *game;
static struct world *world;

static void watch(uint32_t seed)
{
    game = rehearsal_start(rehearsal_find("game"), seed);
    world = (struct world *)game->runner.memory.base; /* the first thing that it takes */
}

static void play(void)
{
    watch(1);
    rehearsal_tap(game, KEY_A);
    rehearsal_tap(game, KEY_ENTER);
}

static void hold(enum key key, int ticks)
{
    keyboard_press(&game->keyboard, key);
    rehearsal_run(game, ticks);
    keyboard_release(&game->keyboard, key);
}

static uint64_t picture(void)
{
    struct frame frame = rehearsal_draw(game);

    return frame_hash(&frame);
}

static struct actor *find(enum kind kind)
{
    for (int i = 0; i < MAX_ACTORS; i++)
        if (world->actors[i].kind == kind)
            return &world->actors[i];
    return NULL;
}

/* Waits for an actor of that kind, and puts it `ahead` of the ship. */
static struct actor *bring(enum kind kind, int ahead)
{
    for (int tick = 0; !find(kind); tick++) {
        assert_true(tick < 1000);
        rehearsal_run(game, 1);
    }

    struct actor *actor = find(kind);
    actor->x = world->ship.x + fix_from_int(ahead);
    actor->y = world->ship.y;
    return actor;
}

TEST(it_plays_itself_well_until_a_key_is_pressed)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        watch(seed);
        rehearsal_run(game, 15 * TICKS_PER_SECOND);
        assert_true(world->score > 2000);
        assert_true(world->lives > 0);
        assert_false(game->runner.keys.used);
    }
    rehearsal_tap(game, KEY_A);
    rehearsal_run(game, 15 * TICKS_PER_SECOND);
    assert_int_equal(world->score, 0);
    assert_null(find(WASP));

    rehearsal_run(game, 10 * TICKS_PER_SECOND);
    assert_true(world->score > 0);
}

TEST(the_ship_follows_the_arrows_up_to_the_edges)
{
    play();

    fixed x = world->ship.x;
    hold(KEY_RIGHT, 10);
    assert_int_equal(world->ship.x - x, FIX(10 * SHIP_SPEED));
    hold(KEY_HOME, 100);
    assert_in_range(world->ship.node.x, 0, 8);
    assert_in_range(world->ship.node.y, 0, 16);
    assert_null(find(SHOT));
}

TEST(a_shot_scores_and_a_saucer_leaves_a_gun)
{
    play();
    bring(WASP, 50);
    hold(KEY_SPACE, 8);
    assert_int_equal(world->score, 100);
    assert_non_null(find(BLAST));

    world->safe_ticks = 1000;
    bring(SAUCER, 50)->health = 1;
    hold(KEY_SPACE, 8);
    bring(GEM, 0);
    rehearsal_run(game, 1);
    assert_int_equal(world->guns, 2);
    assert_true(world->score >= 100 + 500 + 250);
}

TEST(a_hit_costs_one_life_and_three_end_the_game)
{
    play();
    for (int hit = 0; hit < 2; hit++) {
        bring(WASP, 0);
        rehearsal_run(game, 1);
        assert_int_equal(world->lives, START_LIVES - 1);
    }
    for (int tick = 0; world->lives > 0; tick++) {
        assert_true(tick < 120 * TICKS_PER_SECOND);
        rehearsal_run(game, 1);
    }
    rehearsal_tap(game, KEY_SPACE);
    rehearsal_run(game, 2 * TICKS_PER_SECOND);
    assert_true(world->ship.node.hidden);
    rehearsal_tap(game, KEY_SPACE);
    assert_int_equal(world->lives, START_LIVES);
}

TEST(enter_stops_everything_and_starts_it_again)
{
    play();
    rehearsal_run(game, 100);
    rehearsal_tap(game, KEY_ENTER);

    uint64_t paused = picture();
    rehearsal_run(game, 3001);
    assert_true(picture() == paused);

    fixed x = find(WASP)->x;
    rehearsal_tap(game, KEY_ENTER);
    rehearsal_run(game, 1);
    assert_true(find(WASP)->x < x);
}

TEST(the_menu_sets_the_skill)
{
    const enum key keys[] = {KEY_A, KEY_DOWN, KEY_LEFT, KEY_UP, KEY_SPACE};

    watch(1);
    for (int i = 0; i < COUNT_OF(keys); i++)
        rehearsal_tap(game, keys[i]);
    assert_int_equal(world->danger, 7);
}

TEST(the_landscape_has_no_seam_where_the_view_starts_again)
{
    uint64_t pictures[2];

    for (int laps = 0; laps < 2; laps++) {
        watch(1);
        world->scene.view_x = laps * SCREEN_WIDTH * 16;
        pictures[laps] = picture();
    }
    assert_true(pictures[0] == pictures[1]);
}

TEST(after_ten_minutes_the_sky_has_not_filled_up)
{
    int count = 0;

    watch(5);
    rehearsal_run(game, 600 * TICKS_PER_SECOND);
    for (const struct node *node = world->props[AIR].first_child; node; node = node->next)
        count++;
    assert_in_range(count, 1, MAX_ACTORS * 3 / 4);
}
