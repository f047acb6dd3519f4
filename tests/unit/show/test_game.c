/* The game, played through its keys. */
#include <stdio.h>

#include "demos/game/world.h"
#include "tests/unit/show/harness.h"

static struct world *world;

static void watch(uint32_t seed)
{
    harness_start("game", seed);
    world = (struct world *)harness.runner.memory.base; /* the first thing that it takes */
}

static void play(void)
{
    watch(1);
    harness_tap(KEY_A);
    harness_tap(KEY_ENTER);
}

static void hold(enum key key, int ticks)
{
    keyboard_press(&harness.keyboard, key);
    harness_run(ticks);
    keyboard_release(&harness.keyboard, key);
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
        harness_run(1);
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
        harness_run(15 * TICKS_PER_SECOND);
        assert_true(world->score > 2000);
        assert_true(world->lives > 0);
        assert_false(harness.runner.keys.used);
    }
    harness_tap(KEY_A);
    harness_run(15 * TICKS_PER_SECOND);
    assert_int_equal(world->score, 0);
    assert_null(find(WASP));

    harness_run(10 * TICKS_PER_SECOND);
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
    harness_run(1);
    assert_int_equal(world->guns, 2);
    assert_true(world->score >= 100 + 500 + 250);
}

TEST(a_hit_costs_one_life_and_three_end_the_game)
{
    play();
    for (int hit = 0; hit < 2; hit++) {
        bring(WASP, 0);
        harness_run(1);
        assert_int_equal(world->lives, START_LIVES - 1);
    }
    for (int tick = 0; world->lives > 0; tick++) {
        assert_true(tick < 120 * TICKS_PER_SECOND);
        harness_run(1);
    }
    harness_tap(KEY_SPACE);
    harness_run(2 * TICKS_PER_SECOND);
    assert_true(world->ship.node.hidden);
    harness_tap(KEY_SPACE);
    assert_int_equal(world->lives, START_LIVES);
}

TEST(enter_stops_everything_and_starts_it_again)
{
    play();
    harness_run(100);
    harness_tap(KEY_ENTER);

    uint64_t paused = frame_hash(harness_draw());
    harness_run(3001);
    assert_true(frame_hash(harness_draw()) == paused);

    fixed x = find(WASP)->x;
    harness_tap(KEY_ENTER);
    harness_run(1);
    assert_true(find(WASP)->x < x);
}

/* Random keys, with the fire key mostly down and one life. Returns whether the best score rose
 * after the ship was lost, as it does when a shot that was still in the air hits. */
static bool check_best_score(uint32_t seed)
{
    enum { GOLD = 255, BEST_X = 116, INVITATION_X = 84, HUD_Y = 4 };
    struct random fingers = random_seeded(seed);
    bool rose_late = false;

    watch(seed);
    for (int tick = 0, best = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        int score = world->score, lives = world->lives = int_min(world->lives, 1);
        char text[20];

        keyboard_mash(&harness.keyboard, &fingers);
        if (!harness.keyboard.down[KEY_SPACE])
            keyboard_press(&harness.keyboard, KEY_SPACE);
        harness_run(1);
        if (world->score == score ||
            harness_shows_text(INVITATION_X, HUD_Y, GOLD, "PRESS A KEY TO PLAY"))
            continue;
        rose_late |= lives == 0 && world->score > best;
        best = int_max(best, world->score);
        snprintf(text, sizeof text, "BEST %06d", best);
        if (!harness_shows_text(BEST_X, HUD_Y, GOLD, text))
            fail_msg("seed %u, tick %d: the screen should say %s", seed, tick, text);
    }
    return rose_late;
}

TEST(best_is_the_highest_score_whenever_a_person_plays)
{
    int late_rises = 0;

    for (uint32_t seed = 0; seed < 100; seed++)
        late_rises += check_best_score(seed);
    assert_true(late_rises > 0);
}

TEST(the_menu_sets_the_skill)
{
    const enum key keys[] = {KEY_A, KEY_DOWN, KEY_LEFT, KEY_UP, KEY_SPACE};

    watch(1);
    for (int i = 0; i < COUNT_OF(keys); i++)
        harness_tap(keys[i]);
    assert_int_equal(world->danger, 7);
}

TEST(the_landscape_has_no_seam_where_the_view_starts_again)
{
    uint64_t pictures[2];

    for (int laps = 0; laps < 2; laps++) {
        watch(1);
        world->scene.view_x = laps * SCREEN_WIDTH * 16;
        pictures[laps] = frame_hash(harness_draw());
    }
    assert_true(pictures[0] == pictures[1]);
}

TEST(after_ten_minutes_the_sky_has_not_filled_up)
{
    int count = 0;

    watch(5);
    harness_run(600 * TICKS_PER_SECOND);
    for (const struct node *node = world->props[AIR].first_child; node; node = node->next)
        count++;
    assert_in_range(count, 1, MAX_ACTORS * 3 / 4);
}
